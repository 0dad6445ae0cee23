/* A case against its record, and a new record of it. */
#include <math.h>

#include "bench/commands/check/case.h"
#include "bench/scoring/why/why.h"
#include "reports/number.h"

/* More parts would fit the noise, and make the file too long to read. */
constexpr size_t SHOTS_PER_PART = 2000;
constexpr size_t FEWEST_PARTS = 4;
constexpr size_t MOST_PARTS = 64;

static const peak *evidence_for(const summary *found, recorded_figure which) {
    if (which < FIGURE_MEDIAN_ULP)
        return which == FIGURE_FAILURES ? &found->first_failure : nullptr;
    return &found->largest[MAX(which, FIGURE_MAX_ULP) - FIGURE_MAX_ULP];
}

static void hold_to_figures(check_case *self, double slack) {
    double now[FIGURE_COUNT];
    figures_take(&self->summary, now);
    for (recorded_figure which = 0; which < FIGURE_COUNT; which++) {
        double old = self->old->figure[which];
        double allowed = figure_allowed(self->old, which, &self->summary, slack);
        const peak *shot = evidence_for(&self->summary, which);
        if (now[which] > allowed && isnan(old))
            case_complain(self, shot, "%s is %s, and the record has none to hold it to",
                          figure_names[which], figure_text(now[which]));
        else if (now[which] > allowed)
            case_complain(self, shot, "%s grew from %s to %s; the slack allows %s",
                          figure_names[which], figure_text(old), figure_text(now[which]),
                          number_rounded(allowed, FIGURE_DIGITS).text);
    }
}

static void take_summary(check_case *self, survey *taken) {
    summary_clear(&self->summary);
    summary_merge(&self->summary, &taken->errors[0].summary);
}

static void complain_of(check_case *self, const survey *taken, const regression *found) {
    point given = survey_point(taken, found->worst);
    peak shot = {true, .shot = task_shot(&self->trial.task, &given),
                 .call = taken->errors[0].scores[found->worst].call};
    if (found->failed > 0)
        case_complain(self, &shot,
                      "worse than its record on %zu of %zu shots, and fails on %zu of them",
                      found->worse, taken->count, found->failed);
    else
        case_complain(
            self, &shot,
            "worse than its record on %zu of %zu shots, with a scaled error of %s where it had up "
            "to %s",
            found->worse, taken->count,
            number_rounded(error_or_failure(&taken->errors[0].scores[found->worst]), FIGURE_DIGITS)
                .text,
            number_rounded(with_digits(found->ceiling, 2), 2).text);
}

static void hold_to_parts(check_case *self, double slack) {
    g_autoptr(survey) taken = survey_take(&self->trial, self->retries);
    take_summary(self, taken);
    standard held = {&self->old->chart, slack};
    regression found = regression_find(held, taken, 0);
    g_autofree mark *marks = found.marks;
    if (found.has_gap)
        stop("the recorded parts of %s leave a gap in its region; restore the baseline",
             case_name(self));
    if (!found.is_found) {
        hold_to_figures(self, slack);
        return;
    }
    complain_of(self, taken, &found);
    why_append(self->complaints, (evidence){taken, 0, marks, "is worse"});
}

void case_hold_to_record(check_case *self, double slack) {
    if (self->old->chart.parts) {
        hold_to_parts(self, slack);
        return;
    }
    trial as_released = self->trial;
    as_released.task.misses_by_aim_alone = true;
    summary_clear(&self->summary);
    self->summary = search_run(&(search){.trial = &as_released,
                                         .kind = SEARCH_FIXED,
                                         .retries = (const void *)self->retries->data,
                                         .retry_count = self->retries->len});
    hold_to_figures(self, slack);
}

static void keep_retry(GArray *retries, const point *shot) {
    for (guint i = 0; i < retries->len; i++)
        if (memcmp((const void *)&g_array_index(retries, point, i), (const void *)shot,
                   sizeof *shot) == 0)
            return;
    g_array_append_vals(retries, shot, 1);
}

static GArray *worst_shots(const check_case *self) {
    GArray *retries = g_array_new(false, false, sizeof(point));
    const summary *found = &self->summary;
    if (found->first_failure.found)
        keep_retry(retries, &found->first_failure.shot);
    for (int which = 0; which < SEARCHED_METRICS; which++)
        if (found->largest[which].found)
            keep_retry(retries, &found->largest[which].shot);
    for (guint i = 0; i < self->retries->len; i++)
        keep_retry(retries, &g_array_index(self->retries, point, i));
    return retries;
}

record case_record(check_case *self) {
    const trial *where = &self->trial;
    record made = {self->solver, where->task, where->sampler, where->points,
                   .retries = worst_shots(self)};
    g_autoptr(survey) taken = survey_take(where, made.retries);
    take_summary(self, taken);
    figures_take(&self->summary, made.figure);
    if (survey_is_lost(taken, 0)) {
        case_complain(self, evidence_for(&self->summary, FIGURE_FAILURES),
                      "fails, or has no correct digit, on over 99%% of the shots, so a record of "
                      "it would hold it to nothing");
        return made;
    }
    survey_repeat(taken);
    made.chart =
        chart_draw(taken, 0, CLAMP(taken->count / SHOTS_PER_PART, FEWEST_PARTS, MOST_PARTS));
    return made;
}

void case_note_changes(check_case *self, const record *made, double slack) {
    const record *old = self->old;
    g_autoptr(GString) list = g_string_new(old ? "" : "; a new record");
    if (old && !old->chart.parts)
        g_string_append(list, "; upgraded from format 1");
    if (old && !record_has_scope(old, &made->task, &made->sampler.region))
        g_string_append_printf(list, "; the region was %s",
                               region_text(&old->sampler.region, &old->task));
    bool is_like = old && record_has_shots(old, &made->task, &made->sampler, made->points);
    for (recorded_figure which = 0; old && which < FIGURE_COUNT; which++) {
        double before = old->figure[which], now = made->figure[which];
        bool is_worse = which < FIGURE_MEDIAN_ULP
                            ? now / (double)made->points > 2 * before / (double)old->points
                            : now > figure_allowed(old, which, &self->summary, slack);
        is_worse &= self->got_worse || !is_like;
        self->got_worse |= is_worse;
        if (figure_text(before) != figure_text(now))
            g_string_append_printf(list, "; %s from %s to %s%s", figure_names[which],
                                   figure_text(before), figure_text(now),
                                   is_worse ? " (worse)" : "");
    }
    if (list->len > 0)
        g_string_append_printf(self->changes, "%s:%s\n", case_name(self), list->str + 1);
}
