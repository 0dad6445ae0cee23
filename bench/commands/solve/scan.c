/* Method: a grid, even in x, in log |x| and in the logarithm of the distance to each end. Then
 * every gap that may hide a solution is cut into PARTS, round after round, until its ends are
 * neighbours. A round is one call of the function, so a slow start costs little.
 *
 * A gap may hide one if the value passes the wanted one in it, if the state changes in it, or if it
 * lies beside a nearest approach that is nearer than the value swings about there. */
#include "bench/commands/solve/scan.h"

#include <math.h>

constexpr int EVEN_GAPS = 1024;
constexpr int PARTS = 8;
constexpr int ROUNDING_ULPS = 4;

/* Wide gaps are cut with so many on each side: steps make a saw, with a solution on many teeth. */
constexpr guint GAPS_BESIDE = 3;
constexpr double WIDE_GAP = 1e-7;

/* Sizes from 10^-DECADES to 10^DECADES are tried, and closely within GAME_DECADES of 1. */
constexpr int DECADES = 30;
constexpr int GAME_DECADES = 7;
constexpr int CLOSE_PER_DECADE = 48;
constexpr int LOOSE_PER_DECADE = 4;

static int64_t place_of(lattice among, double x) {
    if (among == WHOLE_NUMBERS)
        return llround(x);
    union {
        float number;
        int32_t bits;
    } narrow = {(float)fmin(fabs(x), (double)FLT_MAX)};
    union {
        double number;
        int64_t bits;
    } wide = {fabs(x)};
    int64_t size = among == ALL_FLOATS ? narrow.bits : wide.bits;
    return x < 0 ? -size : size;
}

static reading reading_of(const scan *self, int64_t place) {
    union {
        int32_t bits;
        float number;
    } narrow = {(int32_t)ABS(place)};
    union {
        int64_t bits;
        double number;
    } wide = {ABS(place)};
    double size = self->lattice == ALL_DOUBLES  ? wide.number
                  : self->lattice == ALL_FLOATS ? (double)narrow.number
                                                : (double)ABS(place);
    return (reading){.place = place,
                     .x = CLAMP(place < 0 ? -size : size, self->over.low, self->over.high)};
}

reading scan_reading_at(const scan *self, double x) {
    return reading_of(self, place_of(self->lattice, CLAMP(x, self->over.low, self->over.high)));
}

static int compare_places(const void *left, const void *right) {
    int64_t a = ((const reading *)left)->place, b = ((const reading *)right)->place;
    return (a > b) - (a < b);
}

static void add_at(GArray *grid, const scan *self, double x) {
    if (x < self->over.low || x > self->over.high)
        return;
    reading added = scan_reading_at(self, x);
    g_array_append_val(grid, added);
}

static GArray *first_grid(const scan *self) {
    GArray *grid = g_array_new(false, false, sizeof(reading));
    double low = self->over.low, high = self->over.high, half = high / 2 - low / 2;
    add_at(grid, self, 0);
    for (int i = 0; i <= EVEN_GAPS; i++)
        add_at(grid, self, span_at((span){low, high, false}, i / (double)EVEN_GAPS));
    for (int i = -DECADES * CLOSE_PER_DECADE; i <= DECADES * CLOSE_PER_DECADE; i++) {
        bool is_loose = i % (CLOSE_PER_DECADE / LOOSE_PER_DECADE) == 0;
        if (!is_loose && abs(i) > GAME_DECADES * CLOSE_PER_DECADE)
            continue;
        double size = pow(10, i / (double)CLOSE_PER_DECADE);
        add_at(grid, self, size);
        add_at(grid, self, -size);
        if (is_loose && i < 0) {
            add_at(grid, self, low + half * size);
            add_at(grid, self, high - half * size);
        }
    }
    g_array_sort(grid, compare_places);
    reading *at = &g_array_index(grid, reading, 0);
    guint kept = 1;
    for (guint i = 1; i < grid->len; i++)
        if (at[i].place != at[kept - 1].place)
            at[kept++] = at[i];
    return g_array_set_size(grid, kept);
}

bool scan_is_met(const scan *self, const reading *at) {
    return fabs(at->value - self->wanted) <= ROUNDING_ULPS * self->epsilon * fabs(self->wanted);
}

static bool ends_differ(const scan *self, const reading *a, const reading *b) {
    if (isnan(a->value) || isnan(b->value))
        return isnan(a->value) != isnan(b->value) || a->state != b->state;
    return (a->value < self->wanted) != (b->value < self->wanted) ||
           scan_is_met(self, a) != scan_is_met(self, b);
}

/* Neighbours may be very close, so the readings beyond them show how far the value moves here. */
static bool is_promising_approach(const scan *self, const reading *at, guint i, guint gaps) {
    double miss = fabs(at[i].value - self->wanted), swing = 0;
    if (i == 0 || i == gaps || scan_is_met(self, at + i) ||
        !(fabs(at[i - 1].value - self->wanted) > miss &&
          fabs(at[i + 1].value - self->wanted) >= miss))
        return false;
    for (guint j = i - MIN(i, GAPS_BESIDE); j <= MIN(i + GAPS_BESIDE, gaps); j++)
        swing = fmax(swing, fabs(at[j].value - at[i].value));
    return miss <= swing;
}

static bool is_wide(const reading *at) {
    return at[1].x - at->x > WIDE_GAP * fmax(fabs(at->x), fabs(at[1].x));
}

/* One flag for each gap, for g_free. */
static bool *gaps_to_cut(const scan *self, const reading *at, guint gaps) {
    bool *cut = g_new0(bool, gaps + 1);
    for (guint i = 0; i < gaps; i++) {
        bool may_hide = ends_differ(self, at + i, at + i + 1) ||
                        is_promising_approach(self, at, i, gaps) ||
                        is_promising_approach(self, at, i + 1, gaps);
        if (!may_hide || at[i].place + 1 == at[i + 1].place)
            continue;
        guint beside = is_wide(at + i) && !isnan(at[i].value + at[i + 1].value) ? GAPS_BESIDE : 0;
        for (guint j = i - MIN(i, beside); j <= MIN(i + beside, gaps - 1); j++)
            cut[j] = true;
    }
    return cut;
}

static GArray *next_round(const scan *self, const GArray *readings) {
    const reading *at = &g_array_index(readings, reading, 0);
    bool *cut = gaps_to_cut(self, at, readings->len - 1);
    GArray *added = g_array_new(false, false, sizeof(reading));
    for (guint i = 0; i + 1 < readings->len; i++) {
        /* 0 is on the grid, so the ends share a sign and this cannot overflow. */
        int64_t width = at[i + 1].place - at[i].place, parts = MIN(width, PARTS);
        for (int64_t part = 1; cut[i] && part < parts; part++) {
            reading inner = reading_of(self, at[i].place + width / parts * part);
            g_array_append_val(added, inner);
        }
    }
    g_free(cut);
    return added;
}

static void merge_into(GArray *readings, const GArray *added) {
    guint old = readings->len, fresh = added->len;
    reading *at = &g_array_index(g_array_set_size(readings, old + fresh), reading, 0);
    while (fresh > 0) {
        const reading *next = &g_array_index(added, reading, fresh - 1);
        bool takes_old = old > 0 && at[old - 1].place > next->place;
        at[old + fresh - 1] = takes_old ? at[old - 1] : *next;
        (*(takes_old ? &old : &fresh))--;
    }
}

GArray *scan_run(const scan *self) {
    GArray *readings = g_array_new(false, false, sizeof(reading));
    for (;;) {
        g_autoptr(GArray) added = readings->len ? next_round(self, readings) : first_grid(self);
        if (added->len == 0 || readings->len > MOST_READINGS)
            return readings;
        self->function(self->context, &g_array_index(added, reading, 0), added->len);
        merge_into(readings, added);
    }
}
