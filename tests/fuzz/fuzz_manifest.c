/* The manifest of a results folder, read and written again. */
#include <stdlib.h>
#include <unistd.h>

#include "reports/manifest.h"
#include "tests/fuzz/fuzzing.h"

static char *folder, *manifest;

static void remove_folder(void) {
    unlink(manifest);
    rmdir(folder);
}

void fuzz_file(char *path) {
    if (!folder) {
        folder = g_dir_make_tmp("dragbench-fuzz-XXXXXX", nullptr);
        manifest = g_build_filename(folder, MANIFEST_NAME, nullptr);
        atexit(remove_folder);
    }
    unlink(manifest);
    if (symlink(path, manifest) != 0)
        abort();
    g_autoptr(results) read = manifest_read(folder);
    g_free(manifest_of(read));
}
