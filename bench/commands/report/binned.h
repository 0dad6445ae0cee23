/* One trial's scores in bins along one or two dimensions, and their rows in a figure's table. */
#ifndef BENCH_COMMANDS_REPORT_BINNED_H
#define BENCH_COMMANDS_REPORT_BINNED_H

#include "bench/requests/trial.h"
#include "bench/scoring/sweep.h"
#include "reports/figure.h"

typedef struct dimension {
    column column;
    span span;
    size_t bins;
    input_id input; /* INPUT_COUNT: the dimensionless drag k*v0/g */
} dimension;

/* Both stop, pointing at `where`, unless the trial varies what they need. */
dimension dimension_of_input(const trial *of, input_id id, size_t bins, origin where);
dimension dimension_of_drag_number(const trial *of, size_t bins, origin where);

/* `bin` 0 gives the low end, 0.5 the first bin's middle, and so on. */
double dimension_at(const dimension *self, double bin);
axis dimension_axis(const dimension *self);

typedef struct binned {
    trial trial;
    dimension along[2]; /* the second may have no bins */
    summary *summaries;
    double first_failure[MAX_SOLVERS]; /* the least value along the first; NaN if none */
} binned;

binned *binned_run(const trial *asked, origin of_bins, dimension first, dimension second);
void binned_free(binned *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(binned, binned_free)

/* A sentence on the cells in which nothing was scored, or "". */
const char *binned_blanks(const binned *self);

/* Cells run along the first dimension, then the second. */
const summary *binned_summary(const binned *self, size_t cell_index, size_t solver_index);

/* Its columns: solver, problem, model, precision, the dimensions, points, failures, declined, the
 * maximum of each metric and mark. */
table *binned_table(const binned *like);
void binned_add_rows(const binned *self, table *to);
/* A row of a guide or rule, at `x` along the first dimension and `y` in every metric. */
void binned_add_mark(const binned *self, table *to, const char *mark, const char *name, double x,
                     double y);

/* The axis of a metric's maximum, or of its column with another prefix. */
axis metric_axis(const task *asked, const char *prefix, const char *adjective, metric which);

#endif
