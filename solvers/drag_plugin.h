/* How dragbench calls a solver, built in or not. A plug-in is a shared library that defines
 *
 *     const drag_solver drag_plugin = {.version = DRAG_PLUGIN_VERSION, .name = "mine", ...};
 */
#ifndef DRAG_PLUGIN_H
#define DRAG_PLUGIN_H

#include "drag.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Changes when a plug-in must be built again. Members that take spare room do not change it. */
#define DRAG_PLUGIN_VERSION 2

typedef enum drag_precision { DRAG_F32, DRAG_F64, DRAG_PRECISION_COUNT } drag_precision;

/* Inputs -> results, with `|` between arcs. xyz(p) is three columns, and [p] is NaN where a shot
 * does not give it. */
typedef enum drag_problem {
    DRAG_SPEED, /* height, angle, distance -> speed, time */
    DRAG_RANGE, /* height, angle, speed, slope -> distance, time */
    DRAG_ANGLE, /* height, distance, speed -> angle_low, time_low | angle_high, time_high */
    /* height, distance, [time], [apex], [angle], xyz(target), xyz(target_v), xyz(shooter_v),
     * xyz(wind), xyz(down), xyz(target_a), target_gravity, [target_drag]
     * -> vx, vy, speed, angle, vz, time, heading */
    DRAG_VELOCITY,
    /* height, [angle], [speed], [time], [step], [distance], xyz(x0), xyz(v0), xyz(wind), xyz(down)
     * -> x, y, vx, vy, apex_x, apex_y, apex_time, rest_x, rest_y, z, vz, time, terminal_speed,
     * apex_z, rest_z */
    DRAG_POSITION,
    /* height, [speed], [distance] -> greatest range, angle, time | least speed, angle, time */
    DRAG_REACH,
    /* speed, xyz(target), xyz(target_v), xyz(shooter_v), xyz(wind), xyz(down), xyz(target_a),
     * target_gravity, [target_drag], barrel -> time, xyz(aim), xyz(v) | the same for the lob */
    DRAG_INTERCEPT,
    DRAG_PROBLEM_COUNT
} drag_problem;

/* An arc is one flight that answers the problem: a status, a value and a time. */
enum { DRAG_INPUTS = 3, DRAG_MAX_ARCS = 2, DRAG_MAX_RESULTS = 2 * DRAG_MAX_ARCS };

/* The lengths of the arrays below, which leave room to grow. */
enum { DRAG_INPUT_ROOM = 32, DRAG_RESULT_ROOM = 24, DRAG_STATUS_ROOM = 4, DRAG_PROBLEM_ROOM = 16 };

/* Columns of `count` floats or doubles, in the order listed in drag_problem. The first three inputs
 * of `speed`, `range` and `angle` are always there. Any other may be NULL: no shot gives it, so it
 * is NaN if it stands in brackets and otherwise 0. */
typedef struct drag_shots {
    size_t count;
    const void *input[DRAG_INPUT_ROOM];
    void *result[DRAG_RESULT_ROOM];
    uint8_t *status[DRAG_STATUS_ROOM]; /* for each arc, a drag_status for each shot */
    int32_t *rounds;                   /* arrives zeroed; iterative methods fill it in */
} drag_shots;

/* May be called from several threads at once. */
typedef void drag_solve(const drag_world *world, double tolerance, const drag_shots *shots);

typedef struct drag_solver {
    int version;
    const char *name;
    const char *summary;
    drag_solve *solve[DRAG_PROBLEM_ROOM][DRAG_PRECISION_COUNT]; /* NULL where it has no answer */
    const char *tolerance_unit;                                 /* NULL if it takes none */
    double tolerance[DRAG_PRECISION_COUNT];                     /* the defaults */
    double max_scaled_error[DRAG_PROBLEM_ROOM]; /* its promise; 0 if it makes none */
    int is_batch;                               /* nonzero if it is made for many shots a call */
    uint64_t spare[8];
} drag_solver;

/* libdrag's own solvers, ending in NULL. */
DRAG_API const drag_solver *const *drag_solvers(void);

/* What a plug-in defines. */
DRAG_API extern const drag_solver drag_plugin;

#ifdef __cplusplus
}
#endif

#endif
