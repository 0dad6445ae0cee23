#include "reports/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "reports/escape.h"
#include "reports/fail.h"
#include "reports/files.h"
#include "reports/latex.h"
#include "reports/manifest.h"
#include "reports/markdown.h"
#include "reports/page/page.h"
#include "reports/scratch.h"

static char *unwritten_manifest;

static void rescue(void) {
    if (!unwritten_manifest)
        return;
    g_autofree char *refuge = g_dir_make_tmp("dragbench-results-XXXXXX", nullptr);
    g_autofree char *path = refuge ? g_build_filename(refuge, MANIFEST_NAME, nullptr) : nullptr;
    if (path && g_file_set_contents(path, unwritten_manifest, -1, nullptr)) {
        warnx("the results are safe; draw them with: dragbench report --redraw %s --out DIR",
              refuge);
        return;
    }
    if (refuge)
        rmdir(refuge);
    warnx("the results follow on standard output; save them as " MANIFEST_NAME " for --redraw");
    puts(unwritten_manifest);
}

void folder_insure(const results *measured) {
    unwritten_manifest = manifest_of(measured);
    atexit(rescue);
}

static const char *scratch_in(const char *folder) {
    const char *scratch = g_mkdir_with_parents(folder, 0777) == 0 ? scratch_make(folder) : nullptr;
    if (!scratch)
        stop("cannot write in the folder %s: %s", folder, g_strerror(errno));
    return scratch;
}

/* nullptr if it holds none. */
static results *present_results(const char *folder) {
    g_autofree char *path = g_build_filename(folder, MANIFEST_NAME, nullptr);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? manifest_read(folder) : nullptr;
}

void folder_check(const char *folder) {
    static const char *const always[] = {MANIFEST_NAME, "index.html", "captions.tex",
                                         "provenance.md"};
    scratch_remove(scratch_in(folder));
    for (size_t i = 0; i < G_N_ELEMENTS(always); i++) {
        g_autofree char *path = g_build_filename(folder, always[i], nullptr);
        file_reserve(path);
    }
    results_free(present_results(folder));
}

/* Words that were drawn from the studies, as a verdict's are, get a file of their own. */
static bool has_markdown(const section *part) {
    return !part->study && part->about;
}

static GPtrArray *files_of(const results *listed) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) exhibits = results_exhibits(listed);
    for (guint i = 0; i < exhibits->len; i++) {
        const exhibit *each = exhibits->pdata[i];
        for (const char *const *extension = exhibit_extensions(each); *extension; extension++)
            g_ptr_array_add(names, g_strdup_printf("%s.%s", each->name, *extension));
    }
    for (const results *run = listed; run; run = run->earlier)
        for (guint i = 0; i < run->sections->len; i++) {
            const section *part = run->sections->pdata[i];
            if (has_markdown(part))
                g_ptr_array_add(names, g_strdup_printf("%s.md", part->name));
        }
    return names;
}

static void write_exhibit(const exhibit *shown, palette names, const char *scratch) {
    if (exhibit_is_figure(shown)) {
        figure_write(&shown->figure, shown->data, names, scratch, shown->name);
        return;
    }
    for (table_format format = FORMAT_CSV; format <= FORMAT_MARKDOWN; format++)
        scratch_put(scratch, shown->name, table_extensions[format],
                    table_to_string(shown->data, format));
    scratch_put(scratch, shown->name, "tex", latex_table(shown->data));
}

static void render_figures(const GPtrArray *exhibits, const char *scratch) {
    g_autofree char **faults = g_new0(char *, exhibits->len);
#pragma omp parallel for schedule(dynamic)
    for (guint i = 0; i < exhibits->len; i++) {
        const exhibit *shown = exhibits->pdata[i];
        if (exhibit_is_figure(shown))
            faults[i] = figure_render(scratch, shown->name);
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

/* A relative address, so that the two can be moved together; nullptr if there is no such file. */
static char *link_from(const char *folder, const char *file) {
    g_autofree char *from = realpath(folder, nullptr), *to = realpath(file, nullptr);
    if (!from || !to)
        return nullptr;
    g_auto(GStrv) here = g_strsplit(from, "/", -1);
    g_auto(GStrv) there = g_strsplit(to, "/", -1);
    size_t shared = 0;
    while (here[shared] && g_strcmp0(here[shared], there[shared]) == 0)
        shared++;
    GString *link = g_string_new(nullptr);
    for (char **part = here + shared; *part && **part; part++)
        g_string_append(link, "../");
    g_autofree char *rest = g_strjoinv("/", there + shared);
    return g_string_free(g_string_append_uri_escaped(link, rest, "/", false), false);
}

static void draft(const results *written, const char *scratch, const char *live_link) {
    for (const results *run = written; run; run = run->earlier) {
        g_autoptr(GPtrArray) own = results_exhibits(&(results){.sections = run->sections});
        for (guint i = 0; i < own->len; i++)
            write_exhibit(own->pdata[i], (palette)run->palette->pdata, scratch);
        for (guint i = 0; i < run->sections->len; i++) {
            const section *part = run->sections->pdata[i];
            if (has_markdown(part))
                scratch_put(scratch, part->name, "md", markdown_of(part));
        }
    }
    g_autoptr(GPtrArray) exhibits = results_exhibits(written);
    render_figures(exhibits, scratch);
    scratch_put(scratch, "captions", "tex", latex_captions(exhibits));
    scratch_put(scratch, "provenance", "md", table_to_string(written->provenance, FORMAT_MARKDOWN));
    scratch_put(scratch, "index", "html", page_of(written, scratch, live_link));
    scratch_put(scratch, "manifest", "json", manifest_of(written));
}

void folder_write(results *written, const char *folder, const char *live_page) {
    const char *scratch = scratch_in(folder);
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    flock(lock, LOCK_EX); /* or two runs at once would each drop the other's studies */
    results *old = present_results(folder);
    g_autoptr(GPtrArray) stale = files_of(old);
    results_keep(written, old);
    g_autofree char *live_link = link_from(folder, live_page);
    draft(written, scratch, live_link);
    scratch_publish(scratch, folder, stale, MANIFEST_NAME);
    scratch_remove(scratch);
    close(lock);
    g_clear_pointer(&unwritten_manifest, g_free);
}
