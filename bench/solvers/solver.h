/* A solver is whatever takes a row in a table: a built-in method or a plug-in at a tolerance, a
 * user's program, or the reference. It is copied freely and never freed. */
#ifndef BENCH_SOLVERS_SOLVER_H
#define BENCH_SOLVERS_SOLVER_H

#include "bench/solvers/workload.h"

typedef struct solver solver;
typedef struct plugin plugin;

/* Gives an answer for each shot, and leaves those to any echoes in the batch. Threads may call it
 * at once, each with its own batch. */
typedef void solver_call(const solver *self, batch *shots, answer *answers);

struct solver {
    const char *label;     /* as tables show it and --solver takes it */
    const char *arguments; /* what selects it in a shell, ending in --solver NAME if it can */
    /* nullptr: there is no code to time, and it serves every problem. A plug-in's functions are in
     * another process, and only say what it serves. */
    const drag_solver *descriptor;
    double tolerance; /* NaN: the solver's default */
    solver_call *call;
    plugin *plugin;      /* or nullptr */
    const char *command; /* a program's */
    double timeout;      /* seconds, for a plug-in or a program */
    bool starts_slowly;  /* each call costs a process, so batches should be long */
};

solver solver_of_descriptor(const drag_solver *descriptor);
solver solver_of_reference(void);

/* The same at another tolerance, labelled NAME@TOLERANCE. Stops if it takes none. */
solver solver_at(const solver *self, const char *tolerance, origin where);

/* Runs a timed workload at the solver's tolerance, as workload_time does. It must have code. */
double solver_time(const solver *self, batch *shots, workload load);

/* Whether its answers may well depend on the length of a call, so that it gets every echo. */
bool solver_needs_echoes(const solver *self);

/* What a plug-in did that voids its answers, as "wrote to its inputs"; or nullptr. */
const char *solver_fault(const solver *self);

bool solver_is_reference(const solver *self);
double solver_tolerance(const solver *self, drag_precision precision);
bool solver_serves(const solver *self, const task *asked);

/* All that it serves, for a message: "speed, range in f32; range in f64". */
const char *solver_services(const solver *self);

constexpr int MAX_SOLVERS = 64;

typedef struct solver_list {
    size_t count;
    solver at[MAX_SOLVERS];
} solver_list;

void solver_list_add(solver_list *self, solver added);

/* nullptr if none has that label. */
const solver *solver_list_find(const solver_list *self, const char *label);

/* Those that serve the task. */
solver_list solver_list_for(const solver_list *self, const task *asked);

/* How many shots to hand them at a time. */
size_t solver_list_batch_size(const solver_list *self);

#endif
