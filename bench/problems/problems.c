/* One descriptor for each problem. drag_plugin.h lists the same columns. */
#include <float.h>
#include <math.h>

#include "bench/io/words.h"
#include "bench/problems/problem.h"

#define BIT(name) INPUT_BIT(INPUT_##name)
#define ANGLES (BIT(ANGLE) | BIT(ANGLE_RAD))
#define XYZ(name) INPUT_##name, INPUT_##name + 1, INPUT_##name + 2
#define INPUTS(...) .input = {__VA_ARGS__}, .input_count = G_N_ELEMENTS(((input_id[]){__VA_ARGS__}))
#define RESULTS(...)                                                                               \
    .result = {__VA_ARGS__}, .result_count = G_N_ELEMENTS(((result[]){__VA_ARGS__}))
#define NUMBER(name, unit, arc) {name, unit, arc, false, 0}
#define ANGLE(name, arc) {name, "deg", arc, true, 0}
#define STEP_TIME(name, landings) {name, "s", 0, false, landings}

static bool gives(const point *shot, input_set any) {
    return point_given(shot) & any;
}

static bool is_nonzero(const point *shot, input_set any) {
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (any & INPUT_BIT(id) && fabs(shot->input[id]) > 0)
            return true;
    return false;
}

static const problem speed_problem = {
    DRAG_SPEED,
    "speed",
    "the launch speed that hits a target at a given angle",
    .by_default = true,
    INPUTS(INPUT_HEIGHT, INPUT_ANGLE_RAD, INPUT_DISTANCE),
    .usual_inputs = 3,
    .drawn = BIT(HEIGHT) | BIT(ANGLE) | BIT(DISTANCE),
    RESULTS(NUMBER("speed", "m/s", 0), NUMBER("time", "s", 0)),
    .arc_count = 1,
};

static const problem range_problem = {
    DRAG_RANGE,
    "range",
    "where and when a shot lands, on level ground or on a slope",
    .by_default = true,
    INPUTS(INPUT_HEIGHT, INPUT_ANGLE_RAD, INPUT_SPEED, INPUT_SLOPE_RAD),
    .usual_inputs = 3,
    .drawn = BIT(HEIGHT) | BIT(ANGLE) | BIT(SPEED),
    RESULTS(NUMBER("distance", "m", 0), STEP_TIME("time", 1U << DRAG_LAND_STEP)),
    .arc_count = 1,
};

static const problem angle_problem = {
    DRAG_ANGLE,
    "angle",
    "both launch angles that hit a target at a given speed",
    .by_default = true,
    INPUTS(INPUT_HEIGHT, INPUT_DISTANCE, INPUT_SPEED),
    .usual_inputs = 3,
    .drawn = BIT(HEIGHT) | BIT(DISTANCE) | BIT(SPEED),
    RESULTS(ANGLE("angle_low", 0), NUMBER("time_low", "s", 0), ANGLE("angle_high", 1),
            NUMBER("time_high", "s", 1)),
    .arc_count = 2,
    .arc_status = {"status_low", "status_high"},
};

static const char *target_objection(const point *shot) {
    bool is_body = is_nonzero(shot, BIT(TARGET_GRAVITY)) || gives(shot, BIT(TARGET_DRAG));
    return is_body && is_nonzero(shot, VECTOR_BITS(INPUT_TARGET_AX))
               ? "the target either accelerates or falls as a body; drop --target-ax to "
                 "--target-az, or drop --target-gravity and --target-drag"
               : nullptr;
}

static const char *sliding_objection(const point *shot) {
    if (shot->input[INPUT_GRAVITY] > 0)
        return "nothing comes to rest under gravity; add --gravity 0, or give a finite --time";
    if (is_nonzero(shot, VECTOR_BITS(INPUT_WIND_X)))
        return "nothing comes to rest in a wind; drop it, or give a finite --time";
    return is_nonzero(shot, VECTOR_BITS(INPUT_TARGET_VX) | VECTOR_BITS(INPUT_TARGET_AX) |
                                BIT(TARGET_GRAVITY))
               ? "a body can only rest at a fixed target; drop the target's motion, or give a "
                 "finite --time"
               : nullptr;
}

static double or_zero(const point *shot, input_id id) {
    return isnan(shot->input[id]) ? 0 : shot->input[id];
}

/* The barrel points at a target that keeps to that line, as the shot does at any speed. */
static bool hits_at_any_speed(const point *shot) {
    const double *given = shot->input, angle = given[INPUT_ANGLE_RAD];
    if (isnan(angle) ||
        is_nonzero(shot, VECTOR_BITS(INPUT_TARGET_VX) | VECTOR_BITS(INPUT_TARGET_AX) |
                             VECTOR_BITS(INPUT_SHOOTER_VX) | VECTOR_BITS(INPUT_WIND_X) |
                             BIT(DOWN_X) | BIT(DOWN_Z)) ||
        given[INPUT_DOWN_Y] > 0)
        return false;
    double across = hypot(or_zero(shot, INPUT_DISTANCE) + or_zero(shot, INPUT_TARGET_X),
                          or_zero(shot, INPUT_TARGET_Z));
    double up = or_zero(shot, INPUT_TARGET_Y) - or_zero(shot, INPUT_HEIGHT);
    double gravity = given[INPUT_GRAVITY], its_gravity = or_zero(shot, INPUT_TARGET_GRAVITY);
    bool falls_alike = its_gravity == gravity &&
                       (gravity == 0 || or_zero(shot, INPUT_TARGET_DRAG) == given[INPUT_DRAG]);
    if (across == 0 && angle >= M_PI_2 && gravity > its_gravity)
        return true; /* if not on its way up, then on its way down */
    return (across == 0 ? up != 0 : falls_alike) &&
           fabs(atan2(up, across) - angle) <= 4 * DBL_EPSILON;
}

static const char *velocity_objection(const point *shot) {
    int fixed_by = gives(shot, BIT(TIME)) + gives(shot, BIT(APEX)) + gives(shot, ANGLES);
    if (fixed_by == 0)
        return "`velocity` needs --time, --apex or --angle to fix the shot; add one";
    if (fixed_by > 1)
        return "each of time, apex and angle fixes the shot by itself; keep one";
    if (is_nonzero(shot, BIT(DISTANCE)) && is_nonzero(shot, BIT(TARGET_X)))
        return "both distance and target_x place the target; drop one";
    if (is_nonzero(shot, BIT(HEIGHT)) && is_nonzero(shot, BIT(TARGET_Y)))
        return "both height and target_y place the target; drop one";
    if (!gives(shot, BIT(DISTANCE) | BIT(APEX) | VECTOR_BITS(INPUT_TARGET_X)))
        return "`velocity` needs a target; add --distance, or --target-x, --target-y and "
               "--target-z";
    if (hits_at_any_speed(shot))
        return "at this angle every speed that is high enough hits, so it leaves the shot open; "
               "drop it, and add --time or --apex";
    const char *objection = target_objection(shot);
    return !objection && isinf(shot->input[INPUT_TIME]) ? sliding_objection(shot) : objection;
}

static const problem velocity_problem = {
    DRAG_VELOCITY,
    "velocity",
    "the launch velocity that reaches a target, by its time, its apex or its elevation",
    INPUTS(INPUT_HEIGHT, INPUT_DISTANCE, INPUT_TIME, INPUT_APEX, INPUT_ANGLE_RAD, XYZ(TARGET_X),
           XYZ(TARGET_VX), XYZ(SHOOTER_VX), XYZ(WIND_X), XYZ(DOWN_X), XYZ(TARGET_AX),
           INPUT_TARGET_GRAVITY, INPUT_TARGET_DRAG),
    .usual_inputs = 3,
    .optional = BIT(DISTANCE) | BIT(TIME) | ANGLES,
    .bracketed = BIT(TIME) | BIT(APEX) | BIT(ANGLE_RAD) | BIT(TARGET_DRAG),
    .instead_of_time = BIT(APEX) | ANGLES,
    .promised_at_zero = BIT(GRAVITY) | BIT(DISTANCE),
    .drawn = BIT(HEIGHT) | BIT(DISTANCE) | BIT(TIME),
    .drawn_unless = {[INPUT_HEIGHT] = BIT(TARGET_Y),
                     [INPUT_DISTANCE] = BIT(TARGET_X),
                     [INPUT_TIME] = BIT(APEX) | ANGLES},
    .objection = velocity_objection,
    RESULTS(NUMBER("vx", "m/s", 0), NUMBER("vy", "m/s", 0), NUMBER("speed", "m/s", 0),
            ANGLE("angle", 0), NUMBER("vz", "m/s", 0), NUMBER("time", "s", 0), ANGLE("heading", 0)),
    .reading_order = "speed angle heading time vx vy vz",
    .arc_count = 1,
};

static const char *position_objection(const point *shot) {
    bool has_speed = gives(shot, BIT(SPEED)), has_angle = gives(shot, ANGLES);
    bool has_parts = gives(shot, VECTOR_BITS(INPUT_VX0));
    if (has_parts && (has_speed || has_angle))
        return "the launch is given twice; drop speed and angle, or drop vx0, vy0 and vz0";
    if (!has_parts && has_speed != has_angle)
        return has_speed ? "`position` needs --angle beside the speed"
                         : "`position` needs --speed beside the angle";
    if (!has_parts && !has_speed)
        return "`position` needs --speed and --angle, or --vx0, --vy0 and --vz0; --vx0 0 drops "
               "a body from rest";
    if (gives(shot, BIT(TIME)) && gives(shot, BIT(STEP)))
        return "both time and step have a value; keep one";
    if (gives(shot, BIT(DISTANCE)) && gives(shot, BIT(TIME) | BIT(STEP)))
        return "distance fixes the moment, and so does time or step; keep one";
    return isinf(shot->input[INPUT_TIME])
               ? "time must be finite; drop it for the resting place and the terminal speed"
               : nullptr;
}

static const problem position_problem = {
    DRAG_POSITION,
    "position",
    "the body at a time, step or distance; its apex, resting place and terminal speed",
    INPUTS(INPUT_HEIGHT, INPUT_ANGLE_RAD, INPUT_SPEED, INPUT_TIME, INPUT_STEP, INPUT_DISTANCE,
           XYZ(X0), XYZ(VX0), XYZ(WIND_X), XYZ(DOWN_X)),
    .usual_inputs = 5,
    .optional = ANGLES | BIT(SPEED) | BIT(TIME) | BIT(DISTANCE),
    .bracketed = BIT(ANGLE_RAD) | BIT(SPEED) | BIT(TIME) | BIT(STEP) | BIT(DISTANCE),
    .instead_of_time = BIT(STEP) | BIT(DISTANCE),
    .promised_at_zero = BIT(GRAVITY) | BIT(SPEED) | BIT(DISTANCE),
    .drawn = BIT(HEIGHT) | BIT(ANGLE) | BIT(SPEED) | BIT(TIME),
    .drawn_unless = {[INPUT_HEIGHT] = BIT(Y0),
                     [INPUT_ANGLE] = VECTOR_BITS(INPUT_VX0),
                     [INPUT_SPEED] = VECTOR_BITS(INPUT_VX0),
                     [INPUT_TIME] = BIT(STEP) | BIT(DISTANCE)},
    .objection = position_objection,
    RESULTS(NUMBER("x", "m", 0), NUMBER("y", "m", 0), NUMBER("vx", "m/s", 0),
            NUMBER("vy", "m/s", 0), NUMBER("apex_x", "m", 0), NUMBER("apex_y", "m", 0),
            STEP_TIME("apex_time", ~(1U << DRAG_LAND_CURVE)), NUMBER("rest_x", "m", 0),
            NUMBER("rest_y", "m", 0), NUMBER("z", "m", 0), NUMBER("vz", "m/s", 0),
            NUMBER("time", "s", 0), NUMBER("terminal_speed", "m/s", 0), NUMBER("apex_z", "m", 0),
            NUMBER("rest_z", "m", 0)),
    .reading_order = "time x y z vx vy vz apex_time apex_x apex_y apex_z rest_x rest_y rest_z "
                     "terminal_speed",
    .may_lack_results = true,
    .arc_count = 1,
};

static const char *reach_objection(const point *shot) {
    return gives(shot, BIT(SPEED) | BIT(DISTANCE))
               ? nullptr
               : "`reach` needs --speed for the greatest range, or --distance for the least speed";
}

static const problem reach_problem = {
    DRAG_REACH,
    "reach",
    "the greatest range at a speed, and the least speed to a distance",
    INPUTS(INPUT_HEIGHT, INPUT_SPEED, INPUT_DISTANCE),
    .usual_inputs = 3,
    .optional = BIT(SPEED) | BIT(DISTANCE),
    .bracketed = BIT(SPEED) | BIT(DISTANCE),
    .drawn = BIT(HEIGHT) | BIT(SPEED) | BIT(DISTANCE),
    .drawn_unless = {[INPUT_SPEED] = BIT(DISTANCE), [INPUT_DISTANCE] = BIT(SPEED)},
    .objection = reach_objection,
    RESULTS(NUMBER("greatest_range", "m", 0), ANGLE("angle_greatest", 0),
            NUMBER("time_greatest", "s", 0), NUMBER("least_speed", "m/s", 1),
            ANGLE("angle_least", 1), NUMBER("time_least", "s", 1)),
    .arc_count = 2,
    .arc_status = {"status_greatest", "status_least"},
    .asks_for = {INPUT_SPEED, INPUT_DISTANCE},
};

static const char *intercept_objection(const point *shot) {
    return is_nonzero(shot, VECTOR_BITS(INPUT_TARGET_X) | BIT(BARREL))
               ? target_objection(shot)
               : "the target is at the muzzle; place it with --target-x, --target-y and --target-z";
}

#define HIT(suffix, arc)                                                                           \
    NUMBER("time" suffix, "s", arc), NUMBER("aim_x" suffix, nullptr, arc),                         \
        NUMBER("aim_y" suffix, nullptr, arc), NUMBER("aim_z" suffix, nullptr, arc),                \
        NUMBER("vx" suffix, "m/s", arc), NUMBER("vy" suffix, "m/s", arc),                          \
        NUMBER("vz" suffix, "m/s", arc)

static const problem intercept_problem = {
    DRAG_INTERCEPT,
    "intercept",
    "the earliest hit on a moving target in 3D, and the lob",
    INPUTS(INPUT_SPEED, XYZ(TARGET_X), XYZ(TARGET_VX), XYZ(SHOOTER_VX), XYZ(WIND_X), XYZ(DOWN_X),
           XYZ(TARGET_AX), INPUT_TARGET_GRAVITY, INPUT_TARGET_DRAG, INPUT_BARREL),
    .usual_inputs = 16,
    .bracketed = BIT(TARGET_DRAG),
    .promised_at_zero = BIT(GRAVITY),
    .drawn = BIT(SPEED) | VECTOR_BITS(INPUT_TARGET_X) | VECTOR_BITS(INPUT_TARGET_VX),
    .drawn_unless = {[INPUT_TARGET_X] = VECTOR_BITS(INPUT_TARGET_X),
                     [INPUT_TARGET_Y] = VECTOR_BITS(INPUT_TARGET_X),
                     [INPUT_TARGET_Z] = VECTOR_BITS(INPUT_TARGET_X),
                     [INPUT_TARGET_VX] = VECTOR_BITS(INPUT_TARGET_VX),
                     [INPUT_TARGET_VY] = VECTOR_BITS(INPUT_TARGET_VX),
                     [INPUT_TARGET_VZ] = VECTOR_BITS(INPUT_TARGET_VX)},
    .objection = intercept_objection,
    RESULTS(HIT("", 0), HIT("_lob", 1)),
    .arc_count = 2,
    .arc_status = {"status_direct", "status_lob"},
};

static const char *launch_objection(const point *shot) {
    bool has_speed = gives(shot, BIT(SPEED)), has_angle = gives(shot, ANGLES);
    bool has_vx = gives(shot, BIT(VX0)), has_vy = gives(shot, BIT(VY0));
    if ((has_speed && has_angle) || (has_vx && has_vy))
        return nullptr;
    const char *missing = has_vx ? "vy0" : has_speed ? "angle" : has_angle ? "speed" : "vx0";
    return interned("%s is missing; `simulate` needs --speed and --angle, or --vx0 and --vy0",
                    missing);
}

const problem simulated_launch = {
    .name = "simulate",
    INPUTS(INPUT_STEP, INPUT_HEIGHT, INPUT_ANGLE_RAD, INPUT_SPEED, INPUT_SLOPE_RAD, INPUT_X0,
           INPUT_Y0, INPUT_VX0, INPUT_VY0),
    .optional = BIT(SPEED) | BIT(ANGLE),
    .promised_at_zero = BIT(GRAVITY),
    .objection = launch_objection,
};

const problem *const problems[] = {
    [DRAG_SPEED] = &speed_problem,         [DRAG_RANGE] = &range_problem,
    [DRAG_ANGLE] = &angle_problem,         [DRAG_VELOCITY] = &velocity_problem,
    [DRAG_POSITION] = &position_problem,   [DRAG_REACH] = &reach_problem,
    [DRAG_INTERCEPT] = &intercept_problem, [DRAG_PROBLEM_COUNT] = nullptr,
};
