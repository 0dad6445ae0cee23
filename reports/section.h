/* One part of a report: its words, and the tables and figures of one study. */
#ifndef REPORTS_SECTION_H
#define REPORTS_SECTION_H

#include "reports/figure.h"

typedef struct exhibit {
    const char *name; /* of its files */
    const char *caption;
    table *data;
    figure figure; /* a table has no x column */
    /* A column of texts, any two of which the page compares among the rows that agree in the
     * columns before it; or nullptr. */
    const char *rivals;
    bool folded; /* the page shows this table on request */
} exhibit;

/* Its texts, and those of its exhibits, are plain and interned. All but the first two may be
 * nullptr. A blank line parts paragraphs. */
typedef struct section {
    const char *name, *title;
    const char *about, *notes; /* before and after the exhibits */
    const char *study;  /* the text of a file that repeats it; nullptr if drawn from others */
    const char *source; /* the name of the file that it came from */
    const char *inputs; /* all that it depends on, defaults included: a line for each task */
    table *terms;       /* the words that it explains: see `pairs_new` */
    GArray *exhibits;
} section;

/* A table of two columns of texts. */
enum { PAIR_ITEM, PAIR_VALUE };
[[nodiscard]] table *pairs_new(void);

/* `text` as a name that is safe in a path, a link, a script and TeX. It is interned. */
const char *section_file_name(const char *text);

[[nodiscard]] section *section_new(const char *name, const char *title, const char *about);
void section_free(section *self);

/* Both take `data` over and copy the rest. The files are called SECTION-NAME, or SECTION if `name`
 * is empty; a table and a figure need different names. */
exhibit *section_add_table(section *self, const char *name, table *data, const char *caption);
exhibit *section_add_figure(section *self, const char *name, table *data, const figure *drawn,
                            const char *caption);

static inline exhibit *section_exhibit(const section *self, size_t index) {
    return &g_array_index(self->exhibits, exhibit, index);
}

static inline bool exhibit_is_figure(const exhibit *self) {
    return self->figure.x.column != nullptr;
}

/* Those of its files, ending in nullptr. */
const char *const *exhibit_extensions(const exhibit *self);

#endif
