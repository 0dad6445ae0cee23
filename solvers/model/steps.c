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

static inline step_sums after_a_turn(const drag_recurrence *rule, step_sums before) {
    dd r = rule->loss < 0.5 ? dd_sum(1, -rule->loss) : dd_of(rule->r);
    step_sums after = {before.turns + 1, dd_multiply(before.power, r),
                       dd_add(before.sum, before.power), dd_add(before.sum_of_sums, before.sum)};
    return after;
}

static double turns_in_a_step(const drag_world *world) {
    return world->settings.dt / world->recurrence.step;
}

step_sums drag_sum_steps(const drag_world *world, double steps) {
    uint64_t turns = (uint64_t)(steps * turns_in_a_step(world)), bit = 1;
    while (bit <= turns / 2)
        bit *= 2;
    step_sums total = {0, {1, 0}, {0, 0}, {0, 0}};
    for (; bit > 0; bit /= 2) {
        if (turns & bit)
            total = after_a_turn(&world->recurrence, total);
        if (bit > 1)
            total = doubled(total);
    }
    return total;
}

step_sums drag_next_step(const drag_world *world, step_sums sums) {
    for (int turn = 0; turn < (int)turns_in_a_step(world); turn++)
        sums = after_a_turn(&world->recurrence, sums);
    return sums;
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
