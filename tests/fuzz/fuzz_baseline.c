#include "bench/commands/check/baseline.h"
#include "tests/fuzz/fuzzing.h"

void fuzz_file(char *path) {
    g_array_unref(baseline_read(path).records);
}
