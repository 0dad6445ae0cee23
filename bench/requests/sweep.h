/* What `sweep` and `merge` are asked. */
#ifndef BENCH_REQUESTS_SWEEP_H
#define BENCH_REQUESTS_SWEEP_H

#include "bench/requests/trial.h"
#include "reports/table.h"

typedef struct shard {
    uint64_t number, count; /* from 1; a count of 0 means no sharding */
} shard;

/* Reads I/N. */
shard shard_read(const char *text, origin where);

typedef struct sweep_request {
    trial_request trials;
    const char *input; /* a file of shots in place of regions, or nullptr */
    bool per_point;
    shard shard;
    table_format format;
    struct {
        mention input, per_point, shard, format;
    } from;
} sweep_request;

extern const form sweep_form;

typedef struct merge_request {
    char **files;        /* ends in nullptr */
    table_format format; /* unless given, that of the shards */
    struct {
        mention format;
    } from;
} merge_request;

extern const form merge_form;

#endif
