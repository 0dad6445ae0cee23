/* In each part, as many shots may lie above a band's ceiling as its record has above that band.
 * The shots beyond that count are the part's excess. Rounding noise leaves a little excess just
 * above the margin and next to none far above it, so the sum over all parts is tested at three
 * heights. A solver that fails by chance needs more care: see add_hidden_patch. */
#include "bench/scoring/survey/regression.h"

#include <float.h>
#include <math.h>

typedef struct tier {
    double factor;           /* above the margin */
    size_t shots_per_excess; /* the excess that passes is one in so many shots */
    uint64_t least;
} tier;

static const tier tiers[] = {{1, 5000, 2}, {4, 25000, 1}, {GROSS_FACTOR, SIZE_MAX, 0}};
constexpr size_t TIERS = G_N_ELEMENTS(tiers);

/* With fewer, a part's record says little of the errors that its answers have. */
constexpr uint64_t FEWEST_ANSWERS = 16;

constexpr uint64_t FLUKES_PER_SPREAD = 16;

typedef struct tally {
    uint64_t failed, above[TIERS][MOST_BANDS]; /* the second counts answers alone */
    double bar, ceiling; /* errors above the bar are bad; it stands over that recorded ceiling */
} tally;

double margin_of_slack(double slack) {
    return 4 * slack - 3;
}

/* How many shots of so many may be lost, or far worse, by chance alone. */
static uint64_t strays(uint64_t flukes, size_t count) {
    return flukes ? MIN(2 + 2 * flukes, MAX(count / tiers[0].shots_per_excess, 4)) : 0;
}

typedef struct gauge {
    double slack;
    double wild; /* errors from here on may grow into anything but failures */
} gauge;

/* Where rounding leaves a solver two digits, a little more of it makes an iteration diverge. */
static gauge gauge_for(standard held, const survey *now) {
    bool diverges = held.chart->flukes > now->count / tiers[0].shots_per_excess;
    double two_digits = survey_lost_error(now->trial->task.precision) / 256;
    return (gauge){held.slack, diverges ? two_digits : (double)INFINITY};
}

/* Shots above this height count against the bands before this one. */
static double height(gauge by, const part *self, size_t band, size_t tier) {
    double ceiling = self->bands[band].ceiling;
    double margin = self->bands[band].is_steady ? by.slack : margin_of_slack(by.slack);
    return ceiling >= by.wild && isfinite(ceiling)
               ? DBL_MAX
               : margin * tiers[tier].factor * (ceiling + ERROR_FLOOR) - ERROR_FLOOR;
}

/* The greatest over the bands. The first tier leaves the bar at that band's height. */
static uint64_t excess_in(const part *held, tally *found, size_t tier, gauge by) {
    uint64_t allowed = 0, most = 0;
    size_t broken = held->band_count;
    for (size_t band = 0; band < held->band_count; band++) {
        uint64_t above =
            found->above[tier][band] + (isinf(held->bands[band].ceiling) ? 0 : found->failed);
        if (above > allowed + most) {
            most = above - allowed;
            broken = band;
        }
        allowed += held->bands[band].count;
    }
    if (tier == 0) {
        found->bar = most ? height(by, held, broken, tier) : (double)INFINITY;
        found->ceiling = most ? held->bands[broken].ceiling : 0;
    }
    return most;
}

static bool test_tier(standard held, gauge by, tally *tallies, size_t tier, size_t count) {
    uint64_t excess = 0;
    for (guint i = 0; i < held.chart->parts->len; i++)
        excess += excess_in(&g_array_index(held.chart->parts, part, i), &tallies[i], tier, by);
    uint64_t passes = MAX(count / tiers[tier].shots_per_excess, tiers[tier].least);
    return excess > MAX(passes, strays(held.chart->flukes, count));
}

static void offer_worst(regression *self, const double *error, size_t index, double ceiling) {
    if (isinf(self->ceiling) || error[index] / (ceiling + ERROR_FLOOR) >
                                    error[self->worst] / (self->ceiling + ERROR_FLOOR)) {
        self->worst = index;
        self->ceiling = ceiling;
    }
}

static void mark_shots(regression *self, const survey *now, const errors *found,
                       const uint32_t *homes, const tally *tallies) {
    const double *error = found->of;
    double least_bad = self->ceiling = (double)INFINITY;
    for (size_t i = 0; i < now->count; i++) {
        double bar = tallies[homes[i]].bar;
        if (!(error[i] > bar))
            continue;
        offer_worst(self, error, i, tallies[homes[i]].ceiling);
        self->worse++;
        self->marks[i] = MARK_BAD;
        self->failed += isinf(error_or_failure(&found->scores[i])) != 0;
        least_bad = fmin(least_bad, error[i]);
    }
    for (size_t i = 0; i < now->count; i++)
        if (self->marks[i] == MARK_GOOD && error[i] >= least_bad)
            self->marks[i] = MARK_UNKNOWN;
}

static uint64_t lost_in(const part *self) {
    return isinf(self->bands[0].ceiling) ? self->bands[0].count : 0;
}

/* Failures by chance spread a little under any noisier libm. If they have spread no more than that,
 * those beyond the record are taken out of the tallies. */
static void excuse_spread(const chart *held, tally *tallies) {
    const part *parts = (const void *)held->parts->data;
    uint64_t spread = 0;
    for (guint i = 0; i < held->parts->len; i++)
        spread += tallies[i].failed - MIN(tallies[i].failed, lost_in(&parts[i]));
    for (guint i = 0; spread <= held->flukes / FLUKES_PER_SPREAD && i < held->parts->len; i++)
        tallies[i].failed = MIN(tallies[i].failed, lost_in(&parts[i]));
}

/* Where rounding loses a shot here and there, the count of lost shots leaves room for a patch. But
 * a patch's errors are far above those of the part's answers, or its shots fail every time. */
static void add_hidden_patch(regression *self, standard held, const survey *now, size_t solver,
                             const uint32_t *homes) {
    g_autoptr(GArray) failures = g_array_new(false, false, sizeof(uint32_t));
    g_autoptr(GArray) patch = g_array_new(false, false, sizeof(uint32_t));
    const double *error = now->errors[solver].of;
    gauge by = gauge_for(held, now);
    for (uint32_t i = 0; i < MIN(now->drawn, now->count); i++) {
        const part *home = &g_array_index(held.chart->parts, part, homes[i]);
        uint64_t lost = lost_in(home), answered = part_size(home) - lost;
        if (self->marks[i] == MARK_BAD || (lost > 0 && home->takes != ANY_SHOT))
            continue;
        if (isinf(error[i]) && lost <= answered)
            g_array_append_val(failures, i);
        else if (lost > 0 && error[i] < survey_lost_error(now->trial->task.precision) &&
                 answered >= FEWEST_ANSWERS && error[i] > height(by, home, 1, 1))
            g_array_append_val(patch, i);
    }
    survey_keep_steady_failures(now, solver, failures);
    g_array_append_vals(patch, failures->data, failures->len);
    if (patch->len <= strays(held.chart->flukes, now->count))
        return;
    for (guint i = 0; i < patch->len; i++)
        self->marks[g_array_index(patch, uint32_t, i)] = MARK_BAD;
    self->worst = g_array_index(patch, uint32_t, patch->len - 1);
    const part *home = &g_array_index(held.chart->parts, part, homes[self->worst]);
    self->ceiling = home->bands[lost_in(home) > 0].ceiling;
    self->is_found = true;
    self->worse += patch->len;
    self->failed += failures->len;
}

regression regression_find(standard held, const survey *now, size_t solver) {
    const double *error = now->errors[solver].of;
    const part *parts = (const void *)held.chart->parts->data;
    tally *tallies = g_new0(tally, held.chart->parts->len);
    uint32_t *homes = g_new0(uint32_t, now->count);
    gauge by = gauge_for(held, now);
    regression found = {.ceiling = (double)INFINITY, .marks = g_new0(mark, now->count)};
    for (size_t i = 0; i < now->count; i++) {
        const part *home = chart_find(held.chart, now, i);
        found.has_gap = !home;
        if (!home)
            break;
        homes[i] = (uint32_t)(home - parts);
        if (isinf(error[i])) {
            tallies[homes[i]].failed++;
            continue;
        }
        offer_worst(&found, error, i, home->bands[0].ceiling);
        for (size_t tier = 0; tier < TIERS; tier++)
            for (size_t band = 0; band < home->band_count; band++)
                tallies[homes[i]].above[tier][band] += error[i] > height(by, home, band, tier);
    }
    if (!found.has_gap) {
        excuse_spread(held.chart, tallies);
        for (size_t tier = 0; tier < TIERS; tier++)
            found.is_found |= test_tier(held, by, tallies, tier, now->count);
        if (found.is_found)
            mark_shots(&found, now, &now->errors[solver], homes, tallies);
        add_hidden_patch(&found, held, now, solver, homes);
    }
    g_free(tallies);
    g_free(homes);
    return found;
}
