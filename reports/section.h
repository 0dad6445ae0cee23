/* What one study found: tables and figures, each with a caption computed from its data. */
#ifndef REPORTS_SECTION_H
#define REPORTS_SECTION_H

#include "reports/figure.h"

typedef struct exhibit {
    const char *name; /* of its files */
    const char *caption;
    table *data;
    figure figure; /* a table has no x column */
} exhibit;

/* Its texts, and those of its exhibits, are interned. */
typedef struct section {
    const char *name, *title, *about;
    const char *study; /* the text of a file that repeats it, or nullptr */
    GArray *exhibits;
} section;

/* `text` as a name that is safe in a path, a link, a script and TeX. It is interned. */
const char *section_file_name(const char *text);

section *section_new(const char *name, const char *title, const char *about);
void section_free(section *self);

/* Both take `data` over and copy the rest. The files are called SECTION-NAME, or SECTION if `name`
 * is empty; a table and a figure need different names. The caption is plain text. */
void section_add_table(section *self, const char *name, table *data, const char *caption);
void section_add_figure(section *self, const char *name, table *data, const figure *drawn,
                        const char *caption);

static inline exhibit *section_exhibit(const section *self, size_t index) {
    return &g_array_index(self->exhibits, exhibit, index);
}

static inline bool exhibit_is_figure(const exhibit *self) {
    return self->figure.x.column != nullptr;
}

#endif
