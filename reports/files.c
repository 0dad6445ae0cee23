#include "reports/files.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "reports/fail.h"
#include "reports/scratch.h"

constexpr int MOST_LINKS = 40;

static GSList *inputs, *outputs; /* of interned paths */

[[noreturn]] static void cannot_write(const char *path) {
    stop("cannot write %s: %s", path, g_strerror(errno));
}

/* Where `path` leads, even if nothing is there yet. To be freed. */
static char *destination(const char *path) {
    char *at = g_strdup(path);
    for (int links = 0;; links++) {
        g_autofree char *given = at, *link = g_file_read_link(given, nullptr);
        g_autofree char *parent = g_path_get_dirname(given), *name = g_path_get_basename(given);
        g_autofree char *real = realpath(parent, nullptr);
        if (!link || links == MOST_LINKS)
            return g_build_filename(real ? real : parent, name, nullptr);
        at = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(parent, link, nullptr);
    }
}

static bool same_inode(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

/* For g_slist_find_custom: 0 if writing one would replace the other. */
static int differ(const void *path, const void *other) {
    struct stat first, second;
    if (stat(path, &first) == 0 && stat(other, &second) == 0)
        return !S_ISREG(first.st_mode) || !same_inode(&first, &second);
    g_autofree char *here = destination(path), *there = destination(other);
    return strcmp(here, there);
}

bool file_is_input(const char *path) {
    return g_slist_find_custom(inputs, path, differ) != nullptr;
}

static void note(GSList **list, GSList *opposed, const char *path) {
    if (g_slist_find_custom(opposed, path, differ))
        stop("an output would overwrite %s, which this run reads; give it a file of its own", path);
    *list = g_slist_prepend(*list, (char *)g_intern_string(path));
}

void file_protect(const char *path) {
    struct stat read, printed;
    if (stat(path, &read) == 0 && fstat(STDOUT_FILENO, &printed) == 0 && S_ISREG(read.st_mode) &&
        same_inode(&read, &printed))
        stop("standard output goes to %s, which this run reads; give it a file of its own", path);
    note(&inputs, outputs, path);
}

void file_reserve(const char *path) {
    note(&outputs, inputs, path);
    file_check_writable(path);
}

/* The program's own stream that `file` is, or nullptr. */
static FILE *own_stream(const struct stat *file) {
    FILE *const streams[] = {stdout, stderr};
    struct stat stream;
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++)
        if (fstat(fileno(streams[i]), &stream) == 0 && same_inode(file, &stream))
            return streams[i];
    return nullptr;
}

static bool is_replaced(const char *path) {
    struct stat old;
    return stat(path, &old) != 0 || (S_ISREG(old.st_mode) && !own_stream(&old));
}

void file_check_writable(const char *path) {
    errno = *path ? EISDIR : ENOENT;
    if (!*path || g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR) ||
        (access(path, W_OK) != 0 && errno != ENOENT))
        cannot_write(path);
    if (!is_replaced(path))
        return;
    g_autofree char *target = destination(path), *parent = g_path_get_dirname(target);
    const char *scratch = scratch_make(parent);
    if (!scratch)
        cannot_write(path);
    scratch_remove(scratch);
}

static void put_bytes(FILE *out, const char *path, const char *bytes, size_t size) {
    if (!out || fwrite(bytes, 1, size, out) != size || fflush(out) != 0)
        cannot_write(path);
}

static void replace(const char *path, const char *bytes, size_t size) {
    g_autofree char *target = destination(path), *parent = g_path_get_dirname(target);
    const char *scratch = scratch_make(parent);
    g_autofree char *draft = g_build_filename(scratch, "draft", nullptr);
    FILE *out = scratch ? fopen(draft, "we") : nullptr;
    put_bytes(out, path, bytes, size);
    if (fsync(fileno(out)) != 0 || fclose(out) != 0)
        cannot_write(path);
    scratch_copy_mode(target, draft);
    if (rename(draft, target) != 0)
        cannot_write(path);
    scratch_remove(scratch);
}

static void write_bytes(const char *path, const char *bytes, size_t size) {
    file_check_writable(path);
    struct stat old;
    if (is_replaced(path)) {
        replace(path, bytes, size);
    } else if (stat(path, &old) == 0 && own_stream(&old)) {
        put_bytes(own_stream(&old), path, bytes, size);
    } else {
        FILE *out = fopen(path, "we");
        put_bytes(out, path, bytes, size);
        fclose(out);
    }
}

void file_write(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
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

char *file_beside_program(const char *relative) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", nullptr);
    g_autofree char *folder = g_path_get_dirname(program ? program : "/");
    return g_build_filename(folder, relative, nullptr);
}
