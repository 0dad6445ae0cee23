/* Landing by chord or by step.
 *
 * Method:   the height after n steps is start + rise*coast(n) - drop(n). `speed` is the same
 *           problem seen along the line of fire: start = distance*tan(angle) + height, rise = 0.
 *           From the curve's time, chords are extended to the plane until one crosses it, which
 *           the first nearly always does.
 * Special:  past DRAG_MAX_STEPS a step is below the rounding of the time, and the curve stands.
 * Accuracy: sums are dd, leaving the rounding of the sine, cosine and coefficients. */
#include "finish.h"

#include "../model/steps.h"

/* Enough for a grazing apex, where each round only halves the distance. */
enum { CHORD_SEARCH_ROUNDS = 128 };

typedef struct stepped_fall {
    const drag_world *world;
    dd start, rise;
} stepped_fall;

/* The segment from step `index` to the next. */
typedef struct step_chord {
    double index;
    dd height[2], coast[2];
} step_chord;

static step_chord chord_after(const stepped_fall *fall, double index) {
    step_chord chord;
    step_sums ends[2];
    chord.index = index;
    ends[0] = drag_sum_steps(fall->world, index);
    ends[1] = drag_next_step(fall->world, ends[0]);
    for (int end = 0; end < 2; end++) {
        chord.coast[end] = drag_steps_coast(fall->world, ends[end]);
        dd aimed = dd_add(fall->start, dd_multiply(fall->rise, chord.coast[end]));
        chord.height[end] = dd_subtract(aimed, drag_steps_drop(fall->world, ends[end]));
    }
    return chord;
}

/* How far along the chord, or its extension, the plane lies. */
static dd share_to_plane(const step_chord *chord) {
    return dd_divide(chord->height[0], dd_subtract(chord->height[0], chord->height[1]));
}

static int chord_descends(const step_chord *chord) {
    return dd_subtract(chord->height[0], chord->height[1]).high > 0;
}

/* Moves to the chord that comes down through the plane, if there is one. */
static void search_chords(const stepped_fall *fall, step_chord *chord) {
    for (int round = 0; round < CHORD_SEARCH_ROUNDS; round++) {
        int ends_above = chord->height[1].high > 0;
        if (!ends_above && (chord->height[0].high > 0 || !chord_descends(chord)))
            return;
        double move = chord_descends(chord) ? ceil(share_to_plane(chord).high) - 1 : chord->index;
        double index = chord->index + (ends_above ? fmax(move, 1) : move);
        index = fmin(fmax(index, 0), DRAG_MAX_STEPS);
        if (index == chord->index)
            return;
        *chord = chord_after(fall, index);
    }
}

static drag_status land_on_steps(const drag_world *world, drag_problem problem, double height,
                                 double angle, double given, int search, double *result,
                                 double *time) {
    double dt = world->settings.dt;
    stepped_fall fall = {world, dd_of(height), dd_of(0)};
    if (problem == DRAG_SPEED)
        fall.start = dd_add(fall.start, dd_product(given, tan(angle)));
    else
        fall.rise = dd_product(given, sin(angle));

    step_chord chord = chord_after(&fall, fmax(ceil(*time / dt) - 1, 0));
    if (search)
        search_chords(&fall, &chord);
    int first_chance =
        search || !chord_descends(&chord) || (chord.index <= 1 && fall.start.high <= 0);
    if (chord.height[0].high <= 0 && first_chance) {
        *result = *time = 0;
        return problem == DRAG_RANGE && height == 0 ? DRAG_OK : DRAG_UNREACHABLE;
    }

    int by_chord = world->settings.landing == DRAG_LAND_CHORD;
    dd share = by_chord ? share_to_plane(&chord) : dd_of(1);
    dd along = dd_multiply(share, dd_subtract(chord.coast[1], chord.coast[0]));
    dd reach = dd_multiply(dd_add(chord.coast[0], along), dd_of(cos(angle)));
    *result = problem == DRAG_SPEED ? dd_divide(dd_of(given), reach).high
                                    : dd_multiply(dd_of(given), reach).high;
    *time = dd_multiply(dd_add(dd_of(chord.index), share), dd_of(dt)).high;
    return isfinite(*result + *time) ? DRAG_OK : DRAG_OUT_OF_RANGE;
}

static drag_status finish_shot(const drag_world *world, drag_problem problem, double height,
                               double angle, double given, int search, double *result,
                               double *time) {
    drag_status status = DRAG_OK;
    if (world->settings.landing != DRAG_LAND_CURVE && *time < DRAG_MAX_STEPS * world->settings.dt)
        status = land_on_steps(world, problem, height, angle, given, search, result, time);

    double speed = problem == DRAG_SPEED ? *result : given;
    if (status == DRAG_OK && drag_cap_acts_on_shot(world, angle, speed, *time))
        status = DRAG_SPEED_CAPPED;
    if (status != DRAG_OK)
        *result = *time = (double)NAN;
    return status;
}

drag_status drag_finish(const drag_world *world, drag_problem problem, double height, double angle,
                        double given, double *result, double *time) {
    return finish_shot(world, problem, height, angle, given, 1, result, time);
}

drag_status drag_finish_trusting(const drag_world *world, drag_problem problem, double height,
                                 double angle, double given, double *result, double *time) {
    return finish_shot(world, problem, height, angle, given, 0, result, time);
}
