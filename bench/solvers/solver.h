/* A solver is whatever takes a row in a table: a solver at a tolerance, a user's program, or
 * the reference. Its strings are interned, so it is copied freely and never freed. */
#ifndef BENCH_SOLVERS_SOLVER_H
#define BENCH_SOLVERS_SOLVER_H

#include "bench/sampling/batch.h"

typedef struct solver solver;

/* Gives an answer for each shot. Threads may call it at once, each with its own batch. */
typedef void solver_call(const solver *self, batch *shots, answer *answers);

struct solver {
    const char *label;         /* as tables show it and --solver takes it */
    const char *arguments;     /* what selects it in a shell, ending in --solver NAME if it can */
    const drag_solver *solver; /* nullptr: no code to time, and it serves every contested problem */
    double tolerance;          /* NaN: the solver's default */
    solver_call *call;
    const void *context; /* for `call` */
    double timeout;      /* seconds, for a call that starts a process */
    bool starts_slowly;  /* each call costs a process, so batches should be long */
};

solver solver_of_descriptor(const drag_solver *solver);
solver solver_of_reference(void);
solver solver_of_direct(void); /* a problem's own typed function */

/* The same at another tolerance, labelled NAME@TOLERANCE. Stops if it takes none. */
solver solver_at(const solver *self, const char *tolerance, origin where);

bool solver_is_reference(const solver *self);
double solver_tolerance(const solver *self, drag_precision precision);
bool solver_serves(const solver *self, const task *asked);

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
