/* Method: the difference is written as a multiple of the gap between the two lambdas. At first that
 *         is done for gamma and X apart. Later, it is for the full reach and what is left of it. */
#include "drift.h"

/* X at `lambda`, less X at lambda + gap. */
static double coast_lost(double lambda, double gap, double time) {
    drag_decay now = drag_decay_at(lambda, time), apart = drag_decay_at(gap, time);
    return gap / (lambda + gap) *
           (lambda * (now.coast * time - now.sink) + now.left * gap * apart.sink);
}

/* The mean of exp(-lambda*t) over one turn. */
static double mean_left(const drag_decay_pair *pair, double lambda) {
    return drag_decay_at(lambda * pair->turn, 1).coast;
}

/* A drag that the engine adds, which it does only under the subtracting law, hides the gaps even in
 * double-double. They follow from the settings, and from gamma = 1/mean - share*lambda*turn. */
static void find_hidden_gaps(drag_decay_pair *pair, double setting_gap, double faster) {
    double turn = pair->turn, decay = pair->slower * turn;
    drag_decay slow = drag_decay_at(decay, 1);
    double share = slow.sink / slow.coast - pair->excess / decay;
    pair->gap = drag_time_to_grow(turn, setting_gap * drag_exp(faster * turn));
    pair->gamma_gap =
        coast_lost(decay, pair->gap * turn, 1) / (slow.coast * mean_left(pair, faster)) -
        share * pair->gap * turn;
}

drag_decay_pair drag_pair_decays(const drag_world *world, double target_drag) {
    const drag_rule *rule = &world->rule;
    double drag = world->settings.drag;
    precise_curve shot = drag_derive_finely(world, 0, drag),
                  own = drag_derive_finely(world, 0, target_drag);
    int shot_is_slower =
        rule->added_drag > 0 ? drag < target_drag : dd_subtract(own.lambda, shot.lambda).high > 0;
    const precise_curve *slow = shot_is_slower ? &shot : &own,
                        *fast = shot_is_slower ? &own : &shot;
    double turn = world->settings.dt / drag_turns(rule);
    drag_decay_pair pair = {slow->lambda.high,
                            dd_subtract(fast->lambda, slow->lambda).high,
                            dd_subtract(slow->gamma, dd_of(1)).high,
                            dd_subtract(fast->gamma, slow->gamma).high,
                            rule->order == DRAG_ORDER_CONTINUOUS ? 0 : turn,
                            shot_is_slower ? 1.0 : -1.0};
    if (rule->added_drag > 0)
        find_hidden_gaps(&pair, fabs(target_drag - drag), fast->lambda.high);
    return pair;
}

double drag_drift_between(const drag_decay_pair *pair, double time) {
    double lambda = pair->slower, gap = pair->gap, faster = lambda + gap, gamma = 1 + pair->excess;
    if (lambda * time < 1)
        return pair->sign * (gamma * coast_lost(lambda, gap, time) -
                             pair->gamma_gap * drag_decay_at(faster, time).coast);
    drag_decay now = drag_decay_at(lambda, time);
    double reach_gap = drag_exp(-lambda * pair->turn) * mean_left(pair, gap) * now.coast /
                       (mean_left(pair, lambda) * mean_left(pair, faster));
    double left_gap = (gamma + pair->gamma_gap) * now.left * drag_decay_at(gap, time).coast;
    return pair->sign * gap / faster * (reach_gap - left_gap);
}
