/* Shots counted on a grid of a few terms, and the box in it where a solver never broke. */
#ifndef BENCH_COMMANDS_REPORT_ZONE_H
#define BENCH_COMMANDS_REPORT_ZONE_H

#include <glib.h>
#include <stdint.h>

constexpr int ZONE_TERMS = 4;

typedef struct place {
    int16_t bin[ZONE_TERMS]; /* not negative */
} place;

/* The bins from `low` to `high` of each term. An end at ZONE_OPEN either way is no limit. */
typedef struct zone {
    int low[ZONE_TERMS], high[ZONE_TERMS];
    uint64_t shots; /* within it, by weight; 0 if there is no such box */
} zone;
constexpr int ZONE_OPEN = 1 << 20;

/* For g_hash_table_unref. `broken` has a bit for each solver. */
[[nodiscard]] GHashTable *census_new(void);
void census_add(GHashTable *census, place at, uint64_t weight, uint64_t broken);

/* The box in one or two of the first `terms` that holds most shots and none that broke `solver`,
 * with each limit then drawn in by `margin` bins. */
zone zone_fit(GHashTable *census, size_t solver, int terms, int margin);

bool zone_holds(const zone *self, place at);

#endif
