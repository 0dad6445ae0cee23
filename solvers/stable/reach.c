/* The greatest range at a speed, and the least speed to a target.
 *
 * Method:    both are shots whose launch and arrival velocities are at right angles. That is one
 *            equation in the flight time, negative before its root and positive after it, and
 *            Halley's method solves it inside a bracket. One step of Newton's in double-double then
 *            moves the angle itself, which under strong drag falls like exp(-lambda*t).
 * Accuracy:  scaled error <= 8. The worst known is 4.3, in move-damp-gravity:
 *            dt 0.0007521759431305407, gravity 882.053046826091, drag 1.4636380772556382e-8,
 *            height -9166.50047743821, speed 0.001915840095966763, distance 0.031868633665805335.
 */
#include "../model/flight.h"
#include "../model/model.h"
#include "inputs.h"

enum { REACH_ROUNDS = 200 };

/* A step of Halley's leaves the cube of its share of the time, and then Newton's the square. */
#define REACH_TRUST 0x1p-10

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

/* The root above `low` to half of its digits, starting from `time`. */
DRAG_INLINE double solve_reach(const reach_question *question, int is_greatest, double low,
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
        if (fabs(change) * reach <= REACH_TRUST * time && fabs(bending) <= REACH_TRUST &&
            at.slope > 0)
            return time + change;

        *(at.value < 0 ? &low : &high) = time;
        if (high - low <= 2 * ROUNDOFF * time || round == REACH_ROUNDS)
            return time;
        double next = time + change;
        if (!(next > low && next < high && fabs(change) < 0.7 * last_change))
            next = isinf(high) ? 2 * low : low > 0 ? sqrt(low) * sqrt(high) : high / 2;
        last_change = fabs(next - time);
        time = next;
    }
}

/* A trial near the root, in double-double. */
typedef struct fine_trial {
    double time;
    dd fall, delta, left, coast, sink, aim;
} fine_trial;

/* 1 - a, for |a| <= 1. */
DRAG_INLINE dd one_less(dd a) {
    dd rest = dd_ordered_sum(1, -a.high);
    rest.low -= a.low;
    return rest;
}

/* As in decay.inc, to a quarter of an ulp, for a time moved by an ulp. */
DRAG_INLINE void decay_finely(dd lambda, fine_trial *fine) {
    const double all_gone = 708;
    double x = lambda.high * fine->time, shifted = shifted_halvings(lesser(all_gone, x));
    double halvings = shifted - INTEGER_SHIFT, scale = x < all_gone ? halved(shifted) : 0;
    double r = fused(halvings, -log_two_f64, lesser(all_gone, x));
    dd tail = dd_ordered_sum(octave_terms_f64[0], r * LATER_TERMS(octave_terms, r));
    dd mean = one_less(dd_loose_multiply(dd_of(r), tail));
    dd left = one_less(dd_loose_multiply(dd_of(r), mean));
    fine->left.high = scale * left.high;
    fine->left.low = scale * left.low;
    if (halvings == 0) {
        fine->coast = dd_loose_multiply(dd_of(fine->time), mean);
        fine->sink = dd_loose_multiply(dd_product(fine->time, fine->time), tail);
        return;
    }
    dd per_lambda = dd_loose_reciprocal(lambda), lost = one_less(fine->left);
    dd spare = dd_ordered_sum(x, -lost.high);
    spare.low += halvings * log_two_rest_f64 - lost.low;
    fine->coast = dd_loose_multiply(lost, per_lambda);
    fine->sink = dd_loose_multiply(spare, dd_loose_multiply(per_lambda, per_lambda));
}

DRAG_INLINE fine_trial try_finely(const drag_world *world, double height, double time) {
    const drag_curve *rounded = &world->curve;
    precise_curve curve;
    curve.lambda = dd_of(rounded->lambda);
    curve.fall = dd_of(rounded->fall);
    curve.delta = dd_of(rounded->delta);
    /* A body that moves before a heavy damping comes down at the end of its first step, long after
     * the curve has bent. The terms of its drop cancel there, and the angle magnifies that. */
    if (DRAG_RARELY(-rounded->lambda * rounded->delta > rounded->fall / 2))
        curve = drag_derive_finely(world, world->settings.gravity, world->settings.drag);
    fine_trial fine;
    fine.time = time;
    fine.fall = curve.fall;
    fine.delta = curve.delta;
    decay_finely(curve.lambda, &fine);
    dd drop =
        dd_add(dd_loose_multiply(fine.delta, fine.coast), dd_loose_multiply(fine.fall, fine.sink));
    fine.aim = dd_subtract(drop, dd_of(height));
    return fine;
}

/* Newton's step to where `a` equals `b`, or none where rounding has left no slope to go by. */
DRAG_INLINE double newton_change(const fine_trial *fine, dd a, dd b, double slope) {
    double change = ((b.high - a.high) + (b.low - a.low)) / slope;
    return fabs(change) <= 0x1p-24 * fine->time ? change : 0;
}

/* factor*exp(-lambda*t), which a double may hold when the exponential alone is lost. */
DRAG_INLINE double times_left(const drag_curve *curve, const fine_trial *fine, dd factor) {
    if (fine->left.high > 0)
        return dd_rounded_product(factor, fine->left);
    double root = drag_exp(-curve->lambda * fine->time / 2);
    return (factor.high + factor.low) * root * root;
}

/* A fall from rest, within 6%: E(t) is near t^2/(2 + lambda*t). */
static double time_to_fall(const drag_curve *curve, double height) {
    double sink = fabs(height) / curve->fall, half = curve->lambda * sink / 2;
    return half + sqrt(half * half + 2 * sink);
}

/* A shot that answers either question. */
typedef struct reach_shot {
    double value, time, vx, vy, angle;
} reach_shot;

static drag_status finish_reach(const drag_world *world, drag_status status, const reach_shot *shot,
                                double *value, double *angle, double *time) {
    if (status == DRAG_OK && !isfinite(shot->value + shot->angle + shot->time))
        status = DRAG_OUT_OF_RANGE;
    if (status == DRAG_OK)
        status = drag_plane_status(world, shot->vx, shot->vy, shot->time);
    *value = status == DRAG_OK ? shot->value : (double)NAN;
    *angle = status == DRAG_OK ? shot->angle : (double)NAN;
    *time = status == DRAG_OK ? shot->time : (double)NAN;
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

static drag_status find_greatest_range(const drag_world *world, double height, double speed,
                                       reach_shot *shot) {
    const drag_curve *curve = &world->curve;
    dd given = dd_product(curve->gamma, speed);
    reach_question question = {curve, height, given.high};
    double lift = greater(given.high - curve->delta, 0), apex_time = 0;
    if (height < 0 || curve->delta < 0)
        apex_time = drag_time_to_grow(curve->lambda, lift / curve->fall);
    if (height < 0) {
        reach_trial apex = trial_of(&question, apex_time, drag_decay_at(curve->lambda, apex_time));
        if (given.high * apex.now.coast < apex.aim)
            return DRAG_UNREACHABLE;
    }
    shot->vx = speed;
    if (height == 0 && lift == 0) /* every shot lands at once */
        return DRAG_OK;

    double time =
        solve_reach(&question, 1, apex_time, greater(guess_greatest_range(&question), apex_time));
    fine_trial fine = try_finely(world, height, time);
    dd sinking =
        dd_add(dd_loose_multiply(fine.delta, fine.left), dd_loose_multiply(fine.fall, fine.coast));
    dd per_sinking = dd_loose_reciprocal(sinking), per_left = dd_loose_multiply(given, per_sinking);
    dd radius = dd_loose_multiply(given, fine.coast), rise = dd_loose_multiply(per_left, fine.left);
    dd lifted = dd_loose_multiply(radius, rise);
    double fading = curve->fall * per_sinking.high;
    double change = newton_change(
        &fine, fine.aim, lifted, sinking.high * (1 - rise.high * rise.high) + lifted.high * fading);
    per_left.low -= per_left.high * change * fading;
    radius.low += given.high * fine.left.high * change;

    double sine = lesser(times_left(curve, &fine, per_left), 1);
    double cosine = sqrt(fused(-sine, sine, 1));
    reach_shot found = {dd_rounded_product(radius, dd_of(cosine)), time + change, speed * cosine,
                        speed * sine, drag_atan2_ahead(sine, cosine)};
    *shot = found;
    return DRAG_OK;
}

drag_status drag_greatest_range(const drag_world *world, double height, double speed,
                                double *distance, double *angle, double *time) {
    reach_shot shot = {0, 0, 0, 0, 0};
    drag_status status = drag_check_aim(world, height, 1, speed);
    if (status == DRAG_OK)
        status = find_greatest_range(world, height, speed, &shot);
    return finish_reach(world, status, &shot, distance, angle, time);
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

static reach_shot find_least_speed(const drag_world *world, double height, double distance) {
    const drag_curve *curve = &world->curve;
    reach_question question = {curve, height, distance};
    double time = solve_reach(&question, 0, 0, guess_least_speed(&question));
    fine_trial fine = try_finely(world, height, time);
    dd bent = dd_subtract(dd_loose_multiply(fine.coast, fine.coast),
                          dd_loose_multiply(fine.sink, fine.left));
    dd descent =
        dd_add(dd_loose_multiply(fine.fall, bent), dd_loose_multiply(dd_of(height), fine.left));
    double pull = curve->fall * fine.coast.high, sinking = curve->delta * fine.left.high + pull;
    dd product = dd_loose_multiply(fine.aim, descent);
    dd wanted = dd_loose_multiply(dd_product(distance, distance), fine.left);
    double fading = curve->lambda * ((product.high - wanted.high) + (product.low - wanted.low));
    double change = newton_change(&fine, product, wanted,
                                  sinking * descent.high + fine.aim.high * pull - fading);

    /* The equation gives the aim a second time; take the form that cancels less. */
    double aim = fine.aim.high + (fine.aim.low + sinking * change), rise = aim, run = distance;
    if (height >= 0 || sinking * descent.high > fabs(aim) * pull) {
        dd per_descent = dd_loose_reciprocal(descent);
        dd per_left = dd_loose_multiply(dd_of(distance), per_descent);
        per_left.low -= per_left.high * change * (pull * per_descent.high);
        rise = times_left(curve, &fine, per_left);
        run = 1;
        aim = rise * distance;
    }
    double reach = curve->gamma * (fine.coast.high + (fine.coast.low + fine.left.high * change));
    reach_shot shot = {sqrt(fused(aim, aim, distance * distance)) / reach, time + change,
                       distance / reach, aim / reach, drag_atan2_ahead(rise, run)};
    return shot;
}

drag_status drag_least_speed(const drag_world *world, double height, double distance, double *speed,
                             double *angle, double *time) {
    reach_shot shot = {0, 0, 0, 0, 0};
    drag_status status = drag_check_aim(world, height, distance, 0);
    if (status == DRAG_OK)
        shot = find_least_speed(world, height, distance);
    return finish_reach(world, status, &shot, speed, angle, time);
}
