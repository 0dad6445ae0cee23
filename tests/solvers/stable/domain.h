/* Seeded worlds and shots from the whole domain that `stable` promises. */
#ifndef TESTS_SOLVERS_STABLE_DOMAIN_H
#define TESTS_SOLVERS_STABLE_DOMAIN_H

#include <math.h>

#include "solvers/drag_plugin.h"

constexpr size_t MOST_SHOTS = 64;
constexpr size_t SHOT_INPUTS = 4; /* height, angle, distance or speed, and slope */

typedef struct volley {
    drag_settings settings;
    drag_problem problem;
    drag_precision precision;
    size_t count;
    bool on_slope;
    double input[SHOT_INPUTS][MOST_SHOTS];
} volley;

typedef struct volley_result {
    double value[2][MOST_SHOTS];
    uint8_t status[MOST_SHOTS];
} volley_result;

/* The top bits of Knuth's 64-bit linear congruential generator. */
static inline double roll(uint64_t *dice) {
    *dice = *dice * 6364136223846793005u + 1442695040888963407u;
    return (double)(*dice >> 11) * 0x1p-53;
}

/* Even over the octaves from low to high, with both ends a little more likely than the rest. */
static inline double roll_size(uint64_t *dice, double low, double high) {
    int octave = ilogb(low) + (int)(roll(dice) * (ilogb(high) - ilogb(low) + 1));
    return fmin(fmax(ldexp(1 + roll(dice), octave), low), high);
}

static inline double roll_drag(uint64_t *dice, const drag_settings *settings) {
    double kind = roll(dice), stopping = 1 / settings->dt;
    if (kind < 0.1)
        return drag_for_rate(settings, kind < 0.05 ? 0 : fmin(stopping * 110 * roll(dice), 1e3));
    return drag_for_rate(settings,
                         fmin(roll_size(dice, kind < 0.6 ? 1e-12 : 1e-3, 1e3), stopping * 27));
}

/* Any model, and half of the time any rule that it allows. */
static inline drag_settings roll_rule(uint64_t *dice) {
    drag_settings plain = drag_default_settings((drag_model)(roll(dice) * DRAG_MODEL_COUNT));
    plain.no_sleep = roll(dice) < 0.7;
    if (plain.model == DRAG_CUSTOM) {
        plain.damping_share = floor(roll(dice) * 17) / 16;
        plain.gravity_share = floor(roll(dice) * 17) / 16;
    }
    drag_settings changed = plain;
    changed.damping = (drag_damping)(roll(dice) * DRAG_DAMPING_COUNT);
    changed.move = roll(dice) < 0.3 ? DRAG_MOVE_MEAN : plain.move;
    changed.substeps = (int)(roll(dice) * 9);
    changed.drag = drag_for_rate(&changed, 0);
    return roll(dice) < 0.5 || drag_settings_objection(&changed) ? plain : changed;
}

static inline double roll_angle(uint64_t *dice, double right_angle) {
    double kind = roll(dice), sign = roll(dice) < 0.6 ? 1 : -1;
    if (kind < 0.4)
        return kind < 0.03 ? 0 : sign * roll_size(dice, 1e-9, right_angle);
    return sign * right_angle * (kind < 0.5 ? 1 - roll_size(dice, 1e-9, 0.5) : roll(dice));
}

static inline double in_precision(drag_precision precision, double value) {
    return precision == DRAG_F32 ? (double)(float)value : value;
}

static inline volley roll_volley(uint64_t *dice, drag_problem problem, drag_precision precision) {
    volley shots = {.problem = problem, .precision = precision, .count = MOST_SHOTS};
    drag_settings *settings = &shots.settings;
    *settings = roll_rule(dice);
    if (settings->model != DRAG_CONTINUOUS && roll(dice) < 0.5)
        settings->landing =
            problem == DRAG_SPEED || roll(dice) < 0.6 ? DRAG_LAND_CHORD : DRAG_LAND_STEP;
    shots.on_slope = problem == DRAG_RANGE && roll(dice) < 0.4;
    settings->gravity = in_precision(precision, roll_size(dice, 1e-2, 1e4));
    settings->dt = in_precision(precision, roll_size(dice, 1e-4, 1));
    settings->drag = in_precision(precision, roll_drag(dice, settings));
    settings->max_speed = roll(dice) < 0.75 ? (double)INFINITY : 0;
    double right_angle = precision == DRAG_F32 ? (double)drag_radiansf(90) : drag_radians(90);
    for (size_t i = 0; i < MOST_SHOTS; i++) {
        double side = roll(dice), sign = side < 0.2 ? 0 : side < 0.4 ? -1 : 1;
        shots.input[0][i] = in_precision(precision, sign * roll_size(dice, 1e-3, 1e6));
        shots.input[1][i] = in_precision(precision, roll_angle(dice, right_angle));
        shots.input[2][i] = in_precision(precision, roll_size(dice, 1e-3, 1e7));
        double along = shots.input[1][i] * (1 - roll_size(dice, 1e-17, 1));
        if (shots.on_slope)
            shots.input[3][i] =
                in_precision(precision, side > 0.9 ? along : roll_angle(dice, right_angle));
    }
    return shots;
}

/* Through the public batch functions, with the results written over the inputs. */
static inline volley_result fire_volley(const volley *shots, drag_isa isa) {
    drag_settings settings = shots->settings;
    settings.isa = isa;
    drag_world world;
    drag_prepare(&world, &settings);
    double wide[SHOT_INPUTS][MOST_SHOTS];
    float narrow[SHOT_INPUTS][MOST_SHOTS];
    for (size_t input = 0; input < SHOT_INPUTS; input++)
        for (size_t i = 0; i < MOST_SHOTS; i++)
            narrow[input][i] = (float)(wide[input][i] = shots->input[input][i]);

    volley_result result = {0};
    int for_speed = shots->problem == DRAG_SPEED, is_narrow = shots->precision == DRAG_F32;
    if (shots->on_slope && is_narrow)
        drag_range_on_slope_batchf(&world, shots->count, narrow[0], narrow[1], narrow[2], narrow[3],
                                   narrow[0], narrow[1], result.status);
    else if (shots->on_slope)
        drag_range_on_slope_batch(&world, shots->count, wide[0], wide[1], wide[2], wide[3], wide[0],
                                  wide[1], result.status);
    else if (is_narrow)
        (for_speed ? drag_speed_batchf : drag_range_batchf)(&world, shots->count, narrow[0],
                                                            narrow[1], narrow[2], narrow[0],
                                                            narrow[1], result.status);
    else
        (for_speed ? drag_speed_batch : drag_range_batch)(&world, shots->count, wide[0], wide[1],
                                                          wide[2], wide[0], wide[1], result.status);
    for (size_t which = 0; which < 2; which++)
        for (size_t i = 0; i < MOST_SHOTS; i++)
            result.value[which][i] = is_narrow ? (double)narrow[which][i] : wide[which][i];
    return result;
}

/* Through the public functions for one shot. */
static inline volley_result fire_singly(const volley *shots, drag_isa isa) {
    drag_settings settings = shots->settings;
    settings.isa = isa;
    drag_world world;
    drag_prepare(&world, &settings);
    volley_result result = {0};
    int for_speed = shots->problem == DRAG_SPEED;
    for (size_t i = 0; i < shots->count; i++) {
        double height = shots->input[0][i], angle = shots->input[1][i], given = shots->input[2][i];
        double slope = shots->input[3][i], *wide[] = {&result.value[0][i], &result.value[1][i]};
        if (shots->precision == DRAG_F64) {
            result.status[i] =
                (uint8_t)(slope != 0 ? drag_range_on_slope(&world, height, angle, given, slope,
                                                           wide[0], wide[1])
                                     : (for_speed ? drag_speed : drag_range)(
                                           &world, height, angle, given, wide[0], wide[1]));
            continue;
        }
        float value, time;
        result.status[i] =
            (uint8_t)(slope != 0
                          ? drag_range_on_slopef(&world, (float)height, (float)angle, (float)given,
                                                 (float)slope, &value, &time)
                          : (for_speed ? drag_speedf : drag_rangef)(
                                &world, (float)height, (float)angle, (float)given, &value, &time));
        result.value[0][i] = (double)value;
        result.value[1][i] = (double)time;
    }
    return result;
}

#endif
