#include "bench/commands/report/zone.h"

#include <string.h>

/* A limit on another term, or on a second, has to admit this many times as many shots. */
constexpr double CLEAR_GAIN = 1.3;

typedef struct tally {
    union {
        place at;
        int64_t key;
    };
    uint64_t shots, broken;
} tally;

GHashTable *census_new(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr);
}

void census_add(GHashTable *census, place at, uint64_t weight, uint64_t broken) {
    tally blank = {.at = at}, *kept = g_hash_table_lookup(census, &blank);
    if (!kept)
        g_hash_table_add(census, kept = g_memdup2(&blank, sizeof blank));
    kept->shots += weight;
    kept->broken |= broken;
}

bool zone_holds(const zone *self, place at) {
    bool within = true;
    for (int term = 0; term < ZONE_TERMS; term++)
        within &= at.bin[term] >= self->low[term] && at.bin[term] <= self->high[term];
    return within;
}

/* The census seen along two terms, or along one if they are the same. Broken cells are negative. */
typedef struct sheet {
    int term[2], first[2], size[2];
    double *cells;
} sheet;

static sheet sheet_of(const GList *tallies, size_t solver, int across, int along) {
    sheet made = {{across, along}, {ZONE_OPEN, ZONE_OPEN}, {1, 1}, nullptr};
    for (int side = 0; side < 2; side++) {
        int last = 0;
        for (const GList *each = tallies; each; each = each->next) {
            int bin = ((const tally *)each->data)->at.bin[made.term[side]];
            made.first[side] = MIN(made.first[side], bin);
            last = MAX(last, bin);
        }
        made.size[side] = side == 0 && across == along ? 1 : MAX(last - made.first[side] + 1, 1);
    }
    made.cells = g_new0(double, (size_t)made.size[0] * (size_t)made.size[1]);
    for (const GList *each = tallies; each; each = each->next) {
        const tally *counted = each->data;
        int row = across == along ? 0 : counted->at.bin[across] - made.first[0];
        made.cells[row * made.size[1] + counted->at.bin[along] - made.first[1]] +=
            counted->broken >> solver & 1 ? -(double)G_MAXFLOAT : (double)counted->shots;
    }
    return made;
}

static zone unlimited(uint64_t shots) {
    zone made = {.shots = shots};
    for (int term = 0; term < ZONE_TERMS; term++) {
        made.low[term] = -ZONE_OPEN;
        made.high[term] = ZONE_OPEN;
    }
    return made;
}

static void limit(zone *self, const sheet *on, int side, int low, int high) {
    if (low > 0)
        self->low[on->term[side]] = on->first[side] + low;
    if (high < on->size[side] - 1)
        self->high[on->term[side]] = on->first[side] + high;
}

/* For each band of rows, each run of columns without a break. Of equals, the widest wins. */
static zone best_box(const sheet *on) {
    zone best = unlimited(0);
    double *band = g_new(double, on->size[1]);
    for (int top = 0; top < on->size[0]; top++) {
        memset(band, 0, sizeof *band * (size_t)on->size[1]);
        for (int bottom = top, best_top = -1; bottom < on->size[0]; bottom++) {
            double shots = 0;
            for (int column = 0, start = 0; column < on->size[1]; column++) {
                band[column] += on->cells[bottom * on->size[1] + column];
                start = band[column] < 0 ? column + 1 : start;
                shots = band[column] < 0 ? 0 : shots + band[column];
                if (shots == 0 || (uint64_t)shots + (top == best_top) <= best.shots)
                    continue;
                best_top = top;
                best = unlimited((uint64_t)shots);
                limit(&best, on, 0, top, bottom);
                limit(&best, on, 1, start, column);
            }
        }
    }
    g_free(band);
    return best;
}

static zone drawn_in(zone box, const GList *tallies, int margin) {
    for (int term = 0; term < ZONE_TERMS; term++) {
        box.low[term] += box.low[term] > -ZONE_OPEN ? margin : 0;
        box.high[term] -= box.high[term] < ZONE_OPEN ? margin : 0;
    }
    bool exists = box.shots > 0;
    box.shots = 0;
    for (const GList *each = tallies; exists && each; each = each->next) {
        const tally *counted = each->data;
        box.shots += zone_holds(&box, counted->at) ? counted->shots : 0;
    }
    return box;
}

zone zone_fit(GHashTable *census, size_t solver, int terms, int margin) {
    g_autoptr(GList) tallies = g_hash_table_get_keys(census);
    zone best = unlimited(0);
    for (int apart = 0; apart < terms; apart++)
        for (int across = 0; across + apart < terms; across++) {
            sheet seen = sheet_of(tallies, solver, across, across + apart);
            zone found = drawn_in(best_box(&seen), tallies, margin);
            g_free(seen.cells);
            best = (double)found.shots > CLEAR_GAIN * (double)best.shots ? found : best;
        }
    return best;
}
