/* How an answer compares with the reference. docs/method.md defines the figures. */
#ifndef BENCH_SCORING_SCORE_H
#define BENCH_SCORING_SCORE_H

#include "bench/problems/task.h"

typedef enum metric {
    METRIC_ULP,
    METRIC_SCALED,
    METRIC_MISS,
    METRIC_CONDITION,
    METRIC_ROUNDS,
    METRIC_COUNT
} metric;

/* "ulp", "scaled", ...: indexed by metric, ending in nullptr. */
extern const char *const metric_names[];

/* An answer with two arcs takes the later of their verdicts. */
typedef enum verdict {
    VERDICT_NO_FLIGHT, /* rightly unreachable, overdamped, speed-capped or invalid */
    VERDICT_ANSWERED,  /* with numbers, which are scored */
    VERDICT_DECLINED,  /* out-of-range, outside the domain where an answer is promised */
    VERDICT_UNDECIDED, /* the reference reached its precision cap */
    VERDICT_FAILED,    /* a wrong status, or a result that is not finite */
    VERDICT_COUNT
} verdict;

/* What tables call the count of each, ending in nullptr. */
extern const char *const verdict_names[];

typedef struct score {
    verdict verdict;
    double figure[METRIC_COUNT]; /* the largest over all results; NaN where none was scored */
} score;

/* What is known about one shot: worked out once, and shared by all its solvers. */
typedef struct truth {
    reference *reference;
    reference_question question;
    reference_answer exact;
    const problem *problem;
    bool promised;
    bool knows_nearby;
    reference_span nearby;
    const drag_settings *fire_in; /* may be set: the miss is then that of this engine's f32 loop */
} truth;

/* `shot` is from task_shot, and `worker` this thread's own. */
truth truth_find(reference *worker, const task *asked, const point *shot);

score score_answer(truth *known, const answer *given);

#endif
