/* The usual loop for leading a target: guess the time, move the target, aim again.
 *
 * Method:   the gap at a time is how far the target then lies beyond the shot's reach. Each guess
 *           follows the secant through the last two gaps, which settles in half the rounds of the
 *           plain loop. The direct hit starts from the launch, and the lob from a long flight.
 * Weakness: it gives up once the gap grows, so it can miss a later hit or take the wrong one. It
 *           declines a target that is itself a falling body. */
#ifndef REAL
#include <tgmath.h>

#include "../drag_plugin.h"
#include "../math/hints.h"
#include "../model/flight.h"

enum { MOST_ROUNDS = 100, MOST_DOUBLINGS = 6, RESULTS_AN_ARC = 7 };

/* Columns of drag_shots. */
enum { SPEED, TARGET, TARGET_V = 4, SHOOTER_V = 7, WIND = 10, DOWN = 13, TARGET_A = 16 };
enum { TARGET_GRAVITY = 19, TARGET_DRAG, BARREL };

#undef TYPED
#define REAL float
#define TYPED(name) name##_f32
#include "iterate.c" /* NOLINT(bugprone-suspicious-include) */
#define REAL double
#define TYPED(name) name##_f64
#include "iterate.c" /* NOLINT(bugprone-suspicious-include) */

const drag_solver drag_iterate = {
    .version = DRAG_PLUGIN_VERSION,
    .name = "iterate",
    .summary = "guess the time, move the target, aim again",
    .solve = {[DRAG_INTERCEPT] = {intercept_f32, intercept_f64}},
    .tolerance_unit = "relative step",
    .tolerance = {1e-4, 1e-10},
};

#else
#include "coasting.inc"

/* The target, seen from a body that the shooter drops, is at
 * start + drift*t + pull*t^2 + push*X(t) + weight*lag(t). */
typedef struct TYPED(lead) {
    REAL lambda, per_lambda, speed, barrel, tolerance;
    REAL start[3], drift[3], pull[3], push[3], weight[3];
} TYPED(lead);

DRAG_INLINE REAL TYPED(length)(const REAL *vector) {
    return sqrt(vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2]);
}

DRAG_INLINE REAL TYPED(gap_at)(const TYPED(lead) *lead, REAL time, REAL *offset) {
    TYPED(coasting) at = TYPED(coasting_at)(lead->lambda, lead->per_lambda, time);
    for (int i = 0; i < 3; i++)
        offset[i] = lead->start[i] + time * (lead->drift[i] + time * lead->pull[i]) +
                    (lead->push[i] * at.coast + lead->weight[i] * at.lag);
    return TYPED(length)(offset) - lead->barrel - lead->speed * at.coast;
}

/* From a time `last` with a known gap, and a second guess. Returns NaN if it finds no hit. */
DRAG_INLINE REAL TYPED(settle)(const TYPED(lead) *lead, REAL last, REAL last_gap, REAL time,
                               REAL *offset, int32_t *rounds) {
    int met = 0, settled = 0;
    for (int round = 0; round < MOST_ROUNDS && time > 0; round++) {
        ++*rounds;
        REAL gap = TYPED(gap_at)(lead, time, offset);
        if (settled || (gap == last_gap && fabs(gap) < lead->tolerance * lead->speed * time))
            return time;
        REAL step = gap * (time - last) / (gap - last_gap);
        met |= gap <= 0;
        settled = fabs(step) <= lead->tolerance * time;
        if (!met && !settled && gap >= last_gap)
            break;
        last = time;
        last_gap = gap;
        time -= step;
    }
    return (REAL)NAN;
}

/* Starts when a shot fired straight up would be down again. NaN if there is no second hit. */
DRAG_INLINE REAL TYPED(lob_time)(const TYPED(lead) *lead, REAL direct, REAL *offset,
                                 int32_t *rounds) {
    REAL time = 2 * lead->speed / TYPED(length)(lead->weight);
    time /= 1 + lead->lambda * time / (8 + lead->lambda * time);
    for (int i = 0; i < MOST_DOUBLINGS && isfinite(time); i++, time *= 2) {
        REAL gap = TYPED(gap_at)(lead, time, offset);
        if (gap > 0 && time > direct)
            return TYPED(settle)(lead, time, gap, time - (time - direct) / 16, offset, rounds);
    }
    return (REAL)NAN;
}

DRAG_INLINE REAL TYPED(input)(const drag_shots *shots, int column, size_t shot) {
    return shots->input[column] ? ((const REAL *)shots->input[column])[shot] : 0;
}

DRAG_INLINE TYPED(lead)
    TYPED(lead_of)(const drag_world *world, const drag_shots *shots, size_t shot, REAL *down) {
    TYPED(lead) lead;
    REAL gamma = (REAL)world->curve.gamma;
    for (int i = 0; i < 3; i++)
        down[i] = TYPED(input)(shots, DOWN + i, shot);
    REAL size = TYPED(length)(down);
    for (int i = 0; i < 3; i++) {
        REAL wind = TYPED(input)(shots, WIND + i, shot);
        down[i] = size > 0 ? down[i] / size : (REAL) - (i == 1);
        lead.start[i] = TYPED(input)(shots, TARGET + i, shot);
        lead.drift[i] = TYPED(input)(shots, TARGET_V + i, shot) - wind;
        lead.pull[i] = TYPED(input)(shots, TARGET_A + i, shot) / 2;
        lead.push[i] = gamma * (wind - TYPED(input)(shots, SHOOTER_V + i, shot)) -
                       (REAL)world->curve.delta * down[i];
        lead.weight[i] = -(REAL)world->curve.fall * down[i];
    }
    lead.lambda = (REAL)world->curve.lambda;
    lead.per_lambda = 1 / lead.lambda;
    lead.speed = gamma * TYPED(input)(shots, SPEED, shot);
    lead.barrel = TYPED(input)(shots, BARREL, shot);
    return lead;
}

DRAG_INLINE void TYPED(store_hit)(const drag_world *world, const drag_shots *shots, size_t shot,
                                  int arc, drag_status status, REAL time, const REAL *offset,
                                  const REAL *down) {
    REAL results[RESULTS_AN_ARC] = {time}, per_length = 1 / TYPED(length)(offset);
    double v[3], g[3], wind[3];
    for (int i = 0; i < 3; i++) {
        results[1 + i] = offset[i] * per_length;
        results[4 + i] = TYPED(input)(shots, SHOOTER_V + i, shot) +
                         TYPED(input)(shots, SPEED, shot) * results[1 + i];
        v[i] = (double)results[4 + i];
        g[i] = world->settings.gravity * (double)down[i];
        wind[i] = (double)TYPED(input)(shots, WIND + i, shot);
    }
    if (status == DRAG_OK)
        status = drag_flight_status(world, (drag_vector){v[0], v[1], v[2]},
                                    (drag_vector){g[0], g[1], g[2]},
                                    (drag_vector){wind[0], wind[1], wind[2]}, (double)time);
    for (int i = 0; i < RESULTS_AN_ARC; i++)
        ((REAL *)shots->result[RESULTS_AN_ARC * arc + i])[shot] =
            status == DRAG_OK ? results[i] : (REAL)NAN;
    shots->status[arc][shot] = (uint8_t)status;
}

static void TYPED(intercept)(const drag_world *world, double tolerance, const drag_shots *shots) {
    for (size_t i = 0; i < shots->count; i++) {
        REAL down[3], offset[3] = {0}, lob_offset[3] = {0}, direct = 0, lob = (REAL)NAN;
        TYPED(lead) lead = TYPED(lead_of)(world, shots, i, down);
        lead.tolerance = (REAL)tolerance;
        REAL away = TYPED(length)(lead.start), gap = away - lead.barrel;
        int falls = TYPED(input)(shots, TARGET_GRAVITY, i) != 0 ||
                    (shots->input[TARGET_DRAG] && !isnan(TYPED(input)(shots, TARGET_DRAG, i)));
        drag_status status = !(away > 0 && lead.speed >= 0) ? DRAG_INVALID
                             : falls || gap <= 0            ? DRAG_OUT_OF_RANGE
                                                            : world->status;
        if (status == DRAG_OK) {
            REAL closing = lead.speed + TYPED(length)(lead.drift) + TYPED(length)(lead.push);
            direct = TYPED(settle)(&lead, 0, gap, gap / closing, offset, &shots->rounds[i]);
            status = isnan(direct) ? DRAG_UNREACHABLE : DRAG_OK;
        }
        if (status == DRAG_OK)
            lob = TYPED(lob_time)(&lead, direct, lob_offset, &shots->rounds[i]);
        TYPED(store_hit)(world, shots, i, 0, status, direct, offset, down);
        TYPED(store_hit)(world, shots, i, 1, status, isnan(lob) ? direct : lob,
                         isnan(lob) ? offset : lob_offset, down);
    }
}

#undef REAL
#undef TYPED
#endif
