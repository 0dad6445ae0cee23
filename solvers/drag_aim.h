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

/* Arrays with one element for each shot. Any but `status` may be NULL. */
typedef struct drag_arc_arrays {
    uint8_t *status;
    double *angle, *time;
} drag_arc_arrays;

typedef struct drag_arc_arraysf {
    uint8_t *status;
    float *angle, *time;
} drag_arc_arraysf;

/* drag_angle for arrays of any length and alignment, bit for bit. An output may be an input. */
DRAG_API void drag_angle_batch(const drag_world *world, size_t count, const double *height,
                               const double *distance, const double *speed,
                               const drag_arc_arrays *low, const drag_arc_arrays *high);
DRAG_API void drag_angle_batchf(const drag_world *world, size_t count, const float *height,
                                const float *distance, const float *speed,
                                const drag_arc_arraysf *low, const drag_arc_arraysf *high);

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

/* Where drag, or sleep, brings the body to rest. DRAG_UNREACHABLE if it never stops. */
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

/* A free body in space. Any member may be left zero, so start from an initialiser. */
typedef struct drag_launch {
    drag_vector position, velocity;
    drag_vector wind; /* drag acts on the velocity relative to this */
    drag_vector down; /* the direction of gravity; zero means -y */
    double reserved[4];
} drag_launch;

typedef struct drag_launchf {
    drag_vectorf position, velocity, wind, down;
    float reserved[4];
} drag_launchf;

typedef struct drag_body {
    double time;
    drag_vector position, velocity;
} drag_body;

typedef struct drag_bodyf {
    float time;
    drag_vectorf position, velocity;
} drag_bodyf;

/* As drag_position and drag_position_at_step. */
DRAG_API drag_status drag_body_at_time(const drag_world *world, const drag_launch *launch,
                                       double time, drag_body *body);
DRAG_API drag_status drag_body_at_timef(const drag_world *world, const drag_launchf *launch,
                                        float time, drag_bodyf *body);
DRAG_API drag_status drag_body_at_step(const drag_world *world, const drag_launch *launch,
                                       int64_t step, drag_body *body);
DRAG_API drag_status drag_body_at_stepf(const drag_world *world, const drag_launchf *launch,
                                        int64_t step, drag_bodyf *body);

/* When it is first `distance` >= 0 from its start, measured at right angles to `down`. */
DRAG_API drag_status drag_body_at_distance(const drag_world *world, const drag_launch *launch,
                                           double distance, drag_body *body);
DRAG_API drag_status drag_body_at_distancef(const drag_world *world, const drag_launchf *launch,
                                            float distance, drag_bodyf *body);

/* As drag_apex and drag_rest. A body that only tends to rest gets there at an infinite time. */
DRAG_API drag_status drag_body_at_apex(const drag_world *world, const drag_launch *launch,
                                       drag_body *body);
DRAG_API drag_status drag_body_at_apexf(const drag_world *world, const drag_launchf *launch,
                                        drag_bodyf *body);
DRAG_API drag_status drag_body_at_rest(const drag_world *world, const drag_launch *launch,
                                       drag_body *body);
DRAG_API drag_status drag_body_at_restf(const drag_world *world, const drag_launchf *launch,
                                        drag_bodyf *body);

/* The speed through the air that every body tends to. DRAG_UNREACHABLE with no drag. */
DRAG_API drag_status drag_terminal_speed(const drag_world *world, double *speed);
DRAG_API drag_status drag_terminal_speedf(const drag_world *world, float *speed);

/* A shot whose speed is free. The last three describe it relative to the shooter. */
typedef struct drag_throw {
    double time;
    drag_vector velocity; /* what to give the body */
    double speed;
    double angle;   /* the elevation against `down` */
    double heading; /* from +x towards +z */
} drag_throw;

typedef struct drag_throwf {
    float time;
    drag_vectorf velocity;
    float speed, angle, heading;
} drag_throwf;

/* These take an encounter whose `speed` and `barrel` are 0, and whose target may be at the muzzle.
 *
 * The throw that arrives after `time` > 0. With INFINITY it slides to rest at a fixed target. */
DRAG_API drag_status drag_throw_by_time(const drag_world *world, const drag_encounter *encounter,
                                        double time, drag_throw *thrown);
DRAG_API drag_status drag_throw_by_timef(const drag_world *world, const drag_encounterf *encounter,
                                         float time, drag_throwf *thrown);

/* The throw that rises `apex` > 0 above the muzzle, as drag_apex measures it, and then hits. */
DRAG_API drag_status drag_throw_by_apex(const drag_world *world, const drag_encounter *encounter,
                                        double apex, drag_throw *thrown);
DRAG_API drag_status drag_throw_by_apexf(const drag_world *world, const drag_encounterf *encounter,
                                         float apex, drag_throwf *thrown);

/* The earliest hit from a barrel whose elevation is fixed. |angle| <= pi/2. */
DRAG_API drag_status drag_throw_by_angle(const drag_world *world, const drag_encounter *encounter,
                                         double angle, drag_throw *thrown);
DRAG_API drag_status drag_throw_by_anglef(const drag_world *world, const drag_encounterf *encounter,
                                          float angle, drag_throwf *thrown);

/* An array for each member of drag_encounter, and for each of a vector's x, y and z. NULL stands
 * for zeros. `target_drag` differs: NULL or NaN is no drag at all, and any number is a setting. */
typedef struct drag_encounter_arrays {
    const double *speed, *target[3], *target_velocity[3], *shooter_velocity[3], *wind[3], *down[3];
    const double *target_acceleration[3], *target_gravity, *target_drag, *barrel;
    const double *reserved[10]; /* NULL */
} drag_encounter_arrays;

typedef struct drag_encounter_arraysf {
    const float *speed, *target[3], *target_velocity[3], *shooter_velocity[3], *wind[3], *down[3];
    const float *target_acceleration[3], *target_gravity, *target_drag, *barrel;
    const float *reserved[10];
} drag_encounter_arraysf;

/* Any but `status` may be NULL. */
typedef struct drag_hit_arrays {
    uint8_t *status;
    double *time, *aim[3], *velocity[3];
} drag_hit_arrays;

typedef struct drag_hit_arraysf {
    uint8_t *status;
    float *time, *aim[3], *velocity[3];
} drag_hit_arraysf;

/* drag_intercept for arrays of any length and alignment, bit for bit. An output may be an input. */
DRAG_API void drag_intercept_batch(const drag_world *world, size_t count,
                                   const drag_encounter_arrays *encounters,
                                   const drag_hit_arrays *direct, const drag_hit_arrays *lob);
DRAG_API void drag_intercept_batchf(const drag_world *world, size_t count,
                                    const drag_encounter_arraysf *encounters,
                                    const drag_hit_arraysf *direct, const drag_hit_arraysf *lob);

#ifdef __cplusplus
}
#endif

#endif
