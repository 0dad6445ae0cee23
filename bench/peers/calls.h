/* The calls that `make function-speed` times, on ordinary shots in `physx` with drag 0.27. */
#ifndef BENCH_PEERS_CALLS_H
#define BENCH_PEERS_CALLS_H

#include "bench/scoring/timing/stopwatch.h"
#include "solvers/drag_plugin.h"

typedef struct timed_call {
    const char *name;
    void (*run[DRAG_PRECISION_COUNT])(void *);
} timed_call;

static constexpr int CALL_SHOTS = 16384;

/* Draws the shots. The peers and the other compiler's libdrag lie below the build `folder`, and
 * each is opened when a call first needs it. The list ends with a null name. */
const timed_call *calls_prepare(const char *folder, drag_isa isa);

#endif
