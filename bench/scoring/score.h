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

/* Where a shot stood in the call that answered it, counting from 0. Programs have no calls. */
typedef struct call_place {
    uint32_t place, length;
    bool matters; /* the same shot got another answer in another call */
} call_place;

typedef struct score {
    verdict verdict;
    double figure[METRIC_COUNT]; /* the largest over all results; NaN where none was scored */
    bool is_estimate;            /* from a search's screen, not from the reference */
    call_place call;
} score;

/* Of that verdict, with no figures. */
score score_blank(verdict given);

/* Takes the later verdict and the larger of each figure. True if `other` was the worse. */
bool score_join(score *self, const score *other);

/* What is known about one shot: worked out once, and shared by all its solvers. */
typedef struct truth {
    reference *reference;
    const task *task;
    reference_question question;
    reference_answer exact;
    bool promised;
    bool is_far_from_edges; /* found out when first needed */
    /* May be set: the miss is then that of this engine's own loop, so far from its origin. */
    const drag_settings *fire_in;
    double origin;
} truth;

/* `shot` is from task_shot, `worker` is this thread's own, and `asked` must outlive the truth. */
truth truth_find(reference *worker, const task *asked, const point *shot);

score score_answer(truth *known, const answer *given);

#endif
