/* The greatest range at a speed, and the least speed to a target.
 *
 * Method:    both are shots whose launch and arrival velocities are at right angles. That is one
 *            equation in the flight time, negative before its root and positive after it, and
 *            Halley's method solves it inside a bracket.
 * Hard part: under strong drag the angle falls like exp(-lambda*t), so the last step is applied to
 *            the decay itself and not to the rounded time.
 * Accuracy:  scaled error <= 8. */
#include "../model/flight.h"
#include "inputs.h"
#include "track.h"

enum { REACH_ROUNDS = 200 };

typedef struct reach_question {
    const drag_curve *curve;
    double height, given; /* the speed times gamma, or the distance */
} reach_question;

/* A shot that arrives at one time. */
typedef struct reach_trial {
    double time;
    drag_decay now;
    double aim, sinking; /* how far above the muzzle it must be aimed, and the rate of that */
} reach_trial;

typedef struct reach_equation {
    double value, slope, bend;
} reach_equation;

DRAG_INLINE reach_trial trial_of(const reach_question *question, double time, drag_decay now) {
    const drag_curve *curve = question->curve;
    reach_trial trial = {time, now,
                         curve->delta * now.coast + curve->fall * now.sink - question->height,
                         curve->delta * now.left + curve->fall * now.coast};
    return trial;
}

DRAG_INLINE double turn_of_trial(const drag_curve *curve, const reach_trial *trial) {
    return (curve->fall - curve->lambda * curve->delta) * trial->now.left;
}

/* aim = radius*sine, for the sine of the best angle. */
DRAG_INLINE reach_equation greatest_range_equation(const reach_question *question,
                                                   const reach_trial *trial) {
    double fall = question->curve->fall, turn = turn_of_trial(question->curve, trial);
    double per_sinking = 1 / trial->sinking, sine = question->given * trial->now.left * per_sinking;
    double lift = question->given * trial->now.coast * sine, level = 1 - sine * sine;
    double fading = lift * fall * per_sinking;
    reach_equation equation = {trial->aim - lift, trial->sinking * level + fading,
                               turn * level + 3 * fall * sine * sine -
                                   fading * (fall + turn) * per_sinking};
    return equation;
}

/* X times the speed at which the shot is coming down when it arrives. */
DRAG_INLINE double descent_of(const reach_question *question, drag_decay now) {
    return question->curve->fall * (now.coast * now.coast - now.sink * now.left) +
           question->height * now.left;
}

/* aim*descent = distance^2*left, on the branch where both factors are positive. */
DRAG_INLINE reach_equation least_speed_equation(const reach_question *question,
                                                const reach_trial *trial) {
    const drag_curve *curve = question->curve;
    double descent = descent_of(question, trial->now), pull = curve->fall * trial->now.coast;
    double value = trial->aim * descent - question->given * question->given * trial->now.left;
    double slope = trial->sinking * descent + trial->aim * pull - curve->lambda * value;
    reach_equation equation = {trial->aim < 0 && descent < 0 ? -(double)INFINITY : value, slope,
                               turn_of_trial(curve, trial) * descent +
                                   trial->sinking * (2 * pull - curve->lambda * descent) +
                                   curve->fall * trial->aim * trial->now.left -
                                   curve->lambda * slope};
    return equation;
}

/* The root above `low`, starting from `time`. */
DRAG_INLINE reach_trial solve_reach(const reach_question *question, int is_greatest, double low,
                                    double time) {
    double lambda = question->curve->lambda, per_lambda = drag_per_lambda(lambda);
    double high = (double)INFINITY, last_change = (double)INFINITY;
    for (int round = 1;; round++) {
        drag_decay now = drag_decay_with(lambda, per_lambda, time, TERM_COUNT(octave_terms));
        reach_trial trial = trial_of(question, time, now);
        reach_equation at = is_greatest ? greatest_range_equation(question, &trial)
                                        : least_speed_equation(question, &trial);
        double newton = at.value / at.slope, bending = newton * (at.bend / at.slope);
        double change = fabs(bending) < 1 ? newton / (bending / 2 - 1) : -newton;
        double reach = now.left > 0 ? 1 + lambda * time : 1;
        if (fabs(change) * reach <= DRAG_NUDGE * time && fabs(bending) <= 2 * DRAG_NUDGE &&
            at.slope > 0)
            return trial_of(question, time + change, drag_nudge_decay(lambda, now, change));

        *(at.value < 0 ? &low : &high) = time;
        if (high - low <= 2 * ROUNDOFF * time || round == REACH_ROUNDS)
            return trial;
        double next = time + change;
        if (!(next > low && next < high && fabs(change) < 0.7 * last_change))
            next = isinf(high) ? 2 * low : low > 0 ? sqrt(low) * sqrt(high) : high / 2;
        last_change = fabs(next - time);
        time = next;
    }
}

/* factor*exp(-lambda*t), which a double may hold when the exponential alone is lost. */
static double times_left(const drag_curve *curve, const reach_trial *trial, double factor) {
    if (trial->now.left > 0)
        return factor * trial->now.left;
    double root = drag_exp(-curve->lambda * trial->time / 2);
    return factor * root * root;
}

/* A fall from rest, within 6%: E(t) is near t^2/(2 + lambda*t). */
static double time_to_fall(const drag_curve *curve, double height) {
    double sink = fabs(height) / curve->fall, half = curve->lambda * sink / 2;
    return half + sqrt(half * half + 2 * sink);
}

static drag_status finish_reach(const drag_world *world, drag_status status, double speed,
                                double *value, double *angle, double *time) {
    if (status == DRAG_OK && !isfinite(*value + *angle + *time))
        status = DRAG_OUT_OF_RANGE;
    if (status == DRAG_OK)
        status = drag_shot_status(world, *angle, speed, *time);
    if (status != DRAG_OK)
        *value = *angle = *time = (double)NAN;
    return status;
}

/* On level ground tau = lambda*t has (tau - 1)*exp(tau) + 1 = w^2/2, for the tau in vacuum w. The
 * first terms of exp(tau) in powers of w serve at every size. Heights add as in vacuum. */
static double guess_greatest_range(const reach_question *question) {
    const drag_curve *curve = question->curve;
    double vacuum = sqrt(2.0) * question->given / curve->fall;
    double level = drag_time_to_grow(curve->lambda, vacuum * (1 + curve->lambda * vacuum / 6));
    double fall = question->height > 0 ? time_to_fall(curve, question->height) : 0;
    return sqrt(level * level + fall * fall) - curve->delta / curve->fall * (curve->delta < 0);
}

static drag_status find_greatest_range(const reach_question *question, double *distance,
                                       double *angle, double *time) {
    const drag_curve *curve = question->curve;
    double speed = question->given, lift = greater(speed - curve->delta, 0);
    double apex_time = drag_time_to_grow(curve->lambda, lift / curve->fall);
    *distance = *angle = *time = 0;
    if (question->height < 0) {
        reach_trial apex = trial_of(question, apex_time, drag_decay_at(curve->lambda, apex_time));
        if (speed * apex.now.coast < apex.aim)
            return DRAG_UNREACHABLE;
    }
    if (question->height == 0 && lift == 0) /* every shot lands at once */
        return DRAG_OK;

    reach_trial trial =
        solve_reach(question, 1, apex_time, greater(guess_greatest_range(question), apex_time));
    double sine = lesser(times_left(curve, &trial, speed / trial.sinking), 1);
    double cosine = sqrt((1 - sine) * (1 + sine));
    *distance = speed * trial.now.coast * cosine;
    *angle = drag_atan2(sine, cosine);
    *time = trial.time;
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

/* On level ground tau is the one in vacuum, w, to second order, and exp(tau) grows like w^4. */
static double guess_least_speed(const reach_question *question) {
    const drag_curve *curve = question->curve;
    double line = sqrt(question->given * question->given + question->height * question->height);
    double vacuum = sqrt(2 * line / curve->fall), w = curve->lambda * vacuum;
    double grown = vacuum * (1 + w * (1.0 / 2 + w * (1.0 / 6 + w * (1.0 / 24))));
    return greater(question->height > 0 ? time_to_fall(curve, question->height) : 0,
                   drag_time_to_grow(curve->lambda, grown));
}

drag_status drag_least_speed(const drag_world *world, double height, double distance, double *speed,
                             double *angle, double *time) {
    const drag_curve *curve = &world->curve;
    reach_question question = {curve, height, distance};
    drag_status status = drag_check_aim(world, height, distance, 0);
    *speed = 0;
    if (status == DRAG_OK) {
        reach_trial trial = solve_reach(&question, 0, 0, guess_least_speed(&question));
        /* The equation gives the aim a second time; take the form that cancels less. */
        double descent = descent_of(&question, trial.now), aim = trial.aim;
        double aim_terms = fabs(height) + fabs(curve->delta) * trial.now.coast;
        double descent_terms = greater(-height, 0) * trial.now.left;
        if (aim_terms * fabs(descent) > descent_terms * fabs(aim) && aim_terms > fabs(aim))
            aim = times_left(curve, &trial, distance * distance / descent);
        *speed = sqrt(distance * distance + aim * aim) / (curve->gamma * trial.now.coast);
        *angle = drag_atan2(aim, distance);
        *time = trial.time;
    }
    return finish_reach(world, status, *speed, speed, angle, time);
}
