/* A study file, read into requests. Nothing that it names is loaded or run. */
#include "bench/requests/study.h"
#include "tests/fuzz/fuzzing.h"

void fuzz_file(char *path) {
    GArray *sections = ini_read(path);
    study_request usual = study_request_usual();
    g_array_unref(study_requests_read(sections, &usual));
    g_array_unref(sections);
}
