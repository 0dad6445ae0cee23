/* A solver can be right in one call and wrong in another: past its buffer, in the tail of its
 * vector loop, or off a cache line. So shots are repeated in calls of other lengths. An echo that
 * gets the same bits needs no scoring, which keeps this cheap. */
#ifndef BENCH_SAMPLING_ECHO_H
#define BENCH_SAMPLING_ECHO_H

#include "bench/sampling/batch.h"

/* The capacity that a batch of so many shots needs for its echoes. */
size_t echo_capacity(size_t count);

/* Adds the echoes, which depend on the shots' indices alone, `first` being that of the first.
 * shot_of[row] is then the shot in each row. Unless `thorough`, it adds the light calls only. */
void echo_add(batch *shots, uint64_t first, bool thorough, uint32_t *shot_of);

#endif
