/* libdrag's aiming problems. The conventions are those of drag.h: the muzzle is at (0, height), a
 * target at (distance, 0), and results are NaN unless their status is DRAG_OK. */
#ifndef DRAG_AIM_H
#define DRAG_AIM_H

#include "drag.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct drag_arc {
    drag_status status;
    double angle, time;
} drag_arc;

typedef struct drag_arcf {
    drag_status status;
    float angle, time;
} drag_arcf;

/* The earliest and the latest hit on a target `distance` > 0 away. DRAG_OK if either arc is.
 * Like the next two, it needs a world with gravity that lands on the curve. */
DRAG_API drag_status drag_angle(const drag_world *world, double height, double distance,
                                double speed, drag_arc *low, drag_arc *high);
DRAG_API drag_status drag_anglef(const drag_world *world, float height, float distance, float speed,
                                 drag_arcf *low, drag_arcf *high);

/* The farthest that `speed` carries, and that shot's angle and time. */
DRAG_API drag_status drag_greatest_range(const drag_world *world, double height, double speed,
                                         double *distance, double *angle, double *time);
DRAG_API drag_status drag_greatest_rangef(const drag_world *world, float height, float speed,
                                          float *distance, float *angle, float *time);

/* The slowest shot that hits a target `distance` > 0 away. */
DRAG_API drag_status drag_least_speed(const drag_world *world, double height, double distance,
                                      double *speed, double *angle, double *time);
DRAG_API drag_status drag_least_speedf(const drag_world *world, float height, float distance,
                                       float *speed, float *angle, float *time);

/* The launch velocity that reaches the target after `time` > 0. */
DRAG_API drag_status drag_velocity(const drag_world *world, double height, double distance,
                                   double time, double *vx, double *vy);
DRAG_API drag_status drag_velocityf(const drag_world *world, float height, float distance,
                                    float time, float *vx, float *vy);

/* A body in free flight, with no ground. The velocity is the one that the engine reports. */
typedef struct drag_state {
    double x, y, vx, vy;
} drag_state;

typedef struct drag_statef {
    float x, y, vx, vy;
} drag_statef;

/* The body after `time` >= 0, or after `step` >= 0 of the engine's steps. */
DRAG_API drag_status drag_position(const drag_world *world, drag_state start, double time,
                                   drag_state *state);
DRAG_API drag_status drag_positionf(const drag_world *world, drag_statef start, float time,
                                    drag_statef *state);
DRAG_API drag_status drag_position_at_step(const drag_world *world, drag_state start, int64_t step,
                                           drag_state *state);
DRAG_API drag_status drag_position_at_stepf(const drag_world *world, drag_statef start,
                                            int64_t step, drag_statef *state);

/* points[i] is the body after i*interval. The status is that of the first point to go wrong, if
 * any does; the points before it are good. */
DRAG_API drag_status drag_path(const drag_world *world, drag_state start, double interval,
                               size_t count, drag_state *points);
DRAG_API drag_status drag_pathf(const drag_world *world, drag_statef start, float interval,
                                size_t count, drag_statef *points);

/* The highest point: of the curve, or of the steps if the world lands by chord or by step. */
DRAG_API drag_status drag_apex(const drag_world *world, drag_state start, drag_state *state,
                               double *time);
DRAG_API drag_status drag_apexf(const drag_world *world, drag_statef start, drag_statef *state,
                                float *time);

/* Where drag brings the body to rest. DRAG_UNREACHABLE under gravity, or with no drag. */
DRAG_API drag_status drag_rest(const drag_world *world, drag_state start, drag_state *state);
DRAG_API drag_status drag_restf(const drag_world *world, drag_statef start, drag_statef *state);

typedef struct drag_vector {
    double x, y, z;
} drag_vector;

typedef struct drag_vectorf {
    float x, y, z;
} drag_vectorf;

/* Any member after the first two may be left zero, so start from an initialiser. */
typedef struct drag_encounter {
    double speed;       /* relative to the shooter */
    drag_vector target; /* at launch, from the barrel's pivot */
    drag_vector target_velocity;
    drag_vector shooter_velocity; /* the shot inherits it */
    drag_vector wind;             /* drag acts on the velocity relative to this */
    drag_vector down;             /* the direction of the world's gravity; zero means -y */

    /* The target accelerates evenly, or else it is a body under the world's step rule, wind and
     * `down`, with a gravity and a drag setting of its own. It has no cap and does not sleep. */
    drag_vector target_acceleration;
    double target_gravity, target_drag;

    double barrel; /* the shot starts this far from the pivot, along its aim */

    /* A target_drag of 0 means no drag at all. Set this to have it read as the setting 0, which is
     * not the same in a model that adds damping of its own. */
    int target_has_drag;
    double reserved[8]; /* zero */
} drag_encounter;

typedef struct drag_encounterf {
    float speed;
    drag_vectorf target, target_velocity, shooter_velocity, wind, down, target_acceleration;
    float target_gravity, target_drag, barrel;
    int target_has_drag;
    float reserved[8];
} drag_encounterf;

typedef struct drag_hit {
    drag_status status;
    double time;
    drag_vector aim;      /* the barrel's direction, of length 1 */
    drag_vector velocity; /* shooter_velocity + speed*aim: what to give the body */
} drag_hit;

typedef struct drag_hitf {
    drag_status status;
    float time;
    drag_vectorf aim, velocity;
} drag_hitf;

/* The earliest and the latest hit, which are the same if there is only one. DRAG_OK if either is.
 */
DRAG_API drag_status drag_intercept(const drag_world *world, const drag_encounter *encounter,
                                    drag_hit *direct, drag_hit *lob);
DRAG_API drag_status drag_interceptf(const drag_world *world, const drag_encounterf *encounter,
                                     drag_hitf *direct, drag_hitf *lob);

#ifdef __cplusplus
}
#endif

#endif
