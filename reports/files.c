#include "reports/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "reports/fail.h"

static char *scratch;

static void write_bytes(const char *path, const char *bytes, size_t size) {
    FILE *out = fopen(path, "we");
    if (!out || fwrite(bytes, 1, size, out) != size || fclose(out) != 0)
        stop("cannot write %s: %s", path, g_strerror(errno));
}

void file_write(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

void file_replace(const char *path, const char *text) {
    g_autofree char *target = realpath(path, nullptr);
    if (target && !g_file_test(target, G_FILE_TEST_IS_REGULAR))
        stop("cannot replace %s, which is not an ordinary file", path);
    GError *error = nullptr;
    if (!g_file_set_contents(target ? target : path, text, -1, &error))
        stop("cannot write %s: %s", path, error->message);
}

char *file_read(const char *path, size_t *size) {
    char *bytes;
    GError *error = nullptr;
    if (!g_file_get_contents(path, &bytes, size, &error))
        stop("%s", error->message);
    return bytes;
}

void file_copy(const char *from, const char *to) {
    size_t size;
    g_autofree char *bytes = file_read(from, &size);
    write_bytes(to, bytes, size);
}

char *file_path(const char *folder, const char *name, const char *extension) {
    return g_strdup_printf("%s/%s.%s", folder, name, extension);
}

const char *scratch_make(const char *parent) {
    static bool removed_at_exit;
    if (!removed_at_exit)
        removed_at_exit = atexit(scratch_remove) == 0;
    char *path = g_build_filename(parent, ".dragbench-XXXXXX", nullptr);
    if (g_mkdir_with_parents(parent, 0777) != 0 || !g_mkdtemp(path))
        stop("cannot write in the folder %s: %s", parent, g_strerror(errno));
    return scratch = path;
}

static void publish(const char *name, const char *folder) {
    g_autofree char *from = g_build_filename(scratch, name, nullptr);
    g_autofree char *to = g_build_filename(folder, name, nullptr);
    if (g_rename(from, to) != 0)
        stop("cannot write %s: %s", to, g_strerror(errno));
}

void scratch_publish(const char *folder, const char *last) {
    g_autoptr(GDir) listing = g_dir_open(scratch, 0, nullptr);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (strcmp(name, last) != 0)
            publish(name, folder);
    publish(last, folder);
}

void scratch_remove(void) {
    if (!scratch)
        return;
    g_autoptr(GDir) listing = g_dir_open(scratch, 0, nullptr);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(scratch, name, nullptr);
        g_unlink(path);
    }
    g_rmdir(scratch);
    g_clear_pointer(&scratch, g_free);
}
