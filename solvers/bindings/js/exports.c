/* libdrag as WebAssembly sees it: flat arrays of numbers, so that JavaScript knows no struct.
 * An instance has one thread, and these are its buffers. wasm.ts is the other side. */
#include <math.h>
#include <string.h>

#include "../../drag_fit.h"
#include "../../drag_plugin.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

enum { CHUNK = 256, SETTINGS_NUMBERS = 12, MATCH_NUMBERS = SETTINGS_NUMBERS + 5 };

extern const drag_solver drag_stable;

static drag_world world;
static double inputs[DRAG_INPUT_ROOM][CHUNK], results[DRAG_RESULT_ROOM][CHUNK];
static uint8_t statuses[DRAG_STATUS_ROOM][CHUNK];
static double numbers[16 + DRAG_FIT_MAX_MATCHES * MATCH_NUMBERS];
static drag_shots shots;

static double *put_settings(double *out, const drag_settings *settings) {
    const double flat[SETTINGS_NUMBERS] = {
        settings->model,    settings->landing,   settings->damping,       settings->move,
        settings->substeps, settings->no_sleep,  settings->gravity,       settings->drag,
        settings->dt,       settings->max_speed, settings->damping_share, settings->gravity_share};
    memcpy(out, flat, sizeof flat);
    return out + SETTINGS_NUMBERS;
}

/* Where the buffers are: the world and its size, the inputs, results, statuses and numbers. */
const uintptr_t *EXPORT(start)(void) {
    static const uintptr_t places[] = {(uintptr_t)&world,  sizeof world,        (uintptr_t)inputs,
                                       (uintptr_t)results, (uintptr_t)statuses, (uintptr_t)numbers};
    for (int i = 0; i < DRAG_RESULT_ROOM; i++)
        shots.result[i] = results[i];
    for (int i = 0; i < DRAG_STATUS_ROOM; i++)
        shots.status[i] = statuses[i];
    return places;
}

/* Lists of names by number, each ending in NULL. */
const char *EXPORT(name)(int list, int index) {
    switch (list) {
    case 0:
        return drag_model_name((drag_model)index);
    case 1:
        return drag_landing_name((drag_landing)index);
    case 2:
        return drag_damping_name((drag_damping)index);
    case 3:
        return drag_move_name((drag_move)index);
    case 4:
        return drag_status_name((drag_status)index);
    case 5:
        return drag_fit_outcome_name((drag_fit_outcome)index);
    default:
        return index == 0 ? drag_version() : NULL;
    }
}

/* Its summary, units and order; and its default settings, in `numbers`. */
const char *EXPORT(describe)(drag_model model, int part) {
    const drag_preset *preset = drag_model_preset(model);
    const char *const parts[] = {preset->summary, preset->length_unit, preset->time_unit,
                                 drag_order_name(preset->rule.order),
                                 drag_damping_name(preset->rule.damping)};
    drag_settings settings = drag_default_settings(model);
    put_settings(numbers, &settings);
    return parts[part];
}

/* From the settings in `numbers`, where a drag of NaN is none. Leaves them there as resolved, and
 * then the status and the curve. Returns the objection to them, if any. */
const char *EXPORT(prepare)(void) {
    drag_settings settings = drag_default_settings((drag_model)numbers[0]);
    settings.landing = (drag_landing)numbers[1];
    settings.damping = (drag_damping)numbers[2];
    settings.move = (drag_move)numbers[3];
    settings.substeps = (int)numbers[4];
    settings.no_sleep = (int)numbers[5];
    settings.gravity = numbers[6];
    settings.dt = numbers[8];
    settings.max_speed = numbers[9];
    settings.damping_share = numbers[10];
    settings.gravity_share = numbers[11];
    settings.drag = isnan(numbers[7]) ? drag_for_rate(&settings, 0) : numbers[7];
    drag_prepare(&world, &settings);
    double *out = put_settings(numbers, &world.settings);
    *out++ = world.status;
    memcpy(out, &world.curve, sizeof world.curve);
    return drag_settings_objection(&settings);
}

/* Bit i of `given` says whether input i is. */
void EXPORT(solve)(drag_problem problem, drag_precision precision, size_t count, uint32_t given) {
    static uint32_t given_before;
    if (given != given_before)
        for (int i = 0; i < DRAG_INPUT_ROOM; i++)
            shots.input[i] = given >> i & 1 ? inputs[i] : NULL;
    given_before = given;
    shots.count = count;
    drag_stable.solve[problem][precision](&world, 0, &shots);
}

/* `columns` holds those of step, time, position and velocity whose bits are in `given`. The hints
 * come in `numbers`, and the result goes there. */
void EXPORT(fit)(const double *columns, size_t count, uint32_t given) {
    const double *column[8];
    for (int i = 0; i < 8; i++) {
        column[i] = given >> i & 1 ? columns : NULL;
        columns += column[i] ? count : 0;
    }
    drag_flight_log log = {count,
                           column[0],
                           column[1],
                           {column[2], column[3], column[4]},
                           {column[5], column[6], column[7]}};
    drag_fit_hints hints = {
        numbers[0],      numbers[1],      numbers[2], {numbers[3], numbers[4], numbers[5]},
        (int)numbers[6], (int)numbers[7], {0}};
    static drag_fit_result found;
    drag_fit(&log, &hints, &found);
    const double head[] = {found.outcome,      found.first,          found.end,
                           found.glitch,       found.residual,       found.rounding,
                           found.down.x,       found.down.y,         found.down.z,
                           found.knows_launch, found.dropped_launch, found.dropped_velocities,
                           found.scatters,     found.count};
    memcpy(numbers, head, sizeof head);
    double *out = numbers + sizeof head / sizeof *head;
    for (size_t i = 0; i < found.count; i++) {
        const drag_match *match = &found.match[i];
        const double tail[] = {match->velocity.x, match->velocity.y, match->velocity.z,
                               match->residual, match->gap};
        out = put_settings(out, &match->settings);
        memcpy(out, tail, sizeof tail);
        out += sizeof tail / sizeof *tail;
    }
}

/* With `one` = 1, each product loses its last term unless it is fused. */
int EXPORT(fuses)(float one) {
    double wide = (double)one + 0x1p-30;
    float narrow = one + 0x1p-15f;
    return fma(wide, wide, -1 - 0x1p-29) == 0x1p-60 &&
           fmaf(narrow, narrow, -1 - 0x1p-14f) == 0x1p-30f;
}

double EXPORT(radians)(double degrees) {
    return drag_radians(degrees);
}
