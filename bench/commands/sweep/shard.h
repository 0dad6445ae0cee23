/* A shard's findings as JSON, and the merging of them. docs/file-formats.md has the format. */
#ifndef BENCH_COMMANDS_SWEEP_SHARD_H
#define BENCH_COMMANDS_SWEEP_SHARD_H

#include "bench/commands/sweep/findings.h"

/* `format` is kept as the one that `merge` prints in by default. */
void shard_write(const GArray *findings, shard part, table_format format, FILE *out);

/* The findings of the whole sweep. `paths` ends in nullptr, and a file may hold several shards.
 * Stops unless they are all of one sweep and each is there once. */
GArray *shards_merge(char *const *paths, table_format *format);

#endif
