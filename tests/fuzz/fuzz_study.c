/* A study file, read into options. Nothing that it names is loaded or run. */
#include "bench/requests/options.h"
#include "tests/fuzz/fuzzing.h"

void fuzz_file(char *path) {
    GArray *sections = ini_read(path);
    options asked = options_default();
    for (guint i = 0; i < sections->len; i++)
        options_apply(&asked, &g_array_index(sections, ini_section, i));
    g_array_unref(sections);
}
