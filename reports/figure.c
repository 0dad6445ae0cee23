#include "reports/figure.h"

#include <errno.h>
#include <string.h>

#include "reports/fail.h"
#include "reports/files.h"
#include "reports/plot/script.h"
#include "reports/scratch.h"

void figure_require_gnuplot(void) {
    g_autofree char *found = g_find_program_in_path("gnuplot");
    if (!found)
        stop("gnuplot, which draws the figures, is not on PATH; install it "
             "(on Debian or Ubuntu: apt-get install gnuplot-nox)");
}

/* gnuplot ignores failed writes, so a picture counts only if it ends as its format must. */
static bool is_whole(const char *folder, const char *name, const picture_format *as) {
    g_autofree char *path = file_path(folder, name, as->extension), *bytes = nullptr;
    size_t size = 0;
    g_file_get_contents(path, &bytes, &size, nullptr);
    size_t tail = MIN(size, 16);
    return size && memmem(bytes + size - tail, tail, as->ending, strlen(as->ending));
}

char *figure_render(const char *folder, const char *name) {
    g_autofree char *script = file_path(".", name, "gp"), *complaints = nullptr;
    char *command[] = {"gnuplot", "--default-settings", script, nullptr};
    g_autoptr(GError) error = nullptr;
    int status;
    if (!g_spawn_sync(folder, command, nullptr, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                      nullptr, nullptr, nullptr, &complaints, &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        return g_strdup_printf("gnuplot could not draw %s: %s\n%s", name, error->message,
                               complaints ? complaints : "");
    for (const picture_format *as = picture_formats; as->extension; as++)
        if (!is_whole(folder, name, as))
            return g_strdup_printf("gnuplot did not finish %s.%s; is the disk full?", name,
                                   as->extension);
    return nullptr;
}

void figure_write(const figure *drawn, const table *data, palette names, const char *folder,
                  const char *name) {
    plot *arranged = plot_new(drawn, data, names);
    scratch_put(folder, name, "csv", table_to_string(arranged->data, FORMAT_CSV));
    scratch_put(folder, name, "gp", plot_script(arranged, name));
    plot_free(arranged);
}

static const picture_format *format_of(const char *path) {
    const char *dot = strrchr(path, '.');
    for (const picture_format *as = picture_formats; dot && as->extension; as++)
        if (g_ascii_strcasecmp(dot + 1, as->extension) == 0)
            return as;
    stop("cannot tell which kind of picture %s is; end its name in .svg, .pdf or .png", path);
}

void figure_reserve(const char *path) {
    format_of(path);
    figure_require_gnuplot();
    file_reserve(path);
}

void figure_save(const figure *drawn, const table *data, const char *path) {
    figure_reserve(path);
    const char *scratch = scratch_make(g_get_tmp_dir());
    if (!scratch)
        stop("cannot write in the folder %s: %s", g_get_tmp_dir(), g_strerror(errno));
    figure_write(drawn, data, nullptr, scratch, "figure");
    g_autofree char *fault = figure_render(scratch, "figure");
    if (fault)
        stop("%s", fault);
    g_autofree char *picture = file_path(scratch, "figure", format_of(path)->extension);
    file_copy(picture, path);
    scratch_remove(scratch);
}
