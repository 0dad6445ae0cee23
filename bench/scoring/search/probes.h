/* Where a search looks. Each point depends on the seed and its own index alone. */
#ifndef BENCH_SCORING_SEARCH_PROBES_H
#define BENCH_SCORING_SEARCH_PROBES_H

#include "bench/scoring/trial.h"

typedef struct probes {
    const trial *trial;
    point base; /* holds the inputs that are set */
    size_t count, world_count;
    uint64_t shots_per_world;
    input_id varied[INPUT_COUNT];                     /* the world's come first */
    uint64_t start[INPUT_COUNT], stride[INPUT_COUNT]; /* of each one's even sequence */
} probes;

probes probes_of(const trial *asked);

/* A low-discrepancy sequence, which leaves no gap along any input much wider than the mean. */
void probe_evenly(const probes *self, uint64_t first, size_t count, point *points);

/* First every corner, then points on edges, zeros, round numbers and singular flights. */
uint64_t probe_corner_count(const probes *self);
point probe_hard_spot(const probes *self, uint64_t index);

/* Moves a point by a step of any size, from the region's down to one float. Points with the same
 * `world_index` move to the same world. */
void probe_neighbour(const probes *self, uint64_t index, uint64_t world_index, point *moved);

/* For one varied input in f32: the floats of its span, in order. */
uint64_t probe_float_count(const probes *self);
void probe_floats(const probes *self, uint64_t first, size_t count, point *points);

/* Whether the shot lies in the region. */
bool probes_surround(const probes *self, const point *shot);

#endif
