/* The greatest range at a speed, and the least speed to a target.
 *
 * Method: both are shots whose launch and arrival velocities are at right angles. That is one
 *         equation in the flight time, negative before its root and positive after it, and
 *         Newton's method solves it inside a bracket. */
#include "../math/decay.h"
#include "../model/cap.h"
#include "inputs.h"

enum { REACH_ROUNDS = 200 };

typedef struct reach_question {
    const drag_curve *curve;
    double height, given; /* the speed times gamma, or the distance */
} reach_question;

/* A shot that arrives at one time. */
typedef struct reach_trial {
    drag_decay now;
    double aim, sinking; /* how far above the muzzle it must be aimed, and the rate of that */
    double value, slope; /* of the equation */
} reach_trial;

typedef reach_trial reach_equation(const reach_question *question, double time);

static reach_trial trial_at(const reach_question *question, double time) {
    const drag_curve *curve = question->curve;
    drag_decay now = drag_decay_at(curve->lambda, time);
    reach_trial trial = {now, curve->delta * now.coast + curve->fall * now.sink - question->height,
                         curve->delta * now.left + curve->fall * now.coast, 0, 0};
    return trial;
}

/* Returns the root above `low`, starting from `time`, and the last trial. */
static double solve_reach(reach_equation *equation, const reach_question *question, double low,
                          double time, reach_trial *trial) {
    double high = (double)INFINITY, last_change = (double)INFINITY;
    for (int round = 0; round < REACH_ROUNDS; round++) {
        *trial = equation(question, time);
        double change = trial->value / trial->slope, next = time - change;
        if (trial->value < 0)
            low = time;
        else
            high = time;
        if (next == time || high - low <= 0x1p-52 * time)
            break;
        int converging = fabs(change) < 0.7 * last_change || fabs(change) < 0x1p-48 * time;
        if (!(next > low && next < high && converging))
            next = isinf(high) ? 4 * low : low > 0 ? sqrt(low) * sqrt(high) : high / 4;
        last_change = fabs(next - time);
        time = next;
    }
    return time;
}

static double best_sine(const reach_question *question, const reach_trial *trial) {
    return question->given * trial->now.left / trial->sinking;
}

static reach_trial greatest_range_equation(const reach_question *question, double time) {
    reach_trial trial = trial_at(question, time);
    double sine = best_sine(question, &trial), radius = question->given * trial.now.coast;
    trial.value = trial.aim - radius * sine;
    trial.slope =
        trial.sinking * (1 - sine * sine) + radius * sine * question->curve->fall / trial.sinking;
    return trial;
}

/* X times the speed at which the shot is coming down when it arrives. */
static double descent_of(const reach_question *question, drag_decay now) {
    return question->curve->fall * (now.coast * now.coast - now.sink * now.left) +
           question->height * now.left;
}

static reach_trial least_speed_equation(const reach_question *question, double time) {
    reach_trial trial = trial_at(question, time);
    double descent = descent_of(question, trial.now);
    double level = question->given * question->given * trial.now.left;
    trial.value = trial.aim < 0 && descent < 0 ? -(double)INFINITY : trial.aim * descent - level;
    trial.slope = trial.sinking * descent + trial.aim * question->curve->fall * trial.now.coast -
                  question->curve->lambda * (trial.aim * descent - level);
    return trial;
}

static drag_status finish_reach(const drag_world *world, drag_status status, double speed,
                                double *value, double *angle, double *time) {
    if (status == DRAG_OK && !isfinite(*value + *angle + *time))
        status = DRAG_OUT_OF_RANGE;
    if (status == DRAG_OK && drag_cap_acts_on_shot(world, *angle, speed, *time))
        status = DRAG_SPEED_CAPPED;
    if (status != DRAG_OK)
        *value = *angle = *time = (double)NAN;
    return status;
}

static drag_status find_greatest_range(const reach_question *question, double *distance,
                                       double *angle, double *time) {
    const drag_curve *curve = question->curve;
    double speed = question->given, lift = fmax(speed - curve->delta, 0);
    double apex_time = drag_time_to_grow(curve->lambda, lift / curve->fall);
    reach_trial trial = trial_at(question, apex_time);
    double apex = speed * trial.now.coast - trial.aim;
    *distance = *angle = *time = 0;
    if (apex < 0)
        return DRAG_UNREACHABLE;
    if (apex == 0 && lift == 0) /* every shot lands at once */
        return DRAG_OK;

    double fall_time = sqrt(2 * fmax(question->height, 0) / curve->fall);
    *time = solve_reach(greatest_range_equation, question, apex_time,
                        fmax(1.4 * apex_time, fall_time), &trial);
    double sine = fmin(best_sine(question, &trial), 1);
    *distance = speed * trial.now.coast * sqrt((1 - sine) * (1 + sine));
    *angle = asin(sine);
    return DRAG_OK;
}

drag_status drag_greatest_range(const drag_world *world, double height, double speed,
                                double *distance, double *angle, double *time) {
    reach_question question = {&world->curve, height, world->curve.gamma * speed};
    drag_status status = drag_check_aim(world, height, 1, speed);
    if (status == DRAG_OK)
        status = find_greatest_range(&question, distance, angle, time);
    return finish_reach(world, status, speed, distance, angle, time);
}

drag_status drag_least_speed(const drag_world *world, double height, double distance, double *speed,
                             double *angle, double *time) {
    const drag_curve *curve = &world->curve;
    reach_question question = {curve, height, distance};
    drag_status status = drag_check_aim(world, height, distance, 0);
    *speed = 0;
    if (status == DRAG_OK) {
        reach_trial trial;
        double vacuum_time = sqrt(2 * sqrt(distance * distance + height * height) / curve->fall);
        *time = solve_reach(least_speed_equation, &question, 0, vacuum_time, &trial);
        /* The equation gives the aim a second time; take the form that cancels less. */
        double descent = descent_of(&question, trial.now);
        double aim_terms = fabs(height) + fabs(curve->delta) * trial.now.coast;
        double descent_terms = fmax(-height, 0) * trial.now.left;
        if (aim_terms * fabs(descent) > descent_terms * fabs(trial.aim) &&
            aim_terms > fabs(trial.aim))
            trial.aim = distance * distance * trial.now.left / descent;
        *speed = hypot(distance, trial.aim) / (curve->gamma * trial.now.coast);
        *angle = atan(trial.aim / distance);
    }
    return finish_reach(world, status, *speed, speed, angle, time);
}
