/* What a study found of some solvers on one task and region: the typed result behind its tables,
 * and all that the verdict knows. */
#ifndef BENCH_COMMANDS_REPORT_MATCH_H
#define BENCH_COMMANDS_REPORT_MATCH_H

#include "bench/scoring/search/search.h"
#include "bench/scoring/timing/timing.h"
#include "bench/scoring/why/why.h"
#include "reports/section.h"

typedef struct standing {
    const solver *who;
    uint64_t points, scored, failures, declined; /* of the shots that all of the solvers met */
    bool ever_fails;                             /* on those, or on its own search's */
    double largest[METRIC_COUNT];                /* likewise; NaN if nothing was scored */
    timing took;
    double ns, latency_ns; /* NaN if it was not timed */
    const char *breaks;    /* where it does, in words; or nullptr */
} standing;

typedef struct match {
    const section *study;
    trial trial;
    size_t count;
    standing of[MAX_SOLVERS];
    uint64_t searched; /* further shots for each solver */
    bool timed;
    bool dimensionless;         /* `breaks` speaks of k, t and dt */
    const char *limits_caption; /* how `breaks` was found, or nullptr */
} match;

/* `matches` holds every match of a run, and frees them with g_free. A study has one for each task,
 * which its first call makes: the summaries are those of sweep_run, in `groups`. */
match *match_add(GPtrArray *matches, const section *study, const trial *tried,
                 const summary *summaries, size_t groups);
match *match_find(const GPtrArray *matches, const section *study, const task *asked);

/* Within a study, tasks differ in nothing but problem, model and precision. */
bool is_same_task(const task *a, const task *b);

/* The match that the verdict quotes: of the first task that was timed, or else scored, and in f32
 * if there is a choice, since games are. nullptr if there are no matches. */
match *leading_match(const GPtrArray *matches);

/* Raises each solver's maxima by the search of `worst`, with the same budget for all. Shots that
 * are fired through an engine cannot be searched. */
void match_search(match *self, uint64_t budget);
/* That of the match which the verdict quotes. */
uint64_t match_deep_budget(const match *self);

/* Takes in the failures and the maxima of further shots. */
void standing_raise(standing *of, const summary *found);

/* nullptr if that solver did not take part. */
const standing *match_standing(const match *self, const char *label);

/* A sound solver neither fails nor declines a shot, and its scaled error is within SOUND_ERROR. */
bool is_sound(const standing *of);
bool is_batch(const standing *of);

/* Sorts an array of standing, the fastest first. */
void sort_by_time(GArray *standings);

/* A solver breaks where it fails, declines or, by its own fault, loses half of its digits. */
double breaking_error(drag_precision precision);
bool is_broken(const summary *of, drag_precision precision);

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name */
#define EACH_STANDING(each, in)                                                                    \
    for (const standing *each = (in)->of; each < (in)->of + (in)->count; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
