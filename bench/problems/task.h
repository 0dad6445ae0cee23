/* A task is all that a solver is asked besides the numbers. */
#ifndef BENCH_PROBLEMS_TASK_H
#define BENCH_PROBLEMS_TASK_H

#include "bench/problems/problem.h"

typedef struct task {
    const problem *problem;
    drag_settings rule; /* each shot brings its own gravity, drag, dt and max_speed */
    drag_precision precision;
    unsigned ignored_results; /* a bit for each that the solver need not give */
    bool misses_by_aim_alone; /* a wrong time is no miss, as baselines of format 1 have it */
} task;

/* Indexed by drag_precision, ending in nullptr. */
extern const char *const precision_names[];

static inline task task_in(task self, drag_precision precision) {
    self.precision = precision;
    return self;
}

/* Another name that the model goes by, or nullptr. */
const char *model_alias(drag_model model);

/* The one that libdrag takes here when it is asked for that one. */
drag_isa isa_in_use(drag_isa asked);

/* An SI unit, such as "m/s", as the model has it: "block/tick". The text is interned. */
const char *unit_under(const drag_settings *rule, const char *unit);
const char *model_unit(drag_model model, const char *unit); /* under its own damping law */

/* Stops on an unknown name. */
drag_model model_read_name(const char *name, origin where);

/* Why the task's landing, or a change to its rule, does not apply, or nullptr. */
const char *task_objection(const task *self);
const char *task_rule_objection(const task *self);         /* the second alone */
void task_require_landing(const task *self, origin where); /* stops with that objection */

/* Ignores all results but these. False if the problem has none of them. */
bool task_keep_results(task *self, const char *const *names, size_t count);

/* An option and its value, as a study file has them. A flag's value is "yes". */
typedef struct task_key {
    const char *name, *value;
} task_key;

constexpr int MOST_TASK_KEYS = 7;

/* What sets it apart from the usual task of its problem, model, precision and landing: changes to
 * the step rule, and the results that are kept. Returns how many; the texts are interned. */
size_t task_keys(const task *self, task_key keys[MOST_TASK_KEYS]);
const char *task_keys_text(const task *self); /* each as " name=value" */

static inline bool task_wants(const task *self, size_t result) {
    return !(self->ignored_results >> result & 1);
}

bool task_wants_arc(const task *self, size_t arc);

/* Whether the game fixes the drag, so that nobody need give it. */
bool task_fixes_drag(const task *self);

/* Whether the drag setting is a share of the speed, and whether that is the share which is kept. */
bool task_drag_is_share(const task *self);
bool task_drag_is_kept(const task *self);

/* Whether the drag setting is a rate, or near enough to be typed for one. */
bool task_drag_is_rate(const task *self);

/* Whether one drag setting means about the same in both. */
bool task_shares_drag(const task *self, const task *other);

/* The span of ordinary game shots, in the model's units and under its damping law. */
span task_ordinary(const task *self, input_id id);

/* Why the inputs contradict each other or leave the shot open, or nullptr. The output of one
 * problem is the input of another, so first, among those `from_file`, a time replaces whatever else
 * would fix the moment; and they all yield to an option that fixes it. */
const char *task_settle(const task *self, point *given, input_set from_file);

/* The shot that a solver receives for a point that a user gave: the world and the height filled in,
 * drag divided by mass, angles in radians and all rounded to the precision. A shot maps to itself.
 */
point task_shot(const task *self, const point *given);

/* The same in f64, whatever the task's precision. */
point task_unrounded_shot(const task *self, const point *given);

/* One of the problem's own inputs in that shot. */
double task_input(const task *self, const point *given, input_id id);

drag_settings task_settings(const task *self, const point *shot);
drag_world task_world(const task *self, const point *shot);
reference_question task_question(const task *self, const point *shot);

/* The reference's answer, and one of its results as reference_digits gives it. */
answer task_exact_answer(const task *self, reference *worker, const point *shot);
char *task_exact_digits(const task *self, reference *worker, const point *shot, size_t index,
                        int digits);

/* Whether the shot lies where `stable` promises an answer. */
bool task_promises(const task *self, const point *shot);

#endif
