#include "bench/solvers/solver.h"

#include <math.h>

#include "bench/io/words.h"
#include "bench/solvers/plugin.h"

constexpr int USUAL_BATCH = 256;
constexpr int LONG_BATCH = 16384;

static drag_solve *function_for(const solver *self, const task *asked) {
    return self->descriptor->solve[asked->problem->id][asked->precision];
}

static void call_function(const solver *self, batch *shots, answer *answers) {
    size_t calls = solver_needs_echoes(self) ? shots->calls->len : shots->light_calls;
    if (calls == 0)
        return;
    const call *last = batch_call(shots, calls - 1);
    batch_reset(shots, last->first + last->count);
    workload load = {WORKLOAD_ANSWERS, .tolerance = solver_tolerance(self, shots->task.precision)};
    if (self->plugin)
        plugin_run(self->plugin, self->timeout, shots, calls, &load);
    drag_shots part = {};
    for (const call *made = batch_call(shots, 0); !self->plugin && made <= last; made++) {
        batch_slice(shots, made->first, made->count, &part);
        function_for(self, &shots->task)(batch_world(shots, made), load.tolerance, &part);
    }
    for (size_t i = 0; i < shots->count; i++)
        answers[i] = batch_answer(shots, i);
}

double solver_time(const solver *self, batch *shots, workload load) {
    load.tolerance = solver_tolerance(self, shots->task.precision);
    shots->answered = shots->count;
    return self->plugin ? plugin_run(self->plugin, self->timeout, shots, shots->worlds->len, &load)
                        : workload_time(&load, shots, function_for(self, &shots->task),
                                        CLOCK_THREAD_CPUTIME_ID);
}

bool solver_needs_echoes(const solver *self) {
    return self->plugin || (self->descriptor && self->descriptor->is_batch);
}

const char *solver_fault(const solver *self) {
    return self->plugin ? plugin_fault(self->plugin) : nullptr;
}

static void call_reference(const solver *, batch *shots, answer *answers) {
    g_autoptr(reference) worker = reference_new();
    shots->answered = 0;
    for (size_t i = 0; i < shots->count; i++) {
        point shot = batch_shot(shots, i);
        answers[i] = task_exact_answer(&shots->task, worker, &shot);
    }
}

static solver solver_named(const char *name, solver_call *call) {
    return (solver){.label = g_intern_string(name),
                    .arguments = interned("--solver %s", shell_word(name)),
                    .tolerance = (double)NAN,
                    .call = call};
}

solver solver_of_descriptor(const drag_solver *descriptor) {
    solver made = solver_named(descriptor->name, call_function);
    made.descriptor = descriptor;
    return made;
}

solver solver_of_reference(void) {
    return solver_named("reference", call_reference);
}

solver solver_at(const solver *self, const char *tolerance, origin where) {
    if (!self->descriptor || !self->descriptor->tolerance_unit)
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
    return isnan(self->tolerance) && self->descriptor ? self->descriptor->tolerance[precision]
                                                      : self->tolerance;
}

bool solver_serves(const solver *self, const task *asked) {
    return !self->descriptor || function_for(self, asked);
}

const char *solver_services(const solver *self) {
    const char *all = "";
    for (drag_precision precision = 0; precision < DRAG_PRECISION_COUNT; precision++) {
        const char *names = "";
        for (const problem *const *each = problems; *each; each++)
            if (solver_serves(self, &(task){*each, .precision = precision}))
                names = text_joined(names, ", ", (*each)->name);
        if (*names)
            all = text_joined(all, "; ", interned("%s in %s", names, precision_names[precision]));
    }
    return *all ? all : "nothing";
}

void solver_list_add(solver_list *self, solver added) {
    if (self->count == MAX_SOLVERS)
        stop("more solvers than the limit of %d; split the run", MAX_SOLVERS);
    self->at[self->count++] = added;
}

solver_list solver_list_for(const solver_list *self, const task *asked) {
    solver_list serving = {};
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
