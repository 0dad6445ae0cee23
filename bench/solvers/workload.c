#include "bench/solvers/workload.h"

#include <string.h>

size_t workload_share(const workload *self, const call *run) {
    size_t first = MIN(run->first, self->among), end = MIN(run->first + run->count, self->among);
    if (self->wanted == self->among)
        return end - first;
    return end * self->wanted / self->among - first * self->wanted / self->among;
}

static void solve_in_calls(const workload *self, const batch *shots, drag_solve *solve) {
    drag_shots part = {};
    for (size_t i = 0; i < shots->worlds->len && batch_call(shots, i)->first < self->among; i++) {
        const call *run = batch_call(shots, i);
        const drag_world *world = batch_world(shots, run);
        size_t end = run->first + workload_share(self, run);
        for (size_t first = run->first; first < end; first += self->per_call) {
            batch_slice(shots, first, MIN(end - first, self->per_call), &part);
            solve(world, self->tolerance, &part);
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

/* The bits of each answer pass through a mask of zeros into the next shot's inputs, which leaves
 * them unchanged, even after a NaN, and yet makes them wait. */
G_ALWAYS_INLINE static inline void solve_in_chain(const workload *self, const batch *shots,
                                                  drag_solve *solve, size_t size) {
    uint64_t mask = opaque_zero, carried = 0, in[DRAG_INPUT_ROOM];
    drag_shots one = {};
    for (size_t r = 0; r < shots->worlds->len && batch_call(shots, r)->first < self->among; r++) {
        const call *run = batch_call(shots, r);
        size_t end = run->first + workload_share(self, run);
        for (size_t shot = run->first; shot < end; shot++) {
            batch_slice(shots, shot, 1, &one);
            for (uint32_t left = shots->present; left; left &= left - 1) {
                int i = __builtin_ctz(left);
                uint64_t bits = load_bits(one.input[i], size) | (carried & mask);
                one.input[i] = memcpy(&in[i], &bits, size);
            }
            solve(batch_world(shots, run), self->tolerance, &one);
            carried = 0;
            for (size_t i = 0; one.result[i]; i++)
                carried |= load_bits(one.result[i], size);
        }
    }
}

static void run_pass(const workload *self, const batch *shots, drag_solve *solve) {
    if (self->kind == WORKLOAD_THROUGHPUT)
        solve_in_calls(self, shots, solve);
    else if (shots->width == sizeof(float))
        solve_in_chain(self, shots, solve, sizeof(float));
    else
        solve_in_chain(self, shots, solve, sizeof(double));
}

#ifdef __x86_64__
[[gnu::target("avx")]] static void clear_upper_halves(void) {
    __builtin_ia32_vzeroupper();
}
#endif

/* Vector registers that one solver left dirty would halve the speed of the next one's SSE code. */
static void clean_registers(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx"))
        clear_upper_halves();
#endif
}

/* Under `ulimit -t`, Linux moves a process's clock only at its ticks, or when a thread's is read.
 */
static struct timespec read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    if (clock != CLOCK_THREAD_CPUTIME_ID)
        clock_gettime(clock, &now);
    return now;
}

double workload_time(const workload *self, batch *shots, drag_solve *solve, clockid_t clock) {
    if (self->passes > 1) /* a pass so short would show what other solvers did to the caches */
        run_pass(self, shots, solve);
    batch_reset(shots, shots->count);
    clean_registers();
    struct timespec start = read_clock(clock);
    for (uint64_t pass = 0; pass < self->passes; pass++)
        run_pass(self, shots, solve);
    struct timespec end = read_clock(clock);
    return (double)(end.tv_sec - start.tv_sec) + 1e-9 * (double)(end.tv_nsec - start.tv_nsec);
}
