/* The largest value of a metric along one dimension, and the guides drawn beside it. */

#include "bench/commands/report/prose.h"
#include "bench/commands/report/standing.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

void view_curves(section *found, const char *view, const curves *swept, curve_guide *guide) {
    const binned *first = swept->of[0];
    table *rows = binned_table(first);
    for (size_t p = 0; p < swept->count; p++)
        binned_add_rows(swept->of[p], rows);
    const char *finding_said = guide ? guide(swept, rows) : limits_sentence(swept);
    const column *along = &first->along[0].column;
    figure drawn = {.x = dimension_axis(&first->along[0]),
                    .y = metric_axis("max_", "largest ", swept->shown),
                    .series = "solver",
                    .panel = "precision",
                    .mark = "mark",
                    .failed = "failures",
                    .free_y = true};
    section_add_figure(found, name_by_model(view, &first->trial.task), rows, &drawn,
                       interned("Largest %s against %s for %s, in %zu bins over %s.%s%s",
                                prose_metric(swept->shown),
                                along->label ? along->label : along->name,
                                prose_task(&first->trial.task), first->along[0].bins,
                                prose_sample(&first->trial), binned_blanks(first), finding_said));
}

const char *guide_by_condition(const curves *swept, table *rows) {
    double largest = 1;
    for (size_t p = 0; p < swept->count; p++) {
        const binned *each = swept->of[p];
        for (size_t bin = 0; bin < each->along[0].bins; bin++) {
            double condition = (double)NAN;
            for (size_t who = 0; who < each->trial.solver_list.count; who++)
                condition =
                    fmax(condition, summary_max(binned_summary(each, bin, who), METRIC_CONDITION));
            binned_add_mark(each, rows, MARK_GUIDE, "condition number",
                            dimension_at(&each->along[0], (double)bin + 0.5), condition);
            largest = fmax(largest, condition);
        }
    }
    return interned(" The condition number, at most %s, is the floor: rounding the inputs alone "
                    "can move a result by about as many ulps.",
                    prose_number(largest));
}

/* The root lies exp(-k*vy/g) short of the farthest distance. Past this speed, the residual at the
 * nearest representable distance is already above the tolerance. */
static double predicted_threshold(const trial *asked, const solver *tester) {
    point corner = region_corner(&asked->sampler.region), shot = task_shot(&asked->task, &corner);
    double epsilon = asked->task.precision == DRAG_F32 ? (double)FLT_EPSILON : DBL_EPSILON;
    double tolerance = solver_tolerance(tester, asked->task.precision);
    return shot.input[INPUT_GRAVITY] / shot.input[INPUT_DRAG] * (log(tolerance / epsilon) - 1) /
           sin(shot.input[INPUT_ANGLE_RAD]);
}

static bool tests_residual(const solver *who) {
    return who->solver && g_strcmp0(who->solver->tolerance_unit, "residual") == 0;
}

static const char *add_thresholds(const binned *each, size_t who, table *rows) {
    const solver *tester = &each->trial.solver_list.at[who];
    double predicted = predicted_threshold(&each->trial, tester), seen = each->first_failure[who];
    if (!(predicted > 0 && isfinite(predicted)))
        return "";
    binned_add_mark(each, rows, MARK_RULE, "predicted threshold", predicted, (double)NAN);
    if (!isnan(seen))
        binned_add_mark(each, rows, MARK_RULE, "observed threshold", seen, (double)NAN);
    return interned(" In %s the residual test of %s is predicted to give out at %s m/s, and %s.",
                    precision_names[each->trial.task.precision], tester->label,
                    prose_number(predicted),
                    isnan(seen) ? "it never fails here"
                                : interned("it first fails at %s m/s", prose_number(seen)));
}

const char *guide_by_thresholds(const curves *swept, table *rows) {
    const char *said = "";
    for (size_t p = 0; p < swept->count; p++)
        for (size_t who = 0; who < swept->of[p]->trial.solver_list.count; who++)
            if (tests_residual(&swept->of[p]->trial.solver_list.at[who]))
                said = interned("%s%s", said, add_thresholds(swept->of[p], who, rows));
    return said;
}
