#include "bench/solvers/solver.h"

#include <math.h>

#include "bench/io/words.h"

constexpr int USUAL_BATCH = 256;
constexpr int LONG_BATCH = 16384;

static void call_solver(const solver *self, batch *shots, answer *answers) {
    const task *asked = &shots->task;
    batch_solve(shots, self->solver->solve[asked->problem->id][asked->precision],
                solver_tolerance(self, asked->precision), answers);
}

static void call_reference(const solver *self, batch *shots, answer *answers) {
    (void)self;
    reference *worker = reference_new();
    for (size_t i = 0; i < shots->count; i++)
        answers[i] = task_exact_answer(&shots->task, worker, &shots->shots[i]);
    reference_free(worker);
}

static void call_direct(const solver *self, batch *shots, answer *answers) {
    (void)self;
    const task *asked = &shots->task;
    for (const world_run *run = shots->runs; run < shots->runs + shots->run_count; run++)
        for (size_t i = run->first; i < run->first + run->count; i++) {
            answers[i].rounds = 0;
            asked->problem->direct[asked->precision](&run->world, shots->shots[i].input,
                                                     &answers[i]);
        }
}

static solver solver_named(const char *name, solver_call *call) {
    return (solver){.label = g_intern_string(name),
                    .arguments = interned("--solver %s", shell_word(name)),
                    .tolerance = (double)NAN,
                    .call = call};
}

solver solver_of_descriptor(const drag_solver *descriptor) {
    solver made = solver_named(descriptor->name, call_solver);
    made.solver = descriptor;
    return made;
}

solver solver_of_reference(void) {
    return solver_named("reference", call_reference);
}

solver solver_of_direct(void) {
    return solver_named("stable", call_direct);
}

solver solver_at(const solver *self, const char *tolerance, origin where) {
    if (!self->solver || !self->solver->tolerance_unit)
        stop_at(where, "%s takes no tolerance, so drop '@%s'; dragbench list shows which do",
                self->label, tolerance);
    solver tuned = *self;
    tuned.tolerance = read_number("the tolerance", tolerance, where);
    if (tuned.tolerance < 0 || isinf(tuned.tolerance))
        stop_at(where, "the tolerance in %s@%s must be finite and not negative", self->label,
                tolerance);
    tuned.label = interned("%s@%s", self->label, tolerance);
    tuned.arguments = interned("%s@%s", self->arguments, shell_word(tolerance));
    return tuned;
}

bool solver_is_reference(const solver *self) {
    return self->call == call_reference;
}

double solver_tolerance(const solver *self, drag_precision precision) {
    return isnan(self->tolerance) && self->solver ? self->solver->tolerance[precision]
                                                  : self->tolerance;
}

bool solver_serves(const solver *self, const task *asked) {
    if (asked->problem->form)
        return self->call == call_direct || self->call == call_reference;
    return !self->solver || self->solver->solve[asked->problem->id][asked->precision];
}

void solver_list_add(solver_list *self, solver added) {
    if (self->count == MAX_SOLVERS)
        stop("more solvers than the limit of %d; split the run", MAX_SOLVERS);
    self->at[self->count++] = added;
}

solver_list solver_list_for(const solver_list *self, const task *asked) {
    solver_list serving = {0};
    for (size_t i = 0; i < self->count; i++)
        if (solver_serves(&self->at[i], asked))
            solver_list_add(&serving, self->at[i]);
    return serving;
}

const solver *solver_list_find(const solver_list *self, const char *label) {
    for (size_t i = 0; i < self->count; i++)
        if (same_name(self->at[i].label, label))
            return &self->at[i];
    return nullptr;
}

size_t solver_list_batch_size(const solver_list *self) {
    for (size_t i = 0; i < self->count; i++)
        if (self->at[i].starts_slowly)
            return LONG_BATCH;
    return USUAL_BATCH;
}
