/* The miss in metres that one wrong result causes, the others being right. docs/method.md defines
 * it for each kind of result. */
#include "reference/driver/ladder.h"
#include "reference/driver/question.h"
#include "reference/estimate/approach.h"

/* Below this relative error the miss is in proportion to it, which no subtraction could resolve. */
constexpr real SMALL_ERROR = 1e-4L;
constexpr int CHORDS = 16;
constexpr real FOREVER = 1e2000L;

/* The length of wind*time + (velocity - wind)*reach + down*drop. */
static real length_of(const reference_flight *flight, real time, real reach, real drop) {
    real square = 0;
    for (int axis = 0; axis < 3; axis++) {
        real wind = (real)flight->wind[axis];
        real part = wind * time + ((real)flight->velocity[axis] - wind) * reach +
                    (real)flight->down[axis] * drop;
        square += part * part;
    }
    return sqrtl(square);
}

/* Before its launch a shot counts as flying at its first speed. */
static real distance_flown(const rough_curve *path, const reference_flight *flight, real right,
                           real given, real error) {
    real from = fmaxl(given, 0), sum = 0;
    rough_place last = rough_place_at(path, error < SMALL_ERROR * right ? right : from);
    real speed = length_of(flight, 1, last.reach_rate, last.drop_rate);
    if (error < SMALL_ERROR * right)
        return error * speed;
    for (int i = 1; i <= CHORDS; i++) {
        rough_place next = rough_place_at(path, (from * (CHORDS - i) + right * i) / CHORDS);
        sum += length_of(flight, (right - from) / CHORDS, next.reach - last.reach,
                         next.drop - last.drop);
        last = next;
    }
    return sum + (from - given) * speed;
}

/* Each of two arcs answers only for the times that are nearer to its own than to the other's. */
static real miss_when_fired(const rough_curve *path, const reference_question *question,
                            const reference_answer *answer, result_form form, real value) {
    const reference_flight *flight = &answer->flight[form.arc];
    bool by_speed = form.kind == RESULT_FIRED_SPEED;
    real speed = by_speed ? value : (real)flight->speed;
    real angle = by_speed ? (real)question->input[1] : value;
    fired shot = {path,
                  (real)question->input[0],
                  (real)question->input[by_speed ? 2 : 1],
                  speed * cosl(angle),
                  speed * sinl(angle),
                  0,
                  FOREVER};
    real early = (real)answer->flight[0].time, late = (real)answer->flight[1].time;
    if (early < late)
        *(form.arc ? &shot.from : &shot.until) = (early + late) / 2;
    return closest_approach(&shot);
}

/* The part of the shift of the path that is at right angles to it. */
static real miss_rate_when_fired(const reference_flight *flight, rough_place hit, bool by_speed) {
    real vx = (real)flight->velocity[0], vy = (real)flight->velocity[1],
         speed = (real)flight->speed;
    real across =
        by_speed ? vx * hit.drop_rate / speed : speed * speed * hit.reach_rate - vy * hit.drop_rate;
    return hit.reach * fabsl(across) / length_of(flight, 0, hit.reach_rate, hit.drop_rate);
}

double reference_miss(reference *self, const reference_question *question,
                      const reference_answer *answer, int result, double value) {
    const reference_result *exact = &answer->result[result];
    result_form form = form_of(question->problem)->result[result];
    real error = (real)reference_ulp_error(exact, value) * (real)exact->ulp;
    if (isinf(error) && isfinite(value))
        error = fabsl((real)value - (real)exact->value);
    if (form.kind == RESULT_PLACE || form.kind == RESULT_PACE || error == 0 || !isfinite(error))
        return (double)error;
    const rough_curve *path = &ladder_open(self, 0, &question->settings)->rough;
    const reference_flight *flight = &answer->flight[form.arc];
    if (form.kind == RESULT_TIME)
        return (double)distance_flown(path, flight, (real)exact->value, (real)value, error);
    rough_place hit = rough_place_at(path, fminl((real)flight->time, FOREVER));
    switch (form.kind) {
    case RESULT_LAUNCH:
        return (double)(error * hit.reach);
    case RESULT_AIM:
        return (double)(error * ((real)flight->speed * hit.reach + (real)flight->barrel));
    case RESULT_HEADING:
        return (double)(error * (real)flight->level_speed * hit.reach);
    case RESULT_FIRED_SPEED:
    case RESULT_FIRED_ANGLE:
        if (error * (real)exact->condition < SMALL_ERROR * (real)fabs(exact->value))
            return (double)(error *
                            miss_rate_when_fired(flight, hit, form.kind == RESULT_FIRED_SPEED));
        return (double)miss_when_fired(path, question, answer, form, (real)value);
    default:
        return (double)(error * (real)flight->speed * hit.reach);
    }
}
