#include "bench/commands/solve/crossings.h"

#include <math.h>

#include "reports/number.h"

/* What rounding may leave of terms that cancel. */
constexpr int NOISE_ULPS = 16;

/* The edge of that noise is ragged too, so a cluster goes on until the miss is clear of it. */
constexpr int CLEAR_OF_NOISE = 4;

/* Over so many neighbours a function without a jump changes far more than between two of them,
 * even if it is as steep as a square root. */
constexpr int64_t NEIGHBOURHOOD = 4096;
constexpr int FAR_MORE = 8;

static double miss_of(const scan *of, const reading *at) {
    return fabs(at->value - of->wanted);
}

static bool is_noise(const scan *of, const reading *at, int times) {
    return miss_of(of, at) <= times * NOISE_ULPS * of->epsilon * of->size;
}

/* A result that cancels to 0 has noise of a size that nothing here tells. */
static bool is_beside(const scan *of, const reading *solved, const reading *at) {
    return solved && of->lattice != WHOLE_NUMBERS && at->place <= solved->place + NOISE_ULPS;
}

static bool passes_between(const scan *of, const reading *at) {
    return at->place + 1 == at[1].place && !scan_is_met(of, at) && !scan_is_met(of, at + 1) &&
           (at->value < of->wanted ? at[1].value > of->wanted
                                   : at->value > of->wanted && at[1].value < of->wanted);
}

static bool is_jump(const scan *of, const reading *all, size_t count, size_t i) {
    double gap = fabs(all[i + 1].value - all[i].value), furthest = 0;
    if (of->lattice == WHOLE_NUMBERS)
        return true;
    for (size_t j = i; j < count && all[i].place - all[j].place <= NEIGHBOURHOOD; j--)
        furthest = fmax(furthest, miss_of(of, all + j));
    for (size_t j = i; j < count && all[j].place - all[i].place <= NEIGHBOURHOOD; j++)
        furthest = fmax(furthest, miss_of(of, all + j));
    /* An ill-conditioned result is ragged on a scale that no step of an engine comes near. */
    return gap > pow(of->epsilon, 2.0 / 3) * of->size && furthest < FAR_MORE * gap;
}

/* A touch is level to within rounding over the square root of the precision. */
static bool is_one_point(const scan *of, const reading *first, const reading *last) {
    double width = NOISE_ULPS * sqrt(of->epsilon), size = fmax(fabs(first->x), fabs(last->x));
    if (of->lattice == WHOLE_NUMBERS)
        return first == last;
    return last->x - first->x <= width * (first->x * last->x <= 0 ? 1 : size);
}

/* Rounding cannot tell the readings of a point apart, so it takes the one that is shortest to
 * write. */
static reading plainest(const scan *of, const reading *first, const reading *last) {
    const reading *best = first;
    for (const reading *at = first; at <= last; at++)
        best = miss_of(of, at) < miss_of(of, best) ? at : best;
    reading tried[DBL_DIG + 1] = {scan_reading_at(of, 0)};
    for (int digits = 1; digits <= DBL_DIG; digits++)
        tried[digits] = scan_reading_at(of, number_nearest(best->x, digits));
    of->function(of->context, tried, G_N_ELEMENTS(tried));
    for (const reading *at = tried; at <= tried + DBL_DIG; at++)
        if (at->place >= first->place - NOISE_ULPS && at->place <= last->place + NOISE_ULPS &&
            miss_of(of, at) <= fmax(miss_of(of, best), of->epsilon * fabs(of->wanted)) &&
            (of->lattice != WHOLE_NUMBERS || at->place == best->place))
            return *at;
    return *best;
}

/* A flag for each reading that is a solution, for g_free. Adds the jumps to `found`. */
static bool *mark_solutions(const scan *of, const reading *all, size_t count, GArray *found) {
    bool *solves = g_new0(bool, count);
    for (size_t i = 0; i < count; i++) {
        solves[i] |= scan_is_met(of, all + i);
        if (i + 1 == count || !passes_between(of, all + i))
            continue;
        if (is_jump(of, all, count, i))
            g_array_append_vals(found, &(crossing){CROSSING_JUMP, all[i], all[i + 1]}, 1);
        else
            solves[i] = solves[i + 1] = true;
    }
    return solves;
}

/* The readings from `begin` to before `end` are solutions, or noise between them. */
static void add_cluster(const scan *of, const GArray *readings, const bool *solves, size_t begin,
                        size_t end, GArray *found) {
    const reading *all = &g_array_index(readings, reading, 0), *first = nullptr, *last = nullptr;
    bool touches = false;
    for (size_t i = begin; i < end; i++) {
        touches |= is_noise(of, all + i, 1);
        if (solves[i]) {
            first = first ? first : all + i;
            last = all + i;
        }
    }
    bool turns_back = touches && begin > 0 && end < readings->len &&
                      (all[begin - 1].value - of->wanted) * (all[end].value - of->wanted) > 0;
    if (!first && !(turns_back && is_one_point(of, all + begin, all + end - 1)))
        return;
    crossing added = {CROSSING_STRETCH, first ? *first : all[begin], last ? *last : all[end - 1]};
    if (!first || is_one_point(of, first, last)) {
        added.kind = CROSSING_POINT;
        added.first = added.last = plainest(of, all + begin, all + end - 1);
    }
    g_array_append_val(found, added);
}

static int compare_crossings(const void *left, const void *right) {
    double a = ((const crossing *)left)->first.x, b = ((const crossing *)right)->first.x;
    return (a > b) - (a < b);
}

GArray *crossings_in(const scan *of, const GArray *readings) {
    const reading *all = &g_array_index(readings, reading, 0);
    size_t count = readings->len;
    GArray *found = g_array_new(false, false, sizeof(crossing));
    bool *solves = mark_solutions(of, all, count, found);
    for (size_t begin = 0, end = 0; begin < count; begin = ++end) {
        const reading *solved = nullptr;
        for (; end < count && (solves[end] || is_noise(of, all + end, CLEAR_OF_NOISE) ||
                               is_beside(of, solved, all + end));
             end++)
            solved = solves[end] ? all + end : solved;
        if (end > begin)
            add_cluster(of, readings, solves, begin, end, found);
    }
    g_free(solves);
    g_array_sort(found, compare_crossings);
    return found;
}
