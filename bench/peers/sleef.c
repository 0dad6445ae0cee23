/* The closed form in vectors, on SLEEF's sine, cosine and exponential. */
#include "solvers/math/lanes.h"
#include "solvers/model/applies.h"
#include "solvers/model/flight.h"
#include "solvers/stable/branch_f32.h"
#include "solvers/stable/careful.h"

/* Shots are taken through each function a block at a time, since a call spills every register. */
static constexpr size_t BLOCK = 128;

#define LANE_FILE "bench/peers/sleef.inc"
#include "solvers/math/instances.inc"

#define ENTRY(name, problem, bits)                                                                 \
    static void name(const drag_world *world, double, const drag_shots *shots) {                   \
        ALL_LANES(world->settings.isa, solve_f##bits)(world, problem, shots);                      \
    }

ENTRY(speeds_f32, DRAG_SPEED, 32)
ENTRY(speeds_f64, DRAG_SPEED, 64)
ENTRY(ranges_f32, DRAG_RANGE, 32)
ENTRY(ranges_f64, DRAG_RANGE, 64)

const drag_solver drag_plugin = {
    .version = DRAG_PLUGIN_VERSION,
    .name = "sleef",
    .summary = "closed form in vectors, on SLEEF's functions",
    .solve = {[DRAG_SPEED] = {speeds_f32, speeds_f64}, [DRAG_RANGE] = {ranges_f32, ranges_f64}},
    .is_batch = 1,
};
