#include "bench/commands/check/record.h"

#include <math.h>

#include "bench/io/words.h"
#include "bench/scoring/survey/regression.h"
#include "reports/number.h"

const char *const figure_names[] = {"failures",   "declined", "median_ulp", "max_ulp",
                                    "max_scaled", "max_miss", nullptr};

static void clear_record(void *cleared) {
    record *self = cleared;
    g_clear_pointer(&self->retries, g_array_unref);
    chart_clear(&self->chart);
}

GArray *record_array_new(void) {
    GArray *records = g_array_new(false, false, sizeof(record));
    g_array_set_clear_func(records, clear_record);
    return records;
}

bool record_is_for(const record *self, const char *region_name, const task *asked) {
    const task *own = &self->task;
    return g_strcmp0(self->sampler.region.name, region_name) == 0 &&
           own->problem == asked->problem && own->rule.model == asked->rule.model &&
           own->precision == asked->precision && own->rule.landing == asked->rule.landing;
}

void task_drop_idle_settings(task *self) {
    self->rule.no_sleep &= drag_model_preset(self->rule.model)->rule.sleep_speed > 0;
}

static const char *scope_text(task asked, const region *area) {
    task_drop_idle_settings(&asked);
    return region_text(area, &asked);
}

bool record_has_scope(const record *self, const task *asked, const region *area) {
    return record_is_for(self, area->name, asked) &&
           scope_text(self->task, &self->sampler.region) == scope_text(*asked, area);
}

bool record_has_shots(const record *self, const task *asked, const sampler *source,
                      uint64_t points) {
    return record_has_scope(self, asked, &source->region) && self->points == points &&
           self->sampler.seed == source->seed;
}

void figures_take(const summary *found, double figure[FIGURE_COUNT]) {
    figure[FIGURE_FAILURES] = (double)found->verdicts[VERDICT_FAILED];
    figure[FIGURE_DECLINED] = (double)found->verdicts[VERDICT_DECLINED];
    figure[FIGURE_MEDIAN_ULP] = summary_quantile(found, METRIC_ULP, 0.5);
    for (metric which = 0; which <= METRIC_MISS; which++)
        figure[FIGURE_MAX_ULP + (int)which] = summary_max(found, which);
    for (int i = FIGURE_MEDIAN_ULP; i < FIGURE_COUNT; i++)
        figure[i] = number_nearest(figure[i], FIGURE_DIGITS);
}

/* The scale on which another compiler or libm moves a figure. Borderline points flip at random, so
 * a count moves by its square root. An error moves by its own size, and by what the problem's
 * condition makes of a few last bits. */
static double noise_in(const double *old, recorded_figure which, const summary *now) {
    double last_bits = 4 * fmin(summary_max(now, METRIC_CONDITION), 1e100);
    const double noise[FIGURE_COUNT] = {
        [FIGURE_FAILURES] = 4 * sqrt(old[which]),
        [FIGURE_DECLINED] = 4 * sqrt(old[which]),
        [FIGURE_MEDIAN_ULP] = old[which] + 0.25,
        [FIGURE_MAX_ULP] = old[which] + last_bits,
        [FIGURE_MAX_SCALED] = old[which] + 1,
        [FIGURE_MAX_MISS] = old[which] * (1 + last_bits / fmax(old[FIGURE_MAX_ULP], 0.5))};
    return noise[which];
}

/* Parts judge failures better than a count does. The largest error of an iteration that diverges
 * is anybody's guess. */
static bool is_left_to_parts(const record *old, recorded_figure which) {
    bool diverges = old->figure[FIGURE_MAX_SCALED] > 1024 * survey_lost_error(old->task.precision);
    return old->chart.parts &&
           (which < FIGURE_MEDIAN_ULP || (which > FIGURE_MEDIAN_ULP && diverges));
}

double figure_allowed(const record *old, recorded_figure which, const summary *now, double slack) {
    if (is_left_to_parts(old, which))
        return (double)INFINITY;
    double growth = (old->chart.parts ? margin_of_slack(slack) : slack) - 1;
    return isnan(old->figure[which])
               ? -1
               : old->figure[which] + growth * noise_in(old->figure, which, now);
}

const char *figure_text(double value) {
    return isnan(value) ? "none" : interned("%s", number_exact(value).text);
}
