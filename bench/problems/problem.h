/* A problem as the harness sees it: named inputs and results, and who can answer it. */
#ifndef BENCH_PROBLEMS_PROBLEM_H
#define BENCH_PROBLEMS_PROBLEM_H

#include "bench/problems/inputs.h"
#include "reference/problems/aiming.h"
#include "solvers/drag_plugin.h"

constexpr int MAX_RESULTS = 16;

/* Results are in the problem's order, angles in radians. */
typedef struct answer {
    double result[MAX_RESULTS];
    uint8_t status[DRAG_MAX_ARCS];
    int32_t rounds;
} answer;

typedef struct result {
    const char *name, *unit;
    size_t arc;    /* whose status it goes by */
    bool is_angle; /* `solve` shows it in degrees */
} result;

typedef struct problem {
    const char *name, *summary;
    /* Beside the world's. A problem takes INPUT_ANGLE_RAD, and users may then give either unit. */
    size_t input_count;
    input_id input[INPUT_COUNT];
    input_set optional;                           /* inputs that other problems require */
    const char *(*objection)(const point *given); /* to its inputs together; may be nullptr */
    size_t result_count;
    result result[MAX_RESULTS];
    size_t arc_count;
    const char *arc_status[DRAG_MAX_ARCS]; /* column names, where there are two arcs */

    /* Either solvers compete for it, and the reference and its miss know it by this number... */
    drag_problem id;
    /* ...or it has a form in the reference, and typed functions answer it, for `solve` alone. */
    const aiming_form *form;
    void (*direct[DRAG_PRECISION_COUNT])(const drag_world *world, const double *shot, answer *out);
    bool takes_landing;
} problem;

/* Ends in nullptr. The first SCORED_PROBLEMS are indexed by drag_problem. */
extern const problem *const problems[];

/* Every input that users may give for it: the world's, its own and their twins. */
input_set problem_inputs(const problem *self);

/* Those of all the problems that solvers compete for. */
input_set contested_inputs(void);

/* Those that reach a solver: mass has gone into drag, and degrees into radians. */
input_set problem_shot_inputs(const problem *self);

/* DRAG_OK if any arc is; otherwise the status that says most. */
drag_status answer_status(const problem *asked, const answer *given);

#endif
