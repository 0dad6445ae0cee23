/* Method: the difference is written as a multiple of the gap between the two lambdas. At first that
 *         is done for gamma and X apart. Later, it is for the full reach and what is left of it. */
#include "drift.h"

#include "../math/scalar.h"

drag_decay_pair drag_pair_decays(const drag_world *world, const drag_body_model *target,
                                 double target_drag) {
    const drag_rule *rule = &world->rule;
    double shot = world->curve.lambda, own = target->curve.lambda;
    double turn = world->settings.dt / (rule->damps_once ? 1 : rule->substeps);
    drag_decay_pair pair = {shot, own - shot, world->gamma_excess, turn, 1};
    if (rule->order == DRAG_ORDER_CONTINUOUS)
        pair.turn = 0;
    if (rule->added_drag > 0) /* which the subtracting law alone has, and which hides the gap */
        pair.gap =
            drag_time_to_grow(turn, (target_drag - world->settings.drag) * drag_exp(own * turn));
    if (pair.gap < 0) {
        pair.slower = own;
        pair.gap = -pair.gap;
        pair.excess = target->gamma_excess;
        pair.sign = -1;
    }
    return pair;
}

/* X at `lambda`, less X at lambda + gap. */
static double coast_lost(double lambda, double gap, double time) {
    drag_decay now = drag_decay_at(lambda, time), apart = drag_decay_at(gap, time);
    return gap / (lambda + gap) *
           (lambda * (now.coast * time - now.sink) + now.left * gap * apart.sink);
}

double drag_drift_between(const drag_decay_pair *pair, double time) {
    double lambda = pair->slower, gap = pair->gap, faster = lambda + gap, turn = pair->turn;
    drag_decay slow = drag_decay_at(lambda * turn, 1), fast = drag_decay_at(faster * turn, 1);
    drag_decay now = drag_decay_at(lambda, time);
    double means = slow.coast * fast.coast;
    /* gamma = 1/X - share*lambda*turn, for the X of a unit of time at a rate of lambda*turn. */
    double gamma_gap = 0;
    if (turn > 0) {
        double share = slow.sink / slow.coast - pair->excess / (lambda * turn);
        gamma_gap = coast_lost(lambda * turn, gap * turn, 1) / means - share * gap * turn;
    }
    if (lambda * time < 1)
        return pair->sign * ((1 + pair->excess) * coast_lost(lambda, gap, time) -
                             gamma_gap * drag_decay_at(faster, time).coast);
    double reach_gap = slow.left * drag_decay_at(gap * turn, 1).coast / means * now.coast;
    double left_gap = (1 + pair->excess + gamma_gap) * now.left * drag_decay_at(gap, time).coast;
    return pair->sign * gap / faster * (reach_gap - left_gap);
}
