/* Looks for a trait of which the error is a power. The shots are binned along it. Those bins whose
 * median shot is bad must reach one end, and their medians must lie on a line in logarithms. */
#include <math.h>

#include "bench/io/words.h"
#include "bench/scoring/why/why.h"
#include "reports/number.h"

constexpr size_t BINS = 48;
constexpr size_t FEWEST_BINS = 5;
constexpr size_t FEWEST_IN_BIN = 8;

typedef struct law {
    trait_id trait;
    double power;
    double explained; /* the share of the variance of the errors' logarithms; 0: no law */
    double start;     /* where the bad shots begin, or NaN at the region's end */
    bool holds_below;
} law;

typedef struct moments {
    double n, x, y, xx, xy, yy;
} moments;

static void moments_add(moments *self, double x, double y) {
    *self = (moments){self->n + 1,      self->x + x,      self->y + y,
                      self->xx + x * x, self->xy + x * y, self->yy + y * y};
}

static double slope_of(moments self) {
    return (self.n * self.xy - self.x * self.y) / (self.n * self.xx - self.x * self.x);
}

static double share_explained(moments self) {
    return slope_of(self) * (self.n * self.xy - self.x * self.y) /
           (self.n * self.yy - self.y * self.y);
}

/* The median error of these shots, or 0 unless it is a bad one's. They are then added to `all`. */
static double bin_median(const evidence *seen, trait_id id, const uint32_t *shots, size_t count,
                         moments *all) {
    const score *scores = seen->survey->errors[seen->solver].scores;
    g_autofree double *sorted = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        sorted[i] = seen->marks[shots[i]] == MARK_GOOD ? 0 : error_or_failure(&scores[shots[i]]);
    moments with = *all;
    size_t bad = 0;
    for (size_t i = 0; i < count; i++) {
        bad += seen->marks[shots[i]] == MARK_BAD;
        if (isnormal(sorted[i]))
            moments_add(&with, log10(seen->survey->trait[id][shots[i]]), log10(sorted[i]));
    }
    double median = 2 * bad < count ? 0 : quantile_of(sorted, count, 0.5);
    if (!isnormal(median))
        return 0;
    *all = with;
    return median;
}

static law fit_law(const evidence *seen, trait_id id) {
    const double *value = seen->survey->trait[id];
    const uint32_t *order = survey_order(seen->survey, id);
    size_t count = seen->survey->count;
    for (; count > 0 && value[*order] <= 0; count--)
        order++;
    size_t width = count / BINS, first = BINS, last = 0;
    moments shots = {}, medians = {};
    double centre[BINS];
    for (size_t bin = 0; width >= FEWEST_IN_BIN && bin < BINS; bin++) {
        centre[bin] = value[order[bin * width + width / 2]];
        double median = bin_median(seen, id, order + bin * width, width, &shots);
        if (median == 0)
            continue;
        moments_add(&medians, log10(centre[bin]), log10(median));
        first = MIN(first, bin);
        last = bin;
    }
    if (first > last || medians.n < FEWEST_BINS || medians.n < 0.9 * (double)(last - first + 1))
        return (law){};
    double power = slope_of(medians), decades = fabs(power * log10(centre[last] / centre[first]));
    if (!(decades > 1 && share_explained(medians) > 0.97))
        return (law){};
    size_t edge = power < 0 ? last + 1 : first;
    return (law){id, power, share_explained(shots),
                 edge % BINS ? roundest_between(centre[edge - 1], centre[edge]) : (double)NAN,
                 power < 0};
}

static const char *law_text(const survey *in, law found) {
    static const char *const whole[] = {"⁰", "", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    double size = fabs(found.power), nearest = round(size);
    bool is_whole = fabs(size - nearest) < 0.25 && nearest >= 1 && nearest <= 9;
    const char *power =
        is_whole ? whole[(int)nearest] : interned("^%s", number_rounded(size, 2).text);
    const char *name = why_trait(in, found.trait);
    const char *start = isnan(found.start)
                            ? ""
                            : interned(" %s %s %s", found.holds_below ? "below" : "above", name,
                                       why_quantity(in, found.trait, found.start));
    return interned("The error grows as %s%s%s%s.", found.power < 0 ? "1/" : "",
                    found.trait < TRAIT_LIFT ? name : interned("(%s)", name), power, start);
}

/* An input is what the user can act on, so another trait is told only if it explains much more. */
void why_describe_growth(const evidence *seen, GPtrArray *sentences) {
    law best[2] = {{.explained = 0.2}, {.explained = 0.2}};
    for (trait_id id = 0; id < TRAIT_ARC_GAP; id++) {
        law found = seen->survey->trait[id] ? fit_law(seen, id) : (law){};
        if (found.explained > best[id >= TRAIT_LIFT].explained)
            best[id >= TRAIT_LIFT] = found;
    }
    if (best[0].power != 0)
        g_ptr_array_add(sentences, (char *)law_text(seen->survey, best[0]));
    if (best[1].explained > best[0].explained + 0.25)
        g_ptr_array_add(sentences, (char *)law_text(seen->survey, best[1]));
}
