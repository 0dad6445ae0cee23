/* The tables and figures that the kinds sweep and timing are made of. */
#ifndef BENCH_COMMANDS_REPORT_VIEWS_VIEWS_H
#define BENCH_COMMANDS_REPORT_VIEWS_VIEWS_H

#include "bench/commands/report/binned.h"
#include "bench/commands/report/kind.h"
#include "bench/commands/report/match.h"
#include "bench/commands/report/plan.h"
#include "bench/commands/sweep/findings.h"

/* The findings of one task, which lie together. */
typedef struct task_findings {
    const trial *trial;
    const finding *rows;
    size_t count;
} task_findings;

task_findings findings_of_trial(const GArray *findings, const trial *asked);

/* The columns of `sweep`, the main ones shown; and those of `timed`, unless it is nullptr. */
table *score_table(task_findings scores, metric shown, const match *timed);
const char *score_caption(const match *of, metric shown);

/* The share of the common shots that got no answer; "rarely" if only a search met such a one. */
extern const column failed_column;
cell failed_cell(const standing *of);

/* A line for each solver in a panel for each precision; or the reverse if they are too many to
 * tell apart, unless they must be `overlaid`. */
figure figure_of_solvers(const trial *shown, axis x, axis y, bool overlaid);

/* Quantiles of the metric over all shots. */
void view_distribution(section *found, const GArray *findings, trial_group group, metric shown);

/* A sweep along one dimension, in each precision. */
typedef struct curves {
    binned *of[DRAG_PRECISION_COUNT];
    const match *found[DRAG_PRECISION_COUNT];
    size_t count;
    metric shown;
} curves;

/* Adds guides to a figure's rows, and returns sentences on them for its caption. */
typedef const char *curve_guide(section *found, const curves *swept, table *rows);
curve_guide guide_by_condition, guide_by_thresholds;

/* `guide` may be nullptr. */
void view_curves(section *found, const char *view, const curves *swept, curve_guide *guide);

/* Finds and shows where each solver breaks: along an input, or if nullptr in dimensionless terms.
 */
void view_limits(section *found, GPtrArray *matches, trial_group group, const dimension *along);
/* Only shows those of a match, and of its study's other precision. */
exhibit *show_limits(section *to, const char *name, const GPtrArray *matches, const match *one);

/* Each takes a timed match for each precision. */
void view_times(section *found, match *const *timed, size_t count);
void view_pareto(section *found, match *const *timed, size_t count, metric shown);
const char *fastest_sentence(const match *timed);
extern const column time_column;

#endif
