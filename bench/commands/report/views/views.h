/* The tables and figures that the kinds sweep and timing are made of. */
#ifndef BENCH_COMMANDS_REPORT_VIEWS_VIEWS_H
#define BENCH_COMMANDS_REPORT_VIEWS_VIEWS_H

#include "bench/commands/report/binned.h"
#include "bench/commands/report/kind.h"
#include "bench/commands/report/plan.h"
#include "bench/commands/sweep/findings.h"

/* The findings of one task, which lie together. */
typedef struct task_findings {
    const trial *trial;
    const finding *rows;
    size_t count;
} task_findings;

task_findings findings_of_trial(const GArray *findings, const trial *asked);

/* The columns of `sweep`, the main ones shown, and then those of `beside` unless it is nullptr. */
table *score_table(task_findings scores, metric shown, const table *beside);
const char *score_caption(task_findings scores, metric shown);

/* Quantiles of the metric over all shots, a line for each solver. `totals`: no table has them. */
void view_distribution(section *found, const GArray *findings, trial_group group, metric shown,
                       bool totals);

/* A sweep along one dimension, in each precision. */
typedef struct curves {
    binned *of[DRAG_PRECISION_COUNT];
    size_t count;
    metric shown;
} curves;

/* Adds guides to a figure's rows, and returns sentences on them for its caption. */
typedef const char *curve_guide(const curves *swept, table *rows);
curve_guide guide_by_condition, guide_by_thresholds;

/* `guide` may be nullptr. */
void view_curves(section *found, const char *view, const curves *swept, curve_guide *guide);

/* Where along the dimension each solver breaks. */
void view_limits(section *found, const curves *swept);
const char *limits_sentence(const curves *swept);
column limits_column(drag_precision precision);
#define NOWHERE "nowhere"

/* A score_table with times beside it, for each precision. */
typedef struct timed_scores {
    trial_group group;
    metric shown;
    const table *of[DRAG_PRECISION_COUNT];
} timed_scores;

void view_times(section *found, const timed_scores *timed);
void view_pareto(section *found, const timed_scores *timed);
const char *fastest_sentence(const table *scores, drag_precision precision);

#endif
