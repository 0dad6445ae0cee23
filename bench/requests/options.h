/* All that a command line or a study file can ask for, and the one table that reads both.
 * To add an option: a field here, and a line in option_table.c. */
#ifndef BENCH_REQUESTS_OPTIONS_H
#define BENCH_REQUESTS_OPTIONS_H

#include "bench/io/ini.h"
#include "bench/problems/task.h"
#include "bench/sampling/region.h"
#include "reports/table.h"

/* Who takes an option: a bit for each command, and one for study files. */
typedef enum option_use {
    USE_SOLVE = 1 << 0,
    USE_SIMULATE = 1 << 1,
    USE_EXPLAIN = 1 << 2,
    USE_SWEEP = 1 << 3,
    USE_TIME = 1 << 4,
    USE_WORST = 1 << 5,
    USE_CHECK = 1 << 6,
    USE_CHOOSE = 1 << 7,
    USE_REPORT = 1 << 8,
    USE_MERGE = 1 << 9,
    USE_LIST = 1 << 10,
    USE_STUDY = 1 << 11
} option_use;

#define MAX_POINTS UINT64_C(1000000000000)
constexpr int MAX_LIST = 64;
constexpr int MAX_OPTIONS = 128;

typedef struct choice_list {
    size_t count;
    int at[MAX_LIST];
} choice_list;

typedef struct word_list {
    size_t count;
    const char *at[MAX_LIST];
    origin where[MAX_LIST];
} word_list;

typedef struct shard {
    uint64_t number, count; /* from 1; a count of 0 means no sharding */
} shard;

/* A setting replaces one from a lower layer, and yields to one from a higher. */
typedef enum option_layer { NOT_GIVEN, FROM_FILE, FROM_SECTION, FROM_COMMAND_LINE } option_layer;

typedef struct option_source {
    option_layer layer;
    origin where;
} option_source;

/* Strings are interned and lists are held in place, so it is copied freely and never freed. */
typedef struct options {
    region region; /* the inputs that are set or varied */
    /* Indices into problems[], drag_models and drag_precisions. Only the first may be empty. */
    choice_list problems, models, precisions;
    int landing, isa; /* a drag_landing and a drag_isa */
    word_list solvers, plugins, commands;
    double timeout;
    const char *input, *study;
    uint64_t points, seed, threads, digits;
    bool exact;
    const char *figure;
    shard shard;
    const char *by;
    uint64_t bins;
    bool per_point;
    int fire_in;                          /* a drag_model, or -1 */
    int format;                           /* a table_format */
    uint64_t shots_per_call, repetitions; /* 0: as usual */
    bool exhaustive, update, with_batch;
    double limit[3]; /* on the ulp error, the scaled error and the miss, where given */
    double slack;
    const char *baseline, *junit;

    const char *out, *redraw;
    /* What only a study file says. */
    uint64_t version;
    const char *kind, *title, *about;
    word_list show, axes, tolerances, without;
    int metric;
    bool beside_known; /* the user's own solvers join the known ones instead of running alone */

    char **operands; /* the command line's other words, ending in nullptr */
    option_source source[MAX_OPTIONS], input_source[INPUT_COUNT];
} options;

options options_default(void);

/* Reads a command's arguments, argv[0] being its name. False if they ask for --help. */
bool options_parse(options *self, option_use use, int argc, char **argv);

/* Sets one option by name, or all of a study file's section. A flag's value is yes or no. */
void options_set(options *self, option_use use, const char *key, const char *value,
                 option_source from);
void options_apply(options *self, const ini_section *section);

/* Whether the option or input of that name was given, and where. */
bool options_given(const options *self, const char *key);
origin options_where(const options *self, const char *key);

/* Undoes an option, as if it had never been given. */
void options_forget(options *self, const char *key);

/* Stops if both were given. */
void options_exclude(const options *self, const char *key, const char *other);

/* Stops on the first input that is set or varied though it is not one of `taken`, which are
 * those of `taker`. */
void options_refuse_inputs(const options *self, input_set taken, const char *taker);

/* For commands that take one model and one precision: stops on a list. */
task options_task(const options *self, const problem *asked);

#endif
