#include "bench/problems/problems.h"

#include <glib.h>
#include <math.h>

#include "solvers/drag_aim.h"

#define REAL float
#define TYPED(name) name##f
#include "bench/problems/calls.inc"

#define REAL double
#define TYPED(name) name
#include "bench/problems/calls.inc"

const problem velocity_problem = {
    .name = "velocity",
    .summary = "the launch velocity that reaches a target after a given time",
    .input_count = 3,
    .input = {INPUT_HEIGHT, INPUT_DISTANCE, INPUT_TIME},
    .result_count = 4,
    .result = {{.name = "vx", .unit = "m/s"},
               {.name = "vy", .unit = "m/s"},
               {.name = "speed", .unit = "m/s"},
               {.name = "angle", .unit = "deg", .is_angle = true}},
    .arc_count = 1,
    .direct = {call_velocityf, call_velocity},
    .form = &aiming_velocity,
};

static const char *position_objection(const point *given) {
    bool both = !isnan(given->input[INPUT_TIME]) && !isnan(given->input[INPUT_STEP]);
    return both ? "both time and step have a value; keep one" : nullptr;
}

const problem position_problem = {
    .name = "position",
    .summary = "the body at a time or step, its apex, and where it rests if there is no gravity",
    .input_count = 5,
    .input = {INPUT_HEIGHT, INPUT_ANGLE_RAD, INPUT_SPEED, INPUT_TIME, INPUT_STEP},
    .optional = INPUT_BIT(INPUT_TIME),
    .objection = position_objection,
    .result_count = 9,
    .result = {{.name = "x", .unit = "m"},
               {.name = "y", .unit = "m"},
               {.name = "vx", .unit = "m/s"},
               {.name = "vy", .unit = "m/s"},
               {.name = "apex_x", .unit = "m"},
               {.name = "apex_y", .unit = "m"},
               {.name = "apex_time", .unit = "s"},
               {.name = "rest_x", .unit = "m"},
               {.name = "rest_y", .unit = "m"}},
    .arc_count = 1,
    .direct = {call_positionf, call_position},
    .form = &aiming_position,
    .takes_landing = true,
};

static const char *reach_objection(const point *given) {
    bool neither = isnan(given->input[INPUT_SPEED]) && isnan(given->input[INPUT_DISTANCE]);
    return neither
               ? "`reach` needs --speed for the greatest range, or --distance for the least speed"
               : nullptr;
}

const problem reach_problem = {
    .name = "reach",
    .summary = "the greatest range at a speed, and the least speed to a distance",
    .input_count = 3,
    .input = {INPUT_HEIGHT, INPUT_SPEED, INPUT_DISTANCE},
    .optional = INPUT_BIT(INPUT_SPEED) | INPUT_BIT(INPUT_DISTANCE),
    .objection = reach_objection,
    .result_count = 6,
    .result = {{.name = "greatest_range", .unit = "m"},
               {.name = "angle_greatest", .unit = "deg", .is_angle = true},
               {.name = "time_greatest", .unit = "s"},
               {.name = "least_speed", .unit = "m/s", .arc = 1},
               {.name = "angle_least", .unit = "deg", .arc = 1, .is_angle = true},
               {.name = "time_least", .unit = "s", .arc = 1}},
    .arc_count = 2,
    .arc_status = {"status_greatest", "status_least"},
    .direct = {call_reachf, call_reach},
    .form = &aiming_reach,
};

static const char *intercept_objection(const point *given) {
    for (input_id id = INPUT_TARGET_X; id <= INPUT_TARGET_Z; id++)
        if (fabs(given->input[id]) > 0)
            return nullptr;
    return "the target is at the muzzle; place it with --target-x, --target-y and --target-z";
}

/* clang-format off */
#define XYZ(x) (x), (x) + 1, (x) + 2
#define HIT_RESULTS(suffix, index)                                                                 \
    {"time" suffix, "s", index, false},                                                            \
    {"aim_x" suffix, nullptr, index, false},                                                          \
    {"aim_y" suffix, nullptr, index, false},                                                          \
    {"aim_z" suffix, nullptr, index, false},                                                          \
    {"vx" suffix, "m/s", index, false},                                                            \
    {"vy" suffix, "m/s", index, false},                                                            \
    {"vz" suffix, "m/s", index, false}
/* clang-format on */

const problem intercept_problem = {
    .name = "intercept",
    .summary = "the earliest hit on a moving target in 3D, and the lob",
    .input_count = 16,
    .input = {INPUT_SPEED, XYZ(INPUT_TARGET_X), XYZ(INPUT_TARGET_VX), XYZ(INPUT_SHOOTER_VX),
              XYZ(INPUT_WIND_X), XYZ(INPUT_DOWN_X)},
    .objection = intercept_objection,
    .result_count = 14,
    .result = {HIT_RESULTS("", 0), HIT_RESULTS("_lob", 1)},
    .arc_count = 2,
    .arc_status = {"status_direct", "status_lob"},
    .direct = {call_interceptf, call_intercept},
    .form = &aiming_intercept,
};
