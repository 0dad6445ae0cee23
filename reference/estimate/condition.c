/* Condition numbers by implicit differentiation. A hit is where both coordinates of
 *
 *     gap = (vx*reach - distance, height + vy*reach - drop)
 *
 * vanish. Each variable moves the gap by some vector, and Cramer's rule gives the moves of the
 * problem's unknown and of the time that cancel it. */
#include "reference/problems/arc.h"

#include <math.h>

typedef struct shift {
    real x, y;
} shift;

static real cross(shift a, shift b) {
    return a.x * b.y - a.y * b.x;
}

static shift gap_shift(shift velocity, real reach, real drop) {
    return (shift){velocity.x * reach, velocity.y * reach - drop};
}

/* Adds the moves by ln(gravity), ln(drag) and ln(dt) of the curve's point at `time`. With
 * `on_step`, that point keeps its step number rather than its time. */
static void add_world_shifts(const rough_curve *path, shift velocity, real time, bool on_step,
                             real weight, shift by_world[WORLD_PARAMETERS]) {
    const coefficients *of = &path->of;
    rough_moment now = rough_at(of, time);
    for (int input = 0; input < WORLD_PARAMETERS; input++) {
        const coefficients *change = &path->change[input];
        real delay = on_step && input == WORLD_DT ? time : 0;
        real coast = change->lambda * (time * now.left - now.coast) + delay * now.left;
        real sink = change->lambda * (of->fall * time * now.coast - 2 * now.sink) +
                    change->fall / of->fall * now.sink + delay * of->fall * now.coast;
        shift moved = gap_shift(velocity, change->gamma * now.coast + of->gamma * coast,
                                change->delta * now.coast + of->delta * coast + sink);
        by_world[input].x += weight * moved.x;
        by_world[input].y += weight * moved.y;
    }
}

static void find_world_shifts(const rough_curve *path, shift velocity, real time, shift by_time,
                              shift by_world[WORLD_PARAMETERS]) {
    if (!path->by_chords) {
        add_world_shifts(path, velocity, time, false, 1, by_world);
        return;
    }
    real since_step = fmodl(time, path->dt), share = since_step / path->dt;
    add_world_shifts(path, velocity, time - since_step, true, 1 - share, by_world);
    add_world_shifts(path, velocity, time - since_step + path->dt, true, share, by_world);
    by_world[WORLD_DT].x -= by_time.x * time;
    by_world[WORLD_DT].y -= by_time.y * time;
}

/* A distance of zero stays zero whatever the inputs, which leaves 0/0 and so the least condition.
 */
static double relative_condition(real total, real determinant, real result) {
    return (double)fmaxl(1, total / fabsl(determinant * result));
}

void arc_condition(const rough_curve *path, const reference_question *question, const arc *flown,
                   int index, reference_answer *answer) {
    const problem_form *form = form_of(question->problem);
    real shot[QUANTITY_COUNT], time = ball_estimate(flown->result[1]);
    form_fill(question, 0, shot);
    shot[form->unknown] = ball_estimate(flown->result[0]);
    shift velocity = {ball_estimate(flown->vx), ball_estimate(flown->vy)};
    rough_place place = rough_place_at(path, time);
    shift flight = gap_shift(velocity, place.reach, 0);
    shift by_time = gap_shift(velocity, place.reach_rate, place.drop_rate);
    real per_speed = shot[SPEED] > 0 ? 1 / shot[SPEED] : 0;
    const shift by_unit[QUANTITY_COUNT] = {[HEIGHT] = {0, 1},
                                           [ANGLE] = {-flight.y, flight.x},
                                           [SPEED] = {flight.x * per_speed, flight.y * per_speed},
                                           [DISTANCE] = {-1, 0}};
    shift by_input[WORLD_PARAMETERS + DRAG_INPUTS] = {{0, 0}};
    find_world_shifts(path, velocity, time, by_time, by_input);
    for (int i = 0; i < DRAG_INPUTS; i++) {
        quantity given = form->input[i];
        by_input[WORLD_PARAMETERS + i] =
            (shift){by_unit[given].x * shot[given], by_unit[given].y * shot[given]};
    }
    if (question->settings.landing == DRAG_LAND_STEP) {
        /* The second equation becomes time = steps*dt. */
        by_time.y = 1;
        for (int i = 0; i < WORLD_PARAMETERS + DRAG_INPUTS; i++)
            by_input[i].y = i == WORLD_DT ? -time : 0;
    }

    shift by_unknown = by_unit[form->unknown];
    /* Speed moves the shot along its line of fire, so that part of by_time would only cancel. */
    shift across = form->unknown == SPEED ? (shift){0, -place.drop_rate} : by_time;
    real determinant = cross(by_unknown, across), value_total = 0, time_total = 0;
    for (int i = 0; i < WORLD_PARAMETERS + DRAG_INPUTS; i++) {
        value_total += fabsl(cross(by_input[i], by_time));
        time_total += fabsl(cross(by_unknown, by_input[i]));
    }
    reference_result *result = answer->result + (ptrdiff_t)2 * index;
    result[0].condition = relative_condition(value_total, determinant, shot[form->unknown]);
    result[1].condition = relative_condition(time_total, determinant, time);
    answer->miss_rate[index] =
        (double)(fabsl(determinant) / sqrtl(by_time.x * by_time.x + by_time.y * by_time.y));
}
