/* Regions of inputs, and the points that a seed draws from them. */
#ifndef BENCH_SAMPLING_REGION_H
#define BENCH_SAMPLING_REGION_H

#include <math.h>

#include "bench/problems/task.h"

constexpr int SHOTS_PER_WORLD = 16;

typedef struct region {
    const char *name;       /* nullptr unless a study file names it */
    input_set given;        /* set or varied */
    span span[INPUT_COUNT]; /* a set input has low == high */
    bool is_format_1;       /* from a stored file of that format, in which an open height is 0 */
} region;

/* `self` cut down to the problem's inputs, with ordinary game shots for those left open. */
region region_for(const region *self, const task *asked);

/* Why the inputs of a region from region_for make no shots together, or nullptr. */
const char *region_objection(const region *self, const task *asked);

/* With the gravity, step and height that it leaves to the task's defaults set. */
region region_in_full(const region *self, const task *asked);

/* All of that in words, with the task's keys: "gravity=9.81 drag=1 dt=0.02 speed=5:100 ...". The
 * text is interned. */
const char *region_text(const region *self, const task *asked);

bool region_varies(const region *self, input_id id);
input_set region_varied(const region *self);

/* The point with every given input at the low end of its span. */
point region_corner(const region *self);

/* The value at a share in [0, 1] of the way along a span. Both forms give the ends exactly, and
 * neither can overflow. */
static inline double span_at(span self, double share) {
    double value =
        self.log ? copysign(pow(fabs(self.low), 1 - share), self.low) * pow(fabs(self.high), share)
                 : (1 - share) * self.low + share * self.high;
    return CLAMP(value, self.low, self.high);
}

/* The reverse. */
double span_share(span self, double value);

/* Which of `bins` equal parts of the span holds the value. */
size_t span_bin(span self, double value, size_t bins);

/* Reads NAME=LO:HI[:log]. */
input_id span_read(const char *text, span *read, origin where);

/* The reverse, as "speed=1:100:log", or "drag=1" for a set input. The text is interned. */
const char *span_text(input_id id, span self);

typedef struct sampler {
    region region; /* from region_for */
    uint64_t seed;
    uint64_t shots_per_world; /* counts as 1 if only the world's inputs vary */
} sampler;

/* Points first, first + 1, ...: each depends on the seed and its own index alone. */
void sampler_draw(const sampler *self, uint64_t first, size_t count, point *points);

/* The number in [0, 1) behind those points: one for each seed, stream and index. */
double random_share(uint64_t seed, uint64_t stream, uint64_t index);

#endif
