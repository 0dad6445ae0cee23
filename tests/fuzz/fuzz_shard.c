/* A file of shards, merged and made into a table. */
#include "bench/commands/sweep/shard.h"
#include "tests/fuzz/fuzzing.h"

void fuzz_file(char *path) {
    table_format format;
    g_autoptr(GArray) findings = shards_merge((char *[]){path, nullptr}, &format);
    g_autoptr(table) rows = findings_table(findings, false);
    g_free(table_to_string(rows, format));
}
