/* A finding to and from JSON, with nothing lost. Bad JSON stops the program, naming `file`. */
#ifndef BENCH_COMMANDS_SWEEP_FINDING_JSON_H
#define BENCH_COMMANDS_SWEEP_FINDING_JSON_H

#include <jansson.h>

#include "bench/commands/sweep/findings.h"

/* The labels are all but the summary: equal for the same row of any two shards of a sweep. */
json_t *labels_to_json(const finding *row);
finding labels_from_json(json_t *labels, origin file);

/* From format 1 to the current one, in place. */
void labels_upgrade(json_t *labels, origin file);

json_t *summary_to_json(const summary *kept);
summary summary_from_json(json_t *kept, origin file);

/* json_unpack, stopping on a mismatch. */
void unpack_or_stop(json_t *value, origin file, const char *format, ...);

#endif
