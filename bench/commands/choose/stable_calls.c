/* Writes the call of libdrag's typed function for each problem. */
#include <math.h>

#include "bench/commands/choose/code.h"
#include "bench/io/words.h"

static const char ONE_SHOT[] = "size_t count = 1; /* for more, make each of these an array */\n";

static bool has(const code *self, input_id id) {
    return !isnan(self->shot.input[id]);
}

static void call_in_plane(const code *self, bool as_batch) {
    const problem *posed = self->task->problem;
    bool has_slope = has(self, INPUT_SLOPE_RAD);
    code_declare_inputs(self);
    say(self, "@ %s, time;\n", posed->result[0].name);
    if (as_batch)
        say(self, "uint8_t status;\n%s", ONE_SHOT);
    say(self, "%sdrag_%s%s%s$(&world%s", as_batch ? "" : "drag_status status = ", posed->name,
        has_slope ? "_on_slope" : "", as_batch ? "_batch" : "", as_batch ? ", count" : "");
    for (size_t i = 0; i < posed->usual_inputs + has_slope; i++)
        say(self, ", %s%s", as_batch ? "&" : "", code_name(self, posed->input[i]));
    say(self, ", &%s, &time%s);\n", posed->result[0].name, as_batch ? ", &status" : "");
}

static void call_angle(const code *self) {
    code_declare_inputs(self);
    say(self, "drag_arc$ low, high;\n"
              "drag_status status = drag_angle$(&world, height, distance, speed, &low, &high);\n");
}

static void call_angle_batch(const code *self) {
    code_declare_inputs(self);
    say(self, "@ angle[2], time[2];\nuint8_t status[2];\n%s", ONE_SHOT);
    say(self, "drag_arc_arrays$ low = {&status[0], &angle[0], &time[0]};\n"
              "drag_arc_arrays$ high = {&status[1], &angle[1], &time[1]};\n"
              "drag_angle_batch$(&world, count, &height, &distance, &speed, &low, &high);\n");
}

static void call_reach(const code *self) {
    say(self, "@ height = %s, angle, time;\ndrag_status status;\n", code_value(self, INPUT_HEIGHT));
    if (has(self, INPUT_SPEED))
        say(self,
            "@ speed = %s, greatest_range;\n"
            "status = drag_greatest_range$(&world, height, speed, &greatest_range, &angle, "
            "&time);\n",
            code_value(self, INPUT_SPEED));
    if (has(self, INPUT_DISTANCE))
        say(self,
            "@ distance = %s, least_speed;\n"
            "status = drag_least_speed$(&world, height, distance, &least_speed, &angle, &time);\n",
            code_value(self, INPUT_DISTANCE));
}

static void set_number(const code *self, const char *member, input_id id) {
    if (has(self, id))
        say(self, "%s = %s;\n", member, code_value(self, id));
}

static void set_vector(const code *self, const char *member, input_id x) {
    for (input_id id = x; id < x + 3; id++)
        if (has(self, id))
            say(self, "%s.%c = %s;\n", member, "xyz"[id - x], code_value(self, id));
}

static void fill_encounter(const code *self) {
    say(self, "drag_encounter$ shot = {0};\n");
    set_number(self, "shot.speed", INPUT_SPEED);
    set_vector(self, "shot.target", INPUT_TARGET_X);
    set_vector(self, "shot.target_velocity", INPUT_TARGET_VX);
    set_vector(self, "shot.target_acceleration", INPUT_TARGET_AX);
    set_vector(self, "shot.shooter_velocity", INPUT_SHOOTER_VX);
    set_vector(self, "shot.wind", INPUT_WIND_X);
    set_vector(self, "shot.down", INPUT_DOWN_X);
    set_number(self, "shot.target_gravity", INPUT_TARGET_GRAVITY);
    set_number(self, "shot.target_drag", INPUT_TARGET_DRAG);
    if (has(self, INPUT_TARGET_DRAG))
        say(self, "shot.target_has_drag = 1;\n");
    set_number(self, "shot.barrel", INPUT_BARREL);
}

static void call_intercept(const code *self) {
    fill_encounter(self);
    say(self, "drag_hit$ direct, lob;\n"
              "drag_status status = drag_intercept$(&world, &shot, &direct, &lob);\n");
}

/* The members are listed in the order of the problem's inputs. */
static void call_intercept_batch(const code *self) {
    static const char *const vectors[] = {
        "target", "target_velocity", "shooter_velocity", "wind", "down", "target_acceleration"};
    const problem *posed = self->task->problem;
    code_declare_inputs(self);
    say(self, "@ time, aim_x, aim_y, aim_z;\nuint8_t status, status_lob;\n%s", ONE_SHOT);
    say(self, "drag_encounter_arrays$ shots = {0};\n");
    for (size_t i = 0; i < posed->input_count; i++) {
        const char *name = code_name(self, posed->input[i]);
        bool is_in_vector = i > 0 && i <= 3 * G_N_ELEMENTS(vectors);
        if (i < posed->usual_inputs || has(self, posed->input[i]))
            say(self, "shots.%s = &%s;\n",
                is_in_vector ? interned("%s[%zu]", vectors[(i - 1) / 3], (i - 1) % 3) : name, name);
    }
    say(self, "drag_hit_arrays$ direct = {&status, &time, {&aim_x, &aim_y, &aim_z}, {0}};\n"
              "drag_hit_arrays$ lob = {&status_lob, 0, {0}, {0}};\n"
              "drag_intercept_batch$(&world, count, &shots, &direct, &lob);\n");
}

static void call_velocity(const code *self) {
    input_id fixed_by = has(self, INPUT_TIME)   ? INPUT_TIME
                        : has(self, INPUT_APEX) ? INPUT_APEX
                                                : INPUT_ANGLE_RAD;
    fill_encounter(self);
    if (has(self, INPUT_DISTANCE))
        say(self, "shot.target.x += %s; /* the distance */\n", code_value(self, INPUT_DISTANCE));
    say(self, "shot.target.y -= %s; /* the muzzle's height */\n", code_value(self, INPUT_HEIGHT));
    say(self,
        "drag_throw$ thrown;\ndrag_status status = drag_throw_by_%s$(&world, &shot, %s, "
        "&thrown);\n",
        fixed_by == INPUT_ANGLE_RAD ? "angle" : inputs[fixed_by].name, code_value(self, fixed_by));
}

static void call_position(const code *self) {
    input_id moment = has(self, INPUT_STEP)   ? INPUT_STEP
                      : has(self, INPUT_TIME) ? INPUT_TIME
                                              : INPUT_DISTANCE;
    say(self, "drag_launch$ launch = {0};\n");
    set_vector(self, "launch.position", INPUT_X0);
    say(self, "launch.position.y += %s; /* the height */\n", code_value(self, INPUT_HEIGHT));
    set_vector(self, "launch.velocity", INPUT_VX0);
    if (has(self, INPUT_SPEED))
        say(self,
            "@ speed = %s, angle_rad = %s;\nlaunch.velocity.x = speed * cos$(angle_rad);\n"
            "launch.velocity.y = speed * sin$(angle_rad);\n",
            code_value(self, INPUT_SPEED), code_value(self, INPUT_ANGLE_RAD));
    set_vector(self, "launch.wind", INPUT_WIND_X);
    set_vector(self, "launch.down", INPUT_DOWN_X);
    say(self,
        "drag_body$ body;\ndrag_status status = drag_body_at_%s$(&world, &launch, %s, &body);\n",
        inputs[moment].name, code_value(self, moment));
}

bool code_call_stable(const code *self, bool as_batch) {
    static void (*const calls[DRAG_PROBLEM_COUNT])(const code *) = {
        [DRAG_ANGLE] = call_angle,
        [DRAG_REACH] = call_reach,
        [DRAG_INTERCEPT] = call_intercept,
        [DRAG_VELOCITY] = call_velocity,
        [DRAG_POSITION] = call_position};
    static void (*const batch_calls[DRAG_PROBLEM_COUNT])(const code *) = {
        [DRAG_ANGLE] = call_angle_batch, [DRAG_INTERCEPT] = call_intercept_batch};
    drag_problem id = self->task->problem->id;
    void (*call)(const code *) = (as_batch ? batch_calls : calls)[id];
    if (call)
        call(self);
    else if (!calls[id])
        call_in_plane(self, as_batch);
    return call || !calls[id];
}
