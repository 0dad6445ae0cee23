/* A solver of your own as a plug-in: `range` in double, by Newton's method, for every model.
 *
 *     cc -O2 -shared -fPIC -I solvers examples/own-solver/plugin.c -lm -o mine.so
 *     dragbench worst --plugin mine.so --problem range
 */
#include <math.h>

#include "drag_plugin.h"

enum { NEWTON_ROUNDS = 6 };

/* For shots that start upwards from level ground or above it, with some drag. */
static void land(const drag_curve *curve, double height, double angle, double speed,
                 double *distance, double *time) {
    double k = curve->lambda, g = curve->fall;
    double lift = curve->gamma * speed * sin(angle) - curve->delta;
    double t = (lift + sqrt(lift * lift + 2 * g * height)) / g; /* as without drag */
    for (int round = 0; round < NEWTON_ROUNDS; round++) {
        double coast = -expm1(-k * t) / k;
        double y = height + lift * coast - g * (t - coast) / k;
        t -= y / (lift * exp(-k * t) - g * coast);
    }
    *distance = curve->gamma * speed * cos(angle) * -expm1(-k * t) / k;
    *time = t;
}

static void range(const drag_world *world, double tolerance, const drag_shots *shots) {
    (void)tolerance;
    const double *height = shots->input[0], *angle = shots->input[1], *speed = shots->input[2];
    double *distance = shots->result[0], *time = shots->result[1];
    for (size_t i = 0; i < shots->count; i++) {
        land(&world->curve, height[i], angle[i], speed[i], &distance[i], &time[i]);
        shots->status[0][i] = (uint8_t)world->status;
        shots->rounds[i] = NEWTON_ROUNDS;
    }
}

const drag_solver drag_plugin = {
    .version = DRAG_PLUGIN_VERSION,
    .name = "mine",
    .summary = "a fixed number of Newton rounds",
    .solve[DRAG_RANGE][DRAG_F64] = range,
};
