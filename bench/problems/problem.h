/* A problem as the harness sees it: named inputs and results. Its solvers and its reference know it
 * by `id`, and take the inputs and give the results in the order listed here. */
#ifndef BENCH_PROBLEMS_PROBLEM_H
#define BENCH_PROBLEMS_PROBLEM_H

#include <math.h>

#include "bench/problems/inputs.h"
#include "reference/reference.h"

constexpr int MAX_RESULTS = REFERENCE_MAX_RESULTS;

/* Results are in the problem's order, angles in radians. */
typedef struct answer {
    double result[MAX_RESULTS];
    uint8_t status[DRAG_MAX_ARCS];
    int32_t rounds;
} answer;

typedef struct result {
    const char *name, *unit;
    size_t arc;           /* whose status it goes by */
    bool is_angle;        /* `solve` shows it in degrees */
    unsigned whole_steps; /* a bit for each landing under which it is the time of a step */
} result;

typedef struct problem {
    drag_problem id;
    const char *name, *summary;
    bool by_default; /* a command that names no problem poses it */

    /* Beside the world's. Angles are the twins in radians, and users may give either unit. */
    size_t input_count;
    input_id input[DRAG_INPUT_ROOM];
    size_t usual_inputs; /* so many reach every solver; the rest only where they are given */
    input_set optional;  /* inputs that other problems require */
    input_set bracketed; /* solvers get NaN for these where they are not given, and 0 for others */
    input_set instead_of_time;  /* inputs that fix the moment, as time does */
    input_set promised_at_zero; /* beside those that are for every problem */
    /* A region that leaves this input open varies it, unless it gives one of the set. */
    input_set drawn, drawn_unless[INPUT_COUNT];
    const char *(*objection)(const point *shot); /* to its inputs together; may be nullptr */

    size_t result_count;
    result result[MAX_RESULTS];
    const char *reading_order; /* of their names, in a table for people; nullptr: the same */
    bool may_lack_results;     /* some need not exist, and are then NaN though the status is ok */
    size_t arc_count;
    const char *arc_status[DRAG_MAX_ARCS]; /* column names, where there are two arcs */
    input_id asks_for[DRAG_MAX_ARCS];      /* a bracketed input without which an arc is not asked */
} problem;

/* Indexed by drag_problem, and ending in nullptr. */
extern const problem *const problems[DRAG_PROBLEM_COUNT + 1];

/* The inputs of `simulate`, which has no solver and no results. */
extern const problem simulated_launch;

/* Stops on an unknown name. */
const problem *problem_read_name(const char *name, origin where);

/* Every input that users may give for it: the world's, its own and their twins. */
input_set problem_inputs(const problem *self);

/* Those that reach a solver: mass has gone into drag, and degrees into radians. */
input_set problem_shot_inputs(const problem *self);

/* Those of them that every solver gets, whether or not they are given. */
input_set problem_usual_inputs(const problem *self);

/* What solvers and the reference get for a shot's value, which is NaN if it was not given. */
static inline double problem_argument(const problem *self, input_id id, double value) {
    return !isnan(value) || self->bracketed & INPUT_BIT(id) ? value : 0;
}

/* The result's number, or -1. */
int problem_find_result(const problem *self, const char *name);

/* DRAG_OK if any arc is; otherwise the status that says most. */
drag_status answer_status(const problem *asked, const answer *given);

/* In statuses, and in the bits of results. */
bool answers_match(const answer *a, const answer *b);

answer answer_of_reference(const reference_answer *exact);

#endif
