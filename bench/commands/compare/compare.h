/* `dragbench compare`: two solvers on the same shots. Each is held to the parts of the other, as a
 * check holds a solver to its record. */
#ifndef BENCH_COMMANDS_COMPARE_COMPARE_H
#define BENCH_COMMANDS_COMPARE_COMPARE_H

#include "bench/requests/compare.h"
#include "bench/scoring/survey/regression.h"
#include "reports/figure.h"

enum { FIRST, SECOND };

/* The shots on which one solver is behind the other. */
typedef struct lag {
    size_t shots, failed;
    double typical; /* the median ratio of their errors, where both answer */
    GString *why;   /* sentences, one a line */
} lag;

typedef struct loss {
    bool is_found;
    point shot;
    double error[2]; /* scaled; the first's is its largest around that shot */
} loss;

/* The second's time over the first's; NaN if either cannot be timed. */
typedef struct time_ratio {
    double median, low, high;
} time_ratio;

typedef struct comparison {
    trial trial; /* with both solvers */
    const char *name[2];
    summary summary[2];
    lag worse, better; /* the second is */
    loss loss;
    time_ratio time;
    GString *breaches; /* of limits by the second, as `check` words them */
    table *map;        /* nullptr unless a figure is wanted */
    figure figure;
} comparison;

/* An array of comparison, for g_array_unref. */
GArray *compare_run(const compare_request *asked);

bool comparison_fails(const comparison *self);

/* One solver's error on a shot over the other's; infinite if it fails there. */
double error_ratio(const survey *both, size_t who, size_t index);

/* Climbs from the shot that `found` holds to be the worst. */
loss loss_search(const survey *both, const regression *found);

/* Sets the map and its figure. The marks are those of the second, and of the first. */
void comparison_draw(comparison *self, const survey *both, const mark *worse, const mark *better);

table *comparisons_table(const GArray *all, table_format format);

/* In Markdown for that format, and otherwise in plain text. */
void comparison_describe(const comparison *self, table_format format, FILE *out);

#endif
