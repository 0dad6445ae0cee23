/* Method:   the sums for 2n steps follow from those for n, so any count takes at most 55 doublings.
 * Accuracy: every term is positive and held to about 100 bits, which leaves only the rounding of
 *           the recurrence's own coefficients. */
#include "steps.h"

static inline step_sums doubled(step_sums half) {
    dd growth = dd_add(dd_of(1), half.power);
    step_sums whole = {
        2 * half.turns, dd_multiply(half.power, half.power), dd_multiply(half.sum, growth),
        dd_add(dd_multiply(half.sum_of_sums, growth), dd_multiply(half.sum, dd_of(half.turns)))};
    return whole;
}

static inline step_sums after_a_turn(dd r, step_sums before) {
    step_sums after = {before.turns + 1, dd_multiply(before.power, r),
                       dd_add(before.sum, before.power), dd_add(before.sum_of_sums, before.sum)};
    return after;
}

step_sums drag_sum_turns(dd r, double turns) {
    uint64_t count = (uint64_t)turns, bit = 1;
    step_sums none = {0, {1, 0}, {0, 0}, {0, 0}}, total = {1, r, {1, 0}, {0, 0}};
    while (bit <= count / 2)
        bit *= 2;
    for (bit /= 2; bit > 0; bit /= 2) {
        total = doubled(total);
        if (count & bit)
            total = after_a_turn(r, total);
    }
    return count > 0 ? total : none;
}

static dd share_kept(const drag_world *world) {
    const drag_recurrence *rule = &world->recurrence;
    return rule->loss < 0.5 ? dd_sum(1, -rule->loss) : dd_of(rule->r);
}

step_sums drag_sum_steps(const drag_world *world, double steps) {
    return drag_sum_turns(share_kept(world), steps);
}

step_sums drag_next_step(const drag_world *world, step_sums sums) {
    return after_a_turn(share_kept(world), sums);
}

dd drag_steps_coast(const drag_world *world, step_sums sums) {
    const drag_recurrence *rule = &world->recurrence;
    return dd_multiply(dd_product(rule->step, rule->c), sums.sum);
}

dd drag_steps_drop(const drag_world *world, step_sums sums) {
    const drag_recurrence *rule = &world->recurrence;
    dd gained = dd_multiply(dd_product(rule->c, rule->beta), sums.sum_of_sums);
    dd unit = dd_multiply(dd_product(rule->step, rule->step), dd_of(world->settings.gravity));
    return dd_multiply(unit, dd_add(gained, dd_product(rule->e, sums.turns)));
}
