#include "reports/results.h"

#include <errno.h>

#include "reports/escape.h"
#include "reports/fail.h"
#include "reports/files.h"
#include "reports/manifest.h"
#include "reports/page.h"
#include "reports/scratch.h"

results *results_new(const char *title, const char *about) {
    results *self = g_new(results, 1);
    *self = (results){g_intern_string(title), g_intern_string(about),
                      g_ptr_array_new_with_free_func((GDestroyNotify)section_free),
                      g_ptr_array_new(), table_new()};
    table_add_columns(self->provenance, (column[]){{.name = "item"}, {.name = "value"}}, 2);
    return self;
}

void results_free(results *self) {
    g_ptr_array_unref(self->sections);
    g_ptr_array_unref(self->palette);
    table_free(self->provenance);
    g_free(self);
}

static const char *scratch_in(const char *folder) {
    const char *scratch = g_mkdir_with_parents(folder, 0777) == 0 ? scratch_make(folder) : nullptr;
    if (!scratch)
        stop("cannot write in the folder %s: %s", folder, g_strerror(errno));
    return scratch;
}

void results_check_folder(const char *folder) {
    scratch_remove(scratch_in(folder));
}

static void write_exhibit(const exhibit *shown, palette names, const char *folder) {
    if (exhibit_is_figure(shown)) {
        figure_write(&shown->figure, shown->data, names, folder, shown->name);
        return;
    }
    for (table_format format = FORMAT_CSV; format <= FORMAT_LATEX; format++)
        scratch_put(folder, shown->name, table_extensions[format],
                    table_to_string(shown->data, format));
}

static void render_figures(const GPtrArray *exhibits, const char *folder) {
    g_autofree char **faults = g_new0(char *, exhibits->len);
#pragma omp parallel for schedule(dynamic)
    for (guint i = 0; i < exhibits->len; i++) {
        const exhibit *shown = exhibits->pdata[i];
        if (exhibit_is_figure(shown))
            faults[i] = figure_render(folder, shown->name);
    }
    for (guint i = 0; i < exhibits->len; i++)
        if (faults[i])
            stop("%s", faults[i]);
}

static char *latex_captions(const GPtrArray *exhibits) {
    GString *out =
        g_string_new("% \\dragcaption{NAME} is the caption of that table or figure.\n"
                     "\\providecommand\\dragcaption[1]{\\csname dragcaption:#1\\endcsname}\n");
    for (guint i = 0; i < exhibits->len; i++) {
        const exhibit *shown = exhibits->pdata[i];
        g_string_append_printf(out, "\\expandafter\\def\\csname dragcaption:%s\\endcsname{",
                               shown->name);
        escape_latex(out, shown->caption);
        g_string_append(out, "}\n");
    }
    return g_string_free(out, false);
}

void results_write(const results *self, const char *folder) {
    g_autoptr(GPtrArray) exhibits = g_ptr_array_new();
    for (guint s = 0; s < self->sections->len; s++) {
        const section *part = self->sections->pdata[s];
        for (size_t i = 0; i < part->exhibits->len; i++)
            g_ptr_array_add(exhibits, section_exhibit(part, i));
    }
    const char *scratch = scratch_in(folder);
    for (guint i = 0; i < exhibits->len; i++)
        write_exhibit(exhibits->pdata[i], (palette)self->palette->pdata, scratch);
    render_figures(exhibits, scratch);
    scratch_put(scratch, "captions", "tex", latex_captions(exhibits));
    scratch_put(scratch, "provenance", "md", table_to_string(self->provenance, FORMAT_MARKDOWN));
    scratch_put(scratch, "index", "html", page_of(self, scratch));
    scratch_put(scratch, "manifest", "json", manifest_of(self));
    g_autoptr(GPtrArray) stale = g_ptr_array_new();
    scratch_publish(scratch, folder, stale, MANIFEST_NAME);
    scratch_remove(scratch);
}
