/* The seven laws: how much of its velocity a body keeps in one turn of a rule.
 *
 * Method:   the smaller of r and 1 - r comes straight from the drag, and the other follows exactly,
 *           so nothing cancels at either end.
 * Accuracy: about 58 bits, which is that of dd_log_tail; `finely`, about 100. */
#ifndef DRAG_DAMPING_H
#define DRAG_DAMPING_H

#include "../drag.h"
#include "../math/log_tail.h"
#include "../math/precise.h"

/* With loss = 1 - r, rho = -ln(r)/loss and sigma = (rho - 1)/loss. */
typedef struct turn_damping {
    dd r, loss, rho, sigma;
} turn_damping;

/* exp(-x) rounds to a float 0 from here on. */
#define FLOAT_GONE 104

/* Whether one turn, of dt/turns, stops the body: in an engine's floats, or in doubles. */
DRAG_INLINE int drag_turn_stops(const drag_rule *rule, double drag, double dt, int turns) {
    switch (rule->damping) {
    case DRAG_DAMPING_SUBTRACT: {
        double lost = (drag + rule->added_drag) * dt;
        if (!(lost > 0.99999 * turns))
            return 0;
        float rounded = ((float)drag + (float)rule->added_drag) * ((float)dt / (float)turns);
        return rounded >= 1 || lost / turns > 1 - 1e-15;
    }
    case DRAG_DAMPING_EXPONENTIAL:
        return drag * dt >= FLOAT_GONE * turns;
    case DRAG_DAMPING_KEEP_PER_STEP:
        return (float)drag == 0;
    case DRAG_DAMPING_LOSS_PER_STEP:
        return (float)drag >= 1;
    case DRAG_DAMPING_KEEP_PER_SECOND:
        return (float)drag == 0 ||
               (dt > 1 && drag < 1 && -drag_log(drag) * dt >= FLOAT_GONE * turns);
    case DRAG_DAMPING_LOSS_PER_SECOND:
        return (float)drag >= 1 ||
               (dt > 1 && drag > 0 && -drag_log1p(-drag) * dt >= FLOAT_GONE * turns);
    default:
        return 0;
    }
}

/* 1 + x for |x| <= 1, with a high part that does not wait for the low one of x. */
DRAG_INLINE dd one_plus(dd x) {
    dd sum = dd_ordered_sum(1, x.high);
    sum.low += x.low;
    return sum;
}

DRAG_INLINE dd one_minus(dd x) {
    dd loose = one_plus(dd_negate(x));
    return dd_ordered_sum(loose.high, loose.low);
}

DRAG_INLINE dd minus_log_r(turn_damping damping) {
    return dd_multiply(damping.rho, damping.loss);
}

/* From the mean of the decay over the turn, and its tail: decay.inc's X and E for a time of 1. */
DRAG_OUT_OF_LINE turn_damping damping_of_means(dd r, dd loss, dd mean, dd tail) {
    dd rho = dd_divide(dd_of(1), mean);
    turn_damping result = {r, loss, rho, dd_multiply(tail, dd_multiply(rho, rho))};
    return result;
}

/* A Newton step on the logarithm, by whichever of r and the loss holds more of it. */
DRAG_OUT_OF_LINE turn_damping refined(turn_damping rough) {
    dd exponent = minus_log_r(rough);
    precise_decay near = dd_decay_at(exponent, dd_of(1));
    dd missing = rough.loss.high <= 0.5 ? dd_subtract(rough.loss, dd_multiply(exponent, near.coast))
                                        : dd_subtract(near.left, rough.r);
    double share = missing.high == 0 ? 0 : missing.high / (rough.r.high * exponent.high);
    dd mean = dd_add(near.coast, dd_of(share * (near.left.high - near.coast.high)));
    dd tail = dd_add(near.sink, dd_of(share * (near.coast.high - 2 * near.sink.high)));
    return damping_of_means(rough.r, rough.loss, mean, tail);
}

DRAG_INLINE turn_damping damping_of(dd r, dd loss, int finely) {
    turn_damping result = {r, loss, dd_of(1), dd_of(0.5)};
    if (loss.high <= 0.5) {
        result.sigma = dd_log_tail(loss);
        result.rho = one_plus(dd_loose_multiply(loss, result.sigma));
    } else {
        result.rho = dd_divide(dd_minus_log(r), loss);
        result.sigma = dd_divide(dd_subtract(result.rho, dd_of(1)), loss);
    }
    return finely ? refined(result) : result;
}

DRAG_INLINE turn_damping keeping(dd r, int finely) {
    return damping_of(r, one_minus(r), finely);
}

DRAG_INLINE turn_damping losing(dd loss, int finely) {
    return damping_of(one_minus(loss), loss, finely);
}

/* r = exp(-exponent): a double's worth, corrected by a Newton step on its logarithm. */
DRAG_OUT_OF_LINE turn_damping decaying(dd exponent, int finely) {
    if (finely) {
        precise_decay turn = dd_decay_at(exponent, dd_of(1));
        return damping_of_means(turn.left, dd_multiply(exponent, turn.coast), turn.coast,
                                turn.sink);
    }
    int is_weak = exponent.high < 0.5;
    turn_damping near = is_weak ? losing(dd_of(-drag_expm1(-exponent.high)), 0)
                                : keeping(dd_of(drag_exp(-exponent.high)), 0);
    double missing = dd_subtract(exponent, minus_log_r(near)).high * near.r.high;
    return is_weak ? losing(dd_sum(near.loss.high, missing), 0)
                   : keeping(dd_sum(near.r.high, -missing), 0);
}

/* For a turn that does not. A drag of NaN is none. */
DRAG_INLINE turn_damping drag_damp_turn(const drag_rule *rule, double drag, dd step, int finely) {
    if (isnan(drag))
        return losing(dd_of(0), 0);
    dd setting = rule->added_drag == 0 ? dd_of(drag) : dd_sum(drag, rule->added_drag);
    dd product = dd_loose_multiply(setting, step);
    switch (rule->damping) {
    case DRAG_DAMPING_SUBTRACT:
        return losing(product, finely);
    case DRAG_DAMPING_DIVIDE: {
        dd sum = dd_sum(1, product.high);
        sum.low += product.low;
        dd r = dd_loose_reciprocal(sum);
        return damping_of(r, dd_loose_multiply(product, r), finely);
    }
    case DRAG_DAMPING_KEEP_PER_STEP:
        return keeping(setting, finely);
    case DRAG_DAMPING_LOSS_PER_STEP:
        return losing(setting, finely);
    case DRAG_DAMPING_KEEP_PER_SECOND:
        return decaying(dd_multiply(minus_log_r(keeping(setting, finely)), step), finely);
    case DRAG_DAMPING_LOSS_PER_SECOND:
        return decaying(dd_multiply(minus_log_r(losing(setting, finely)), step), finely);
    default:
        return decaying(product, finely);
    }
}

#endif
