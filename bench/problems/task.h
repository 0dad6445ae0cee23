/* A task is all that a solver is asked besides the numbers. */
#ifndef BENCH_PROBLEMS_TASK_H
#define BENCH_PROBLEMS_TASK_H

#include "bench/problems/problem.h"
#include "reference/reference.h"

typedef struct task {
    const problem *problem;
    drag_settings rule; /* each shot brings its own gravity, drag, dt and max_speed */
    drag_precision precision;
    unsigned ignored_results; /* a bit for each that the solver need not give */
    bool misses_by_aim_alone; /* a wrong time is no miss, as baselines of format 1 have it */
} task;

/* Indexed by drag_precision, ending in nullptr. */
extern const char *const precision_names[];

/* Another name that the model goes by, or nullptr. */
const char *model_alias(drag_model model);

/* These stop on an unknown name. */
drag_model model_read_name(const char *name, origin where);
const problem *problem_read_name(const char *name, origin where);

/* Stops unless solvers compete for the problem. */
void problem_require_rivals(const problem *posed, origin where);

/* Why the task's landing does not apply to its problem or model, or nullptr. */
const char *task_objection(const task *self);
void task_require_landing(const task *self, origin where); /* stops with that objection */

/* The shot that a solver receives for a point that a user gave: fallbacks filled in, drag divided
 * by mass, the angle in radians and all rounded to the precision. A shot maps to itself. */
point task_shot(const task *self, const point *given);

/* Turns other shots in the same worlds into those for `given`, which is quicker. */
void task_reaim(const task *self, const point *given, size_t count, point *shots);

drag_settings task_settings(const task *self, const point *shot);
reference_question task_question(const task *self, const point *shot);

/* The reference's answer to any problem, and one of its results as reference_digits gives it. */
answer task_exact_answer(const task *self, reference *worker, const point *shot);
char *task_exact_digits(const task *self, reference *worker, const point *shot, size_t index,
                        int digits);

answer answer_of_reference(const reference_answer *exact);

/* Whether the shot lies where `stable` promises an answer. */
bool task_promises(const task *self, const point *shot);

#endif
