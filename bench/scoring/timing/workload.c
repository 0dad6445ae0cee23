#include "bench/scoring/timing/workload.h"

#include <string.h>

static size_t share_of_run(const workload *self, const world_run *run) {
    size_t all = self->shots->count;
    if (self->wanted == all)
        return run->count;
    return (run->first + run->count) * self->wanted / all - run->first * self->wanted / all;
}

static size_t number_size(const workload *self) {
    return self->shots->task.precision == DRAG_F32 ? sizeof(float) : sizeof(double);
}

static void advance(drag_shots *columns, size_t size) {
    for (int i = 0; i < DRAG_INPUTS; i++)
        columns->input[i] = (const char *)columns->input[i] + columns->count * size;
    for (int i = 0; i < DRAG_MAX_RESULTS; i++)
        columns->result[i] = (char *)columns->result[i] + columns->count * size;
    for (int i = 0; i < DRAG_MAX_ARCS; i++)
        columns->status[i] += columns->count;
    columns->rounds += columns->count;
}

void workload_throughput(void *load) {
    const workload *self = load;
    size_t size = number_size(self);
    for (size_t r = 0; r < self->shots->run_count; r++) {
        const world_run *run = &self->shots->runs[r];
        drag_shots columns = batch_columns(self->shots, run);
        for (size_t left = share_of_run(self, run); left > 0; left -= columns.count) {
            columns.count = MIN(left, self->per_call);
            self->solve(&run->world, self->tolerance, &columns);
            advance(&columns, size);
        }
    }
}

/* Always 0, but neither the compiler nor the processor can know. */
static volatile uint64_t opaque_zero;

/* Through a variable of the same size, since a wider load would stall behind a narrower store. */
static inline uint64_t load_bits(const void *from, size_t size) {
    uint32_t narrow = 0;
    uint64_t wide = 0;
    memcpy(size == sizeof narrow ? (void *)&narrow : (void *)&wide, from, size);
    return narrow | wide;
}

/* One shot a call. The bits of each answer pass through a mask of zeros into the next shot's
 * inputs, which leaves them unchanged, even after a NaN, and yet makes them wait. */
G_ALWAYS_INLINE static inline void solve_in_chain(const workload *self, size_t size) {
    const batch *shots = self->shots;
    size_t result_count = shots->task.problem->result_count;
    uint64_t mask = opaque_zero, carried = 0;
    double in[DRAG_INPUTS], out[DRAG_MAX_RESULTS] = {0};
    uint8_t status[DRAG_MAX_ARCS];
    int32_t rounds = 0;
    drag_shots one = {
        1, {in, in + 1, in + 2}, {out, out + 1, out + 2, out + 3}, {status, status + 1}, &rounds};
    for (const world_run *run = shots->runs; run < shots->runs + shots->run_count; run++) {
        size_t end = run->first + share_of_run(self, run);
        for (size_t shot = run->first; shot < end; shot++) {
            for (int i = 0; i < DRAG_INPUTS; i++) {
                uint64_t bits = load_bits((const char *)shots->input[i] + shot * size, size);
                bits |= carried & mask;
                memcpy(&in[i], &bits, size);
            }
            rounds = 0;
            self->solve(&run->world, self->tolerance, &one);
            carried = 0;
            for (size_t i = 0; i < result_count; i++)
                carried |= load_bits(&out[i], size);
        }
    }
}

void workload_latency(void *load) {
    if (number_size(load) == sizeof(float))
        solve_in_chain(load, sizeof(float));
    else
        solve_in_chain(load, sizeof(double));
}

void workload_prepare(void *shots) {
    const batch *self = shots;
    drag_world world;
    for (size_t r = 0; r < self->run_count; r++)
        drag_prepare(&world, &self->runs[r].world.settings);
}

double workload_answered(workload *self) {
    const batch *shots = self->shots;
    for (int arc = 0; arc < DRAG_MAX_ARCS; arc++)
        memset(shots->status[arc], DRAG_FAILED, shots->count);
    workload_throughput(self);
    size_t answered = 0;
    for (size_t i = 0; i < shots->count; i++)
        answered += shots->status[0][i] == DRAG_OK || shots->status[1][i] == DRAG_OK;
    return (double)answered / (double)self->wanted;
}
