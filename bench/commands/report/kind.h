/* A kind of study is one file here that defines one of these, and a line in kinds.c. */
#ifndef BENCH_COMMANDS_REPORT_KIND_H
#define BENCH_COMMANDS_REPORT_KIND_H

#include "bench/commands/report/match.h"
#include "bench/requests/study.h"

typedef struct study_kind {
    const char *name;
    /* Those of KEYS_OF_KINDS that it reads; others are refused. */
    unsigned keys;
    /* Whether it sets any number of solvers against each other. */
    bool compares_solvers;
    /* What `show` may name, ending in nullptr; nullptr if it takes no such key. */
    const char *const *views;
    /* May be nullptr. Stops on a study that cannot run, before any other has taken time. */
    void (*check)(const study_request *asked);
    /* A study that scores solvers adds to `matches`. */
    void (*run)(const study_request *asked, section *found, GPtrArray *matches);
} study_kind;

/* The kind that the study names. Stops unless it can run the study as written. */
const study_kind *study_kind_of(const study_request *asked);

/* Whether every known solver takes part, so that there is room for one more. */
bool study_enters_all(const study_request *asked);

/* Whether the key `show` names this view; `usually` where there is no such key. */
bool study_shows(const study_request *asked, const char *view, bool usually);

/* For a kind's check. */
void study_refuse_keys(const study_request *asked, unsigned keys, input_set among);
void study_require_engines(const study_request *asked);

#endif
