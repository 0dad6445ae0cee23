/* Covers a part's errors, sorted from the worst down, with a staircase of a few bands. */
#include <math.h>

#include "bench/scoring/survey/parts.h"

/* A band that lowers the ceiling by less is not worth its room in a file. */
constexpr double LEAST_STEP = 2;

static double rounded_up(double error) {
    double nearest = with_digits(error, 2);
    return nearest >= error ? nearest : with_digits(nearest + pow(10, floor(log10(error)) - 1), 2);
}

/* Marks the rank at which a new band would lower the staircase most. The worst shots weigh most,
 * since a patch hides among as many shots as it has itself. */
static bool add_band(const double *sorted, size_t count, bool *starts) {
    size_t best = 0;
    double most = 0;
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && !starts[end])
            end++;
        for (size_t i = first + 1; i < end; i++) {
            double step = (sorted[first] + ERROR_FLOOR) / (sorted[i] + ERROR_FLOOR);
            double area = log(step) * log(((double)end + 16) / ((double)i + 16));
            if (step >= LEAST_STEP && area > most) {
                most = area;
                best = i;
            }
        }
    }
    starts[best] = true;
    return best > 0;
}

void part_measure(part *self, const survey *in, size_t solver, const uint32_t *shots,
                  size_t count) {
    const errors *found = &in->errors[solver];
    g_autofree double *all = g_new(double, count);
    size_t lost = 0;
    for (size_t i = 0; i < count; i++) {
        all[i] = found->worst[shots[i]];
        lost += isinf(all[i]) != 0;
    }
    sort_falling(all, count);

    size_t rest = count - lost;
    self->band_count = 0;
    if (lost > 0)
        self->bands[self->band_count++] = (band){lost, (double)INFINITY};
    g_autofree bool *starts = g_new0(bool, rest + 1);
    for (int bands = 2; bands < MOST_BANDS && add_band(all + lost, rest, starts); bands++)
        continue;
    for (size_t i = 0; i < rest; i++) {
        if (i == 0 ||
            (starts[i] && rounded_up(all[lost + i]) < self->bands[self->band_count - 1].ceiling))
            self->bands[self->band_count++] = (band){0, rounded_up(all[lost + i])};
        self->bands[self->band_count - 1].count++;
    }
}
