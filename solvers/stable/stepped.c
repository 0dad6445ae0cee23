/* Landing by chord or by step, where landing.inc declines: short flights, grazes and ties.
 *
 * Method:   the height after n steps is start + rise*coast(n) - drop(n). `speed` is the same
 *           problem seen along the line of fire: start = distance*tan(angle) + height, rise = 0.
 *           From the curve's time, chords are extended to the plane until one crosses it, which
 *           the first nearly always does.
 * Special:  past DRAG_MAX_STEPS a step is below the rounding of the time, and the curve stands.
 * Accuracy: everything is in double-double, leaving the rounding of the recurrence's
 *           coefficients. */
#include "../math/precise.h"
#include "../model/steps.h"
#include "careful.h"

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
    double least = 0; /* every earlier chord ends above the plane */
    for (int round = 0; round < CHORD_SEARCH_ROUNDS; round++) {
        int ends_above = chord->height[1].high > 0;
        if (!ends_above && (chord->height[0].high > 0 || !chord_descends(chord)))
            return;
        double move = chord_descends(chord) ? ceil(share_to_plane(chord).high) - 1 : chord->index;
        least = ends_above ? chord->index + 1 : least;
        double index = lesser(greater(chord->index + move, least), DRAG_MAX_STEPS);
        if (index == chord->index)
            return;
        *chord = chord_after(fall, index);
    }
}

static stepped_fall fall_of(const drag_world *world, const plane_shot *shot, dd level) {
    dd given = dd_of(shot->given), climb = dd_sin(dd_of(shot->angle));
    stepped_fall fall = {world, dd_of(shot->height), dd_of(0)};
    if (shot->slope != 0) {
        dd gradient = dd_divide(dd_sin(dd_of(shot->slope)), dd_cos(shot->slope));
        climb = dd_subtract(climb, dd_multiply(level, gradient));
    }
    if (shot->problem == DRAG_SPEED)
        fall.start = dd_add(fall.start, dd_divide(dd_multiply(given, climb), level));
    else
        fall.rise = dd_multiply(given, climb);
    return fall;
}

drag_status drag_land_on_steps(const drag_world *world, const plane_shot *shot, double *value,
                               double *time) {
    double dt = world->settings.dt;
    if (*time >= DRAG_MAX_STEPS * dt)
        return DRAG_OK;
    dd level = dd_cos(shot->angle), given = dd_of(shot->given);
    stepped_fall fall = fall_of(world, shot, level);
    step_chord chord = chord_after(&fall, greater(ceil(*time / dt) - 1, 0));
    search_chords(&fall, &chord);
    if (chord.height[0].high <= 0) {
        *value = *time = 0;
        return shot->problem == DRAG_RANGE && shot->height == 0 ? DRAG_OK : DRAG_UNREACHABLE;
    }

    dd share = world->settings.landing == DRAG_LAND_CHORD ? share_to_plane(&chord) : dd_of(1);
    dd along = dd_multiply(share, dd_subtract(chord.coast[1], chord.coast[0]));
    dd reach = dd_multiply(dd_add(chord.coast[0], along), level);
    *value =
        (shot->problem == DRAG_SPEED ? dd_divide(given, reach) : dd_multiply(given, reach)).high;
    *time = dd_multiply(dd_add(dd_of(chord.index), share), dd_of(dt)).high;
    return isfinite(*value + *time) ? DRAG_OK : DRAG_OUT_OF_RANGE;
}
