/* The state of one search, and how it scores points and keeps the best. */
#ifndef BENCH_SCORING_SEARCH_HUNT_H
#define BENCH_SCORING_SEARCH_HUNT_H

#include "bench/scoring/search/probes.h"
#include "bench/scoring/search/search.h"

constexpr int LEADERS = 8;
constexpr int MOST_CLIMBERS = SEARCHED_METRICS * LEADERS;

typedef struct candidate {
    double value;
    uint64_t index;
    point given;
} candidate;

typedef struct hunt {
    const trial *trial;
    const solver *who;
    probes probes;
    uint64_t next_index;
    summary confirmed;                              /* all that the reference has scored */
    uint64_t total_rounds, verdicts[VERDICT_COUNT]; /* of all points, screened ones too */
    candidate leaders[SEARCHED_METRICS][LEADERS]; /* best first; a value of -1 is an empty place */
    score bar; /* the figures that a point must beat to become one */

    /* While climbing: climber i seeks metric i % SEARCHED_METRICS, and has `neighbours` neighbours.
     */
    candidate parents[MOST_CLIMBERS], climbers[MOST_CLIMBERS];
    uint64_t neighbours;

    const point *listed; /* the points that draw_listed gives */
} hunt;

typedef void point_source(const hunt *self, uint64_t first, size_t count, point *points);

/* Scores `count` points on every core. Unless `screened`, the reference takes them all. */
void hunt_try(hunt *self, point_source *draw, uint64_t count, bool screened);

/* Puts a point among `places` that are ranked best first, if it earns one. */
void candidates_offer(candidate *ranked, size_t places, double value, uint64_t index,
                      const point *given);

#endif
