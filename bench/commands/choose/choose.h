/* `dragbench choose`: the fastest solver that keeps within a budget of error. */
#ifndef BENCH_COMMANDS_CHOOSE_CHOOSE_H
#define BENCH_COMMANDS_CHOOSE_CHOOSE_H

#include "bench/requests/choose.h"
#include "bench/requests/trial.h"
#include "bench/scoring/search/search.h"

typedef struct entrant {
    solver who; /* at the loosest tolerance that passes, or else at its most accurate */
    uint64_t points, failures, scored;
    double largest[SEARCHED_METRICS];
    double excess;     /* the largest share of a limit that it uses */
    const char *fault; /* why it does not qualify, or nullptr */
    double ns;         /* NaN if it was not timed */
} entrant;

typedef struct contest {
    const trial *trial;
    double drift;    /* of the engine; NaN unless the model has one that works in f32 */
    size_t per_call; /* shots in each timed call */
    size_t count;
    entrant at[MAX_SOLVERS]; /* those that qualify, fastest first; then the nearest misses */
} contest;

/* Searches stop deepening where they would take much over `seconds` in all. */
contest contest_run(const choose_request *asked, const trial *where, double seconds);

/* CSV and JSON have only those that qualify. */
table *contests_table(const contest *all, size_t count, table_format format);

/* The winner and the C that calls it, or else what can be reached. */
void contest_describe(const contest *self, FILE *out);

/* The largest gap that a sample of the region's shots opens between the engine's loop in f32 and
 * in f64, by the step that lands: on every arc, and at the trial's distance from the origin. */
double engine_drift(const trial *where);

/* Statements that solve a shot from the middle of the region. Release them with g_free. */
char *calling_code(const trial *where, const solver *who);

#endif
