/* In each part, as many shots may lie above a band's ceiling as its record has above that band.
 * The shots beyond that count are the part's excess. Rounding noise leaves a little excess just
 * above the margin and next to none far above it, so the sum over all parts is tested at three
 * heights. */
#include "bench/scoring/survey/regression.h"

#include <math.h>

typedef struct tier {
    double factor;           /* above the margin */
    size_t shots_per_excess; /* the excess that passes is one in so many shots */
    uint64_t least;
} tier;

static const tier tiers[] = {{1, 5000, 2}, {4, 25000, 1}, {GROSS_FACTOR, SIZE_MAX, 0}};
constexpr size_t TIERS = G_N_ELEMENTS(tiers);

typedef struct tally {
    uint64_t above[TIERS][MOST_BANDS];
    double bar; /* errors above it are bad */
} tally;

double margin_of_slack(double slack) {
    return 4 * slack - 3;
}

uint64_t regression_strays(uint64_t flukes, size_t count) {
    return flukes ? MIN(2 + 2 * flukes, MAX(count / tiers[0].shots_per_excess, 4)) : 0;
}

/* Shots above this height count against the bands before this one. */
static double height(const part *self, size_t band, double factor) {
    return factor * (self->bands[band].ceiling + ERROR_FLOOR) - ERROR_FLOOR;
}

/* The greatest over the bands. The first tier leaves the bar at that band's height. */
static uint64_t excess_in(const part *held, tally *found, size_t tier, double margin) {
    uint64_t allowed = 0, most = 0;
    double bar = (double)INFINITY;
    for (size_t band = 0; band < held->band_count; band++) {
        uint64_t above = found->above[tier][band];
        if (above > allowed + most) {
            most = above - allowed;
            bar = height(held, band, margin * tiers[tier].factor);
        }
        allowed += held->bands[band].count;
    }
    if (tier == 0)
        found->bar = bar;
    return most;
}

static bool test_tier(standard held, tally *tallies, size_t tier, size_t count) {
    uint64_t excess = 0;
    for (guint i = 0; i < held.parts->len; i++)
        excess += excess_in(&g_array_index(held.parts, part, i), &tallies[i], tier, held.margin);
    uint64_t passes = MAX(count / tiers[tier].shots_per_excess, tiers[tier].least);
    return excess > MAX(passes, regression_strays(held.flukes, count));
}

static void offer_worst(regression *self, const double *error, size_t index, double ceiling) {
    if (isinf(self->ceiling) || error[index] / (ceiling + ERROR_FLOOR) >
                                    error[self->worst] / (self->ceiling + ERROR_FLOOR)) {
        self->worst = index;
        self->ceiling = ceiling;
    }
}

static void mark_shots(regression *self, const survey *now, const errors *found,
                       const uint32_t *homes, const tally *tallies, double margin) {
    const double *error = found->of;
    double least_bad = self->ceiling = (double)INFINITY;
    for (size_t i = 0; i < now->count; i++) {
        double bar = tallies[homes[i]].bar;
        if (!(error[i] > bar))
            continue;
        offer_worst(self, error, i, (bar + ERROR_FLOOR) / margin - ERROR_FLOOR);
        self->worse++;
        self->marks[i] = MARK_BAD;
        self->failed += isinf(error_or_failure(&found->scores[i])) != 0;
        least_bad = fmin(least_bad, error[i]);
    }
    for (size_t i = 0; i < now->count; i++)
        if (self->marks[i] == MARK_GOOD && error[i] >= least_bad)
            self->marks[i] = MARK_UNKNOWN;
}

regression regression_find(standard held, const survey *now, size_t solver) {
    const double *error = now->errors[solver].of;
    const part *parts = (const void *)held.parts->data;
    g_autofree tally *tallies = g_new0(tally, held.parts->len);
    g_autofree uint32_t *homes = g_new(uint32_t, now->count);
    regression found = {.ceiling = (double)INFINITY, .marks = g_new0(mark, now->count)};
    for (size_t i = 0; i < now->count; i++) {
        const part *home = parts_find(held.parts, now, i);
        if ((found.has_gap = !home))
            return found;
        homes[i] = (uint32_t)(home - parts);
        if (isfinite(error[i]))
            offer_worst(&found, error, i, home->bands[0].ceiling);
        for (size_t tier = 0; tier < TIERS; tier++)
            for (size_t band = 0; band < home->band_count; band++)
                tallies[homes[i]].above[tier][band] +=
                    error[i] > height(home, band, held.margin * tiers[tier].factor);
    }
    for (size_t tier = 0; tier < TIERS; tier++)
        found.is_found |= test_tier(held, tallies, tier, now->count);
    if (found.is_found)
        mark_shots(&found, now, &now->errors[solver], homes, tallies, held.margin);
    return found;
}
