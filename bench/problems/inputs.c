#include "bench/problems/inputs.h"

#include <math.h>

#include "bench/io/words.h"
#include "reports/number.h"

/* clang-format off */
#define COMPONENT(name, unit, help, stream, low, high)                                             \
    {name, unit, help, stream, .ordinary = {low, high, false}, .promised = {1e-3, 1e7, true},      \
     .promised_at_zero = true}
#define VECTOR(x, prefix, suffix, unit, help, stream, size)                                        \
    [x] = COMPONENT(prefix "x" suffix, unit, help, stream, -(size), size),                         \
    [(x) + 1] = COMPONENT(prefix "y" suffix, unit, "its y", (stream) + 1, -(size), size),          \
    [(x) + 2] = COMPONENT(prefix "z" suffix, unit, "its z", (stream) + 2, -(size), size)

static const char NO_MINUS[] = "it is a magnitude, so drop the minus sign that engines give it";

const input inputs[INPUT_COUNT] = {
    [INPUT_GRAVITY] = {"gravity", "m/s^2", "strength of gravity; by default the model's own", 0,
        .fallback = (double)NAN, .sign = NOT_NEGATIVE, .remedy = NO_MINUS,
        .promised = {1e-2, 1e4, true}},
    [INPUT_DRAG] = {"drag", "1/s", "the engine's damping as the game shows it, or the drag coefficient", 1,
        .required = true, .sign = NOT_NEGATIVE,
        .remedy = "negative drag, which speeds a body up, is not modelled. Give the engine's damping "
                  "setting, or 0 for no drag",
        .ordinary = {0.01, 3, true}, .promised = {1e-12, 1e3, true}, .promised_at_zero = true},
    [INPUT_MASS] = {"mass", "kg", "divides drag in `continuous` and `mujoco`; the rest ignore it", 2,
        .fallback = 1, .sign = POSITIVE},
    [INPUT_DT] = {"dt", "s", "the fixed step; by default the model's own", 3,
        .fallback = (double)NAN, .sign = POSITIVE,
        .remedy = "give the engine's fixed step, such as 0.02, or use the model `continuous` for "
                  "motion without steps",
        .promised = {1e-4, 1, true}},
    [INPUT_MAX_SPEED] = {"max_speed", "m/s",
        "speed cap; by default the engine's, and inf lifts it", 4,
        .fallback = (double)NAN, .sign = POSITIVE, .largest = (double)INFINITY,
        .remedy = "give inf to lift the cap, or leave it out for the engine's own"},
    [INPUT_HEIGHT] = {"height", "m", "of the muzzle above the target", 5,
        .ordinary = {0, 10, false}, .promised = {1e-3, 1e6, true}, .promised_at_zero = true},
    [INPUT_SPEED] = {"speed", "m/s", "at launch", 6,
        .required = true, .sign = NOT_NEGATIVE,
        .remedy = "it is a magnitude, and the angle gives the direction",
        .ordinary = {5, 100, false}, .promised = {1e-3, 1e7, true}},
    [INPUT_DISTANCE] = {"distance", "m", "to the target, along the ground", 7,
        .required = true, .sign = NOT_NEGATIVE,
        .remedy = "measure it in the direction of the shot",
        .ordinary = {2, 100, false}, .promised = {1e-3, 1e7, true}},
    [INPUT_ANGLE] = {"angle", "deg", "above the horizontal", 8,
        .required = true, .is_degrees = true, .largest = 90,
        .remedy = "it is in degrees above the horizontal", .ordinary = {5, 85, false}},
    [INPUT_ANGLE_RAD] = {"angle_rad", "rad", "the same in radians", 9,
        .fallback = (double)NAN, .largest = M_PI_2,
        .remedy = "it is in radians; `angle` takes degrees",
        .promised = {1e-9, M_PI_2, true}, .promised_at_zero = true},
    [INPUT_TIME] = {"time", "s", "since launch; inf in `velocity` slides to rest", 10,
        .required = true, .sign = NOT_NEGATIVE, .largest = (double)INFINITY,
        .remedy = "count it from the launch",
        .ordinary = {0.1, 5, false}, .promised = {1e-4, 1e5, true}, .promised_at_zero = true},
    [INPUT_STEP] = {"step", "",
        "steps since launch: where `simulate` stops, or the moment of `position`", 11,
        .fallback = (double)NAN, .sign = NOT_NEGATIVE, .whole = true, .largest = 1e15,
        .remedy = "`time` takes any moment", .ordinary = {1, 300, false}},
    VECTOR(INPUT_TARGET_X, "target_", "", "m", "the target, from the muzzle", 12, 40),
    VECTOR(INPUT_TARGET_VX, "target_v", "", "m/s", "the target's velocity", 15, 10),
    VECTOR(INPUT_SHOOTER_VX, "shooter_v", "", "m/s", "the shooter's, which the shot inherits", 18, 10),
    VECTOR(INPUT_WIND_X, "wind_", "", "m/s", "the air's velocity", 21, 10),
    VECTOR(INPUT_DOWN_X, "down_", "", "",
           "the direction of gravity, which is -y if all three are 0", 24, 1),
    [INPUT_SLOPE] = {"slope", "deg", "of the ground, which rises from below the muzzle", 32,
        .is_degrees = true, .largest = 90, .remedy = "it is in degrees above the horizontal",
        .ordinary = {-30, 30, false}},
    [INPUT_SLOPE_RAD] = {"slope_rad", "rad", "the same in radians", 33,
        .fallback = (double)NAN, .largest = M_PI_2,
        .remedy = "it is in radians; `slope` takes degrees",
        .promised = {1e-9, 1.57, true}, .promised_at_zero = true},
    [INPUT_APEX] = {"apex", "m", "for `velocity`: the greatest rise above the muzzle", 34,
        .fallback = (double)NAN, .sign = NOT_NEGATIVE,
        .remedy = "it is a height above the muzzle; use `time` for a shot that starts downwards",
        .ordinary = {0.5, 30, false}, .promised = {1e-3, 1e6, true}},
    VECTOR(INPUT_X0, "", "0", "m", "the start, in `position` and `simulate`", 35, 100),
    VECTOR(INPUT_VX0, "v", "0", "m/s", "its velocity, in place of speed and angle", 38, 50),
    VECTOR(INPUT_TARGET_AX, "target_a", "", "m/s^2", "the target's acceleration", 41, 5),
    [INPUT_TARGET_GRAVITY] = {"target_gravity", "m/s^2",
        "of a target that falls under the same step rule", 44,
        .sign = NOT_NEGATIVE, .remedy = NO_MINUS,
        .ordinary = {1, 20, false}, .promised = {1e-2, 1e4, true}, .promised_at_zero = true},
    [INPUT_TARGET_DRAG] = {"target_drag", "1/s", "that target's damping; none by default", 45,
        .fallback = (double)NAN, .sign = NOT_NEGATIVE,
        .remedy = "give the target's damping setting, or leave it out",
        .ordinary = {0.01, 3, true}, .promised = {1e-12, 1e3, true}, .promised_at_zero = true},
    [INPUT_BARREL] = {"barrel", "m", "its length; the target is then measured from the pivot", 46,
        .sign = NOT_NEGATIVE, .remedy = "it is a length, from the pivot to the muzzle",
        .ordinary = {0.1, 3, false}, .promised = {1e-3, 1e7, true}, .promised_at_zero = true},
};
/* clang-format on */

point point_empty(void) {
    point empty;
    for (input_id id = 0; id < INPUT_COUNT; id++)
        empty.input[id] = (double)NAN;
    return empty;
}

input_set point_given(const point *self) {
    input_set given = 0;
    for (input_id id = 0; id < INPUT_COUNT; id++)
        given |= (input_set)!isnan(self->input[id]) << id;
    return given;
}

input_id input_find(const char *name) {
    input_id id = 0;
    while (id < INPUT_COUNT && !same_name(name, inputs[id].name))
        id++;
    return id;
}

input_id input_read_name(const char *name, origin where) {
    const char *names[INPUT_COUNT + 1] = {};
    for (input_id id = 0; id < INPUT_COUNT; id++)
        names[id] = inputs[id].name;
    return (input_id)read_choice("input", name, names, where);
}

input_id input_twin(input_id id) {
    if (id >= INPUT_COUNT)
        return id;
    return inputs[id].is_degrees ? id + 1 : id > 0 && inputs[id - 1].is_degrees ? id - 1 : id;
}

input_set input_and_twin(input_id id) {
    return INPUT_BIT(id) | INPUT_BIT(input_twin(id));
}

[[noreturn]] static void refuse_value(const input *self, double value, const char *rule,
                                      origin where) {
    stop_at(where, "%s must %s, but is %s%s%s", self->name, rule, number_exact(value).text,
            self->remedy ? "; " : "", self->remedy ? self->remedy : "");
}

void input_check(input_id id, double value, origin where) {
    const input *self = &inputs[id];
    if (isnan(value) || (isinf(value) && !isinf(self->largest)))
        stop_at(where, "%s must be a finite number, but is %s", self->name,
                number_exact(value).text);
    if (self->sign == POSITIVE && value <= 0)
        refuse_value(self, value, "be above 0", where);
    if (self->sign == NOT_NEGATIVE && value < 0)
        refuse_value(self, value, "not be negative", where);
    if (self->whole && value != floor(value))
        refuse_value(self, value, "be a whole number", where);
    if (self->largest > 0 && fabs(value) > self->largest) {
        number_text limit = number_exact(self->largest);
        refuse_value(self, value, interned("be from -%s to %s", limit.text, limit.text), where);
    }
}

const char *input_option(input_id id) {
    g_autofree char *option = g_strconcat("--", inputs[id].name, nullptr);
    return g_intern_string(g_strdelimit(option, "_", '-'));
}
