/* A turn is one run of the whole rule: a substep, or else the step. Summing its recurrence gives
 *
 *     lambda = rho*(1 - r)/step       fall  = g*rho*(c*beta + e*(1 - r))
 *     gamma  = c*rho                  delta = g*step*(e - c*beta*sigma)
 *
 * That curve passes through every turn, and so through every step.
 * Accuracy: about 58 bits, so each coefficient is all but correctly rounded; `finely`, about
 *           100. */
#include "model.h"

#include <string.h>

#include "damping.h"
#include "steps.h"

typedef struct turn_terms {
    dd beta, c, e;
} turn_terms;

DRAG_INLINE turn_terms terms_of(const drag_rule *rule, dd r, dd loss) {
    drag_order order = rule->order;
    int damps_gravity = order == DRAG_ORDER_GRAVITY_DAMP_MOVE ||
                        order == DRAG_ORDER_GRAVITY_MOVE_DAMP ||
                        order == DRAG_ORDER_MOVE_GRAVITY_DAMP;
    turn_terms terms = {damps_gravity ? r : dd_of(1), dd_of(1), dd_of(0)};
    if (rule->move == DRAG_MOVE_MEAN) {
        terms.c = dd_multiply(dd_add(dd_of(1), r), dd_of(0.5));
        terms.e = dd_multiply(terms.beta, dd_of(0.5));
    } else if (order == DRAG_ORDER_GRAVITY_DAMP_MOVE || order == DRAG_ORDER_DAMP_GRAVITY_MOVE) {
        terms.c = r;
        terms.e = terms.beta;
    } else if (order == DRAG_ORDER_DAMP_MOVE_GRAVITY) {
        terms.c = r;
    } else if (order == DRAG_ORDER_GRAVITY_MOVE_DAMP) {
        double parts = rule->damps_once ? rule->substeps : 1;
        terms.e = dd_divide(dd_of(parts + 1), dd_of(2 * parts));
    } else if (order == DRAG_ORDER_CUSTOM) {
        terms.c = dd_add(r, dd_multiply(dd_sum(1, -rule->damping_share), loss));
        terms.e = dd_of(rule->gravity_share);
    }
    return terms;
}

DRAG_INLINE double nearest(dd loose) {
    return loose.high + loose.low;
}

/* Any run of turns is again one step of the same form. */
DRAG_INLINE drag_recurrence whole_step(turn_terms terms, dd r, dd loss, double dt, int turns) {
    if (turns > 1) {
        step_sums sums = drag_sum_turns(r, turns);
        dd count = dd_of(turns), mean = dd_divide(sums.sum, count);
        dd gained = dd_multiply(dd_multiply(terms.c, terms.beta), sums.sum_of_sums);
        terms.e = dd_divide(dd_add(terms.e, dd_divide(gained, count)), count);
        terms.c = dd_multiply(terms.c, mean);
        terms.beta = dd_multiply(terms.beta, mean);
        loss = dd_multiply(loss, sums.sum);
        r = sums.power;
    }
    drag_recurrence whole = {
        dt, nearest(r), nearest(loss), nearest(terms.beta), nearest(terms.c), nearest(terms.e)};
    return whole;
}

DRAG_INLINE drag_status derive_stepped(const drag_rule *rule, double gravity, double drag,
                                       double dt, int finely, drag_recurrence *recurrence,
                                       precise_curve *curve) {
    int turns = drag_turns(rule);
    if (drag_turn_stops(rule, drag, dt, turns)) {
        dd r = dd_of(0), loss = dd_of(1);
        *recurrence = whole_step(terms_of(rule, r, loss), r, loss, dt, turns);
        return DRAG_OVERDAMPED;
    }
    dd g = dd_of(gravity), step = turns > 1 ? dd_divide(dd_of(dt), dd_of(turns)) : dd_of(dt);
    turn_damping turn = drag_damp_turn(rule, drag, step, finely);
    turn_terms terms = terms_of(rule, turn.r, turn.loss);
    *recurrence = whole_step(terms, turn.r, turn.loss, dt, turns);

    dd c_beta = dd_loose_multiply(terms.c, terms.beta);
    dd pull = dd_add(c_beta, dd_loose_multiply(terms.e, turn.loss));
    dd kick = dd_loose_multiply(g, step);
    /* rho and sigma are the last to be ready, so each enters at the end. */
    curve->lambda = dd_multiply(dd_loose_multiply(turn.loss, dd_loose_reciprocal(step)), turn.rho);
    curve->fall = dd_multiply(dd_loose_multiply(g, pull), turn.rho);
    curve->gamma = dd_multiply(terms.c, turn.rho);
    curve->push = dd_loose_multiply(dd_loose_multiply(g, terms.beta), turn.rho);
    curve->delta = dd_subtract(dd_loose_multiply(kick, terms.e),
                               dd_loose_multiply(dd_loose_multiply(kick, c_beta), turn.sigma));
    double loss = turn.loss.high;
    if (rule->move == DRAG_MOVE_MEAN && loss < 0x1p-20) { /* delta and gamma - 1 cancel */
        dd twelfth = dd_divide(turn.loss, dd_of(12));
        twelfth = dd_multiply(twelfth, dd_sum(1, loss * (1 + 0.9 * loss)));
        curve->delta = dd_negate(dd_multiply(dd_multiply(kick, terms.beta), twelfth));
        curve->gamma = dd_sum(1, dd_rounded_product(turn.loss, twelfth));
    }
    return DRAG_OK;
}

/* The recurrence is the one whose steps lie on the differential equation's own solution. */
static drag_status derive_continuous(double gravity, double drag, double dt,
                                     drag_recurrence *recurrence, precise_curve *curve) {
    double rate = isnan(drag) ? 0 : drag;
    drag_decay step = drag_decay_at(rate * dt, 1);
    drag_recurrence whole = {dt,         step.left,  rate * dt * step.coast,
                             step.coast, step.coast, step.sink};
    precise_curve own = {dd_of(rate), dd_of(gravity), dd_of(1), dd_of(0), dd_of(gravity)};
    *recurrence = whole;
    *curve = own;
    return DRAG_OK;
}

DRAG_INLINE drag_status derive_unrounded(const drag_world *world, double gravity, double drag,
                                         int finely, drag_recurrence *recurrence,
                                         precise_curve *curve) {
    const drag_rule *rule = &world->rule;
    double dt = world->settings.dt;
    if (drag == 0 && rule->ignores_zero)
        drag = (double)NAN;
    return rule->order == DRAG_ORDER_CONTINUOUS
               ? derive_continuous(gravity, drag, dt, recurrence, curve)
               : derive_stepped(rule, gravity, drag, dt, finely, recurrence, curve);
}

static drag_status derive(const drag_world *world, double gravity, double drag,
                          drag_recurrence *recurrence, drag_curve *curve, precise_curve *precise) {
    /* Beyond these sizes the products of a few coefficients could leave the range of a double. */
    const double large = 1e40, small = 1e-40;
    const double faint = 1e-50; /* a step may keep as little as the least float, 1e-45 */
    double dt = world->settings.dt;
    drag_status status = derive_unrounded(world, gravity, drag, 0, recurrence, precise);
    if (status != DRAG_OK)
        return status;
    curve->lambda = precise->lambda.high;
    curve->fall = precise->fall.high;
    curve->gamma = precise->gamma.high;
    curve->delta = precise->delta.high;
    int fits = !(drag > large) && curve->lambda <= large && curve->fall <= large &&
               curve->gamma >= faint && (curve->fall >= faint || gravity == 0) && dt >= small &&
               dt <= large;
    return fits ? DRAG_OK : DRAG_OUT_OF_RANGE;
}

static double gamma_excess(drag_status status, const precise_curve *curve) {
    return status == DRAG_OK ? (curve->gamma.high - 1) + curve->gamma.low : 0;
}

drag_status drag_derive_body(const drag_world *world, double gravity, double drag,
                             drag_body_model *body) {
    memset(body, 0, sizeof *body);
    if (!isnan(drag) && drag_drag_objection(&world->rule, drag))
        return DRAG_INVALID;
    precise_curve precise;
    drag_status status = derive(world, gravity, drag, &body->recurrence, &body->curve, &precise);
    body->gamma_excess = gamma_excess(status, &precise);
    return status;
}

drag_status drag_derive_world(drag_world *world, precise_curve *precise) {
    drag_status status = derive(world, world->settings.gravity, world->settings.drag,
                                &world->recurrence, &world->curve, precise);
    world->gamma_excess = gamma_excess(status, precise);
    return status;
}

precise_curve drag_derive_finely(const drag_world *world, double gravity, double drag) {
    drag_recurrence unused;
    precise_curve curve;
    memset(&curve, 0, sizeof curve);
    derive_unrounded(world, gravity, drag, 1, &unused, &curve);
    return curve;
}
