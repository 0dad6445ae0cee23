/* Covers a part's errors, sorted from the worst down, with a staircase of a few bands. */
#include <math.h>

#include "bench/scoring/survey/parts.h"

/* A band that lowers the ceiling by less is not worth its room in a file. */
constexpr double LEAST_STEP = 2;

/* Shots stand apart if their errors are this many times those of all the rest. Those must be a few,
 * or they may only be the ones that an error of any sign happens to spare. */
constexpr double WIDE_GAP = 16;
constexpr size_t FEW_SHOTS = 8;

/* A steady error differs by at most this share between tries. */
constexpr double STEADY_SHARE = 1.0 / 64;
constexpr double LEAST_STEADY_ERROR = 1024;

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

static double *worst_first(const errors *found, const uint32_t *shots, size_t count) {
    double *all = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        all[i] = found->worst[shots[i]];
    sort_falling(all, count);
    return all;
}

static void find_steady_bands(part *self, const errors *found, const uint32_t *shots,
                              size_t count) {
    uint64_t steady[MOST_BANDS] = {};
    for (size_t i = 0; i < count; i++) {
        double worst = found->worst[shots[i]];
        size_t band = self->band_count - 1;
        while (band > 0 && worst > self->bands[band].ceiling)
            band--;
        steady[band] += worst - found->least[shots[i]] < STEADY_SHARE * worst;
    }
    for (size_t i = 0; i < self->band_count; i++) {
        band *each = &self->bands[i];
        each->is_steady = each->ceiling >= LEAST_STEADY_ERROR && steady[i] >= FEW_SHOTS &&
                          10 * steady[i] >= 9 * each->count;
    }
}

static void measure(part *self, const errors *found, const uint32_t *shots, size_t count) {
    g_autofree double *all = worst_first(found, shots, count);
    size_t lost = 0;
    while (lost < count && isinf(all[lost]))
        lost++;

    size_t rest = count - lost;
    self->band_count = 0;
    if (lost > 0)
        self->bands[self->band_count++] = (band){lost, .ceiling = (double)INFINITY};
    bool *starts = g_new0(bool, rest + 1);
    for (int bands = 2; bands < MOST_BANDS && add_band(all + lost, rest, starts); bands++)
        continue;
    for (size_t i = 0; i < rest; i++) {
        if (i == 0 ||
            (starts[i] && rounded_up(all[lost + i], 2) < self->bands[self->band_count - 1].ceiling))
            self->bands[self->band_count++] = (band){.ceiling = rounded_up(all[lost + i], 2)};
        self->bands[self->band_count - 1].count++;
    }
    g_free(starts);
    find_steady_bands(self, found, shots, count);
}

/* An error within the lowest wide gap, or else infinity. */
static double weakness_bar(const errors *found, const uint32_t *shots, size_t count) {
    g_autofree double *all = worst_first(found, shots, count);
    for (size_t i = count - 1; i > 0; i--)
        if (all[i - 1] > WIDE_GAP * (all[i] + ERROR_FLOOR) &&
            (count - i >= FEW_SHOTS || isinf(all[i - 1])))
            return sqrt(WIDE_GAP) * (all[i] + ERROR_FLOOR);
    return (double)INFINITY;
}

/* A shot is weak only if it is so in every try: those that rounding picks would be others under
 * another compiler. Stored inputs are never listed, since users add to them. */
void chart_add(chart *self, part piece, const survey *in, size_t solver, const uint32_t *shots,
               size_t count) {
    const errors *found = &in->errors[solver];
    double bar = weakness_bar(found, shots, count);
    size_t weak = 0;
    for (size_t i = 0; i < count; i++)
        weak += shots[i] < in->drawn && found->least[shots[i]] > bar;
    bool lists_weak = 2 * weak <= count;

    g_autofree uint32_t *sorted = g_new(uint32_t, count);
    size_t front = 0, back = count;
    for (size_t i = 0; i < count; i++) {
        bool is_listed = shots[i] < in->drawn && (found->least[shots[i]] > bar) == lists_weak;
        if (is_listed)
            g_array_append_vals(self->listed, &shots[i], 1);
        sorted[is_listed == lists_weak ? front++ : --back] = shots[i];
    }
    if (front > 0) {
        part apart = piece;
        apart.takes = lists_weak ? LISTED_SHOTS : UNLISTED_SHOTS;
        measure(&apart, found, sorted, front);
        g_array_append_val(self->parts, apart);
    }
    if (front < count) {
        measure(&piece, found, sorted + front, count - front);
        g_array_append_val(self->parts, piece);
    }
}

uint64_t part_size(const part *self) {
    uint64_t size = 0;
    for (size_t band = 0; band < self->band_count; band++)
        size += self->bands[band].count;
    return size;
}
