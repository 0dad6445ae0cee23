#include "reference/model/curve.h"

#include <math.h>
#include <stdckdint.h>

/* One turn leaves nothing, either in an engine's floats or to within the rounding of a double. */
static bool stops_in_a_turn(const drag_rule *rule, double drag, double dt) {
    if (rule->order == DRAG_ORDER_CONTINUOUS || rule_ignores(rule, drag))
        return false;
    int turns = rule_turns(rule);
    double gone = 104.0 * turns; /* exp(-104) rounds to a float 0 */
    double lost = (drag + rule->added_drag) * dt / turns;
    float rounded = ((float)drag + (float)rule->added_drag) * ((float)dt / (float)turns);
    switch (rule->damping) {
    case DRAG_DAMPING_SUBTRACT:
        return lost > 1 - 1e-15 || (rounded >= 1 && lost > 0.99999);
    case DRAG_DAMPING_EXPONENTIAL:
        return drag * dt >= gone;
    case DRAG_DAMPING_KEEP_PER_STEP:
        return (float)drag == 0;
    case DRAG_DAMPING_LOSS_PER_STEP:
        return (float)drag >= 1;
    case DRAG_DAMPING_KEEP_PER_SECOND:
        return (float)drag == 0 || -log(drag) * dt >= gone;
    case DRAG_DAMPING_LOSS_PER_SECOND:
        return (float)drag >= 1 || -log1p(-drag) * dt >= gone;
    default:
        return false;
    }
}

drag_status curve_check(const drag_settings *settings) {
    drag_settings asked = *settings; /* the problem judges the landing */
    asked.landing = DRAG_LAND_CURVE;
    asked.isa = DRAG_ISA_BEST;
    if (drag_settings_objection(&asked))
        return DRAG_INVALID;
    drag_rule rule = drag_rule_of(settings);
    return stops_in_a_turn(&rule, settings->drag, settings->dt) ? DRAG_OVERDAMPED : DRAG_OK;
}

drag_status curve_check_body(const drag_settings *settings, double gravity, double drag) {
    drag_settings own = *settings;
    own.gravity = gravity;
    own.drag = isnan(drag) ? 0 : drag;
    drag_status status = curve_check(&own);
    return isnan(drag) && status == DRAG_OVERDAMPED ? DRAG_OK : status;
}

bool curve_is_stepped(const curve *path) {
    return path->rule.order != DRAG_ORDER_CONTINUOUS;
}

/* What one turn keeps: with loss = 1 - r, rho = -ln(r)/loss and eta = (rho - 1)/loss. */
typedef struct damping {
    ball r, loss, rho, eta;
} damping;

static damping damp_by_share(ball r, ball loss) {
    ball one = ball_of(1);
    if (ball_ceiling(r) < -2) {
        ball rho = ball_div(ball_neg(ball_log(r)), loss);
        return (damping){r, loss, rho, ball_div(ball_sub(rho, one), loss)};
    }
    ball eta = ball_log_tail(ball_neg(loss));
    return (damping){r, loss, ball_add(one, ball_mul(loss, eta)), eta};
}

static damping damp_by_exponent(ball exponent) {
    decay over_turn = ball_decay(exponent);
    ball rho = ball_div(ball_of(1), over_turn.mean);
    return (damping){over_turn.left, ball_mul(exponent, over_turn.mean), rho,
                     ball_mul(over_turn.tail, ball_square(rho))};
}

/* A share to the power of the step has degree 4 at most when that is a whole number of quarters. */
static damping damp_per_second(const curve *path, ball kept, ball lost) {
    damping second = damp_by_share(kept, lost);
    damping turn = damp_by_exponent(ball_mul(path->turn.step, ball_mul(second.rho, lost)));
    double quarters = 4 * path->settings.dt / rule_turns(&path->rule);
    if (fmod(4 * path->settings.dt, rule_turns(&path->rule)) == 0 && quarters < 4000) {
        long height = lround(quarters / 4 + 1) * (kept->height + 1);
        turn.r = ball_with_height(turn.r, height);
        turn.loss = ball_with_height(turn.loss, height + 1);
    }
    return turn;
}

static damping damp_turn(const curve *path) {
    ball one = ball_of(1), setting = path->drag;
    if (!setting || (path->rule.ignores_zero && ball_evident_zero(setting)))
        return damp_by_share(one, ball_of(0));
    if (path->rule.added_drag != 0)
        setting = ball_add(setting, ball_of(path->rule.added_drag));
    ball product = ball_mul(setting, path->turn.step);
    switch (path->rule.damping) {
    case DRAG_DAMPING_SUBTRACT:
        return damp_by_share(ball_sub(one, product), product);
    case DRAG_DAMPING_DIVIDE:
        ball r = ball_div(one, ball_add(one, product));
        return damp_by_share(r, ball_mul(product, r));
    case DRAG_DAMPING_KEEP_PER_STEP:
        return damp_by_share(setting, ball_sub(one, setting));
    case DRAG_DAMPING_LOSS_PER_STEP:
        return damp_by_share(ball_sub(one, setting), setting);
    case DRAG_DAMPING_KEEP_PER_SECOND:
        return damp_per_second(path, setting, ball_sub(one, setting));
    case DRAG_DAMPING_LOSS_PER_SECOND:
        return damp_per_second(path, ball_sub(one, setting), setting);
    default:
        return damp_by_exponent(product);
    }
}

/* Reads the recurrence of one turn from the order of its stages. */
static void follow_stages(curve *path) {
    const drag_rule *rule = &path->rule;
    ball one = ball_of(1);
    path->beta = rule_puts_first(rule, 'G', 'D') ? path->r : one;
    path->c = rule_puts_first(rule, 'D', 'M') ? path->r : one;
    path->e = !rule_puts_first(rule, 'G', 'M')  ? ball_of(0)
              : rule_puts_first(rule, 'D', 'M') ? path->beta
                                                : one;
    if (rule->damps_once)
        path->e = ball_div(ball_of(rule->substeps + 1), ball_of(2 * rule->substeps));
    if (rule->move == DRAG_MOVE_MEAN) {
        path->c = ball_scale(ball_add(one, path->c), -1);
        path->e = ball_scale(path->e, -1);
    }
    if (rule->order == DRAG_ORDER_CUSTOM) {
        path->c = ball_sub(one, ball_mul(ball_of(rule->damping_share), path->loss));
        path->e = ball_of(rule->gravity_share);
    }
}

/* What n turns give is a polynomial in their r of degree n + 2 at most. Its coefficients are
 * fractions with one small denominator, times the shares of `custom`. Hence its height. */
static long height_of_turns(const curve *path, long turns) {
    const drag_rule *rule = &path->rule;
    long shares = rule->order != DRAG_ORDER_CUSTOM
                      ? 0
                      : ball_of(rule->damping_share)->height + ball_of(rule->gravity_share)->height;
    long height;
    return ckd_mul(&height, turns + 2, path->turn.r->height) || height > BALL_UNBOUNDED
               ? BALL_UNBOUNDED
               : height + shares + 100;
}

/* Any run of turns is again one step of the same form. */
static void join_turns(curve *path, int turns) {
    ball power = path->r, sum = ball_of(1), sum_of_sums = ball_of(0), count = ball_of(turns);
    for (int done = 1; done < turns; done++) {
        sum_of_sums = ball_add(sum_of_sums, sum);
        sum = ball_add(sum, power);
        power = ball_mul(power, path->r);
    }
    long height = height_of_turns(path, turns);
    ball mean = ball_div(sum, count);
    ball gained = ball_div(ball_mul(ball_mul(path->c, path->beta), sum_of_sums), count);
    path->e = ball_with_height(ball_div(ball_add(path->e, gained), count), height);
    path->c = ball_with_height(ball_mul(path->c, mean), height);
    path->beta = ball_with_height(ball_mul(path->beta, mean), height);
    path->loss = ball_with_height(ball_mul(path->loss, sum), height);
    path->r = ball_with_height(power, height);
}

/* The curve through every turn, and so through every step. */
static void pass_through_turns(curve *path, damping turn) {
    ball c_beta = ball_mul(path->c, path->beta), step = path->turn.step;
    path->lambda = ball_div(ball_mul(turn.rho, turn.loss), step);
    path->fall =
        ball_mul(ball_mul(path->gravity, turn.rho), ball_add(c_beta, ball_mul(path->e, turn.loss)));
    path->gamma = ball_mul(path->c, turn.rho);
    path->delta =
        ball_mul(ball_mul(path->gravity, step), ball_sub(path->e, ball_mul(c_beta, turn.eta)));
}

static curve derive(curve path) {
    if (!curve_is_stepped(&path)) {
        path.lambda = path.drag ? path.drag : ball_of(0);
        path.fall = path.gravity;
        path.gamma = ball_of(1);
        path.delta = ball_of(0);
        path.has_drag = !ball_evident_zero(path.lambda);
        return path;
    }
    int turns = rule_turns(&path.rule);
    bool stops = path.drag && stops_in_a_turn(&path.rule, mpfr_get_d(path.drag->mid, MPFR_RNDN),
                                              path.settings.dt);
    path.turn.step = turns > 1 ? ball_div(path.dt, ball_of(turns)) : path.dt;
    damping turn = stops ? (damping){.r = ball_of(0), .loss = ball_of(1)} : damp_turn(&path);
    path.r = path.turn.r = turn.r;
    path.loss = turn.loss;
    path.has_drag = !ball_evident_zero(turn.loss);
    follow_stages(&path);
    path.turn.beta = path.beta;
    if (!stops)
        pass_through_turns(&path, turn);
    if (turns > 1)
        join_turns(&path, turns);
    return path;
}

curve curve_of(const drag_settings *settings) {
    return derive((curve){.settings = *settings,
                          .rule = drag_rule_of(settings),
                          .gravity = ball_of_input(settings->gravity),
                          .drag = ball_of_input(settings->drag),
                          .dt = ball_of_input(settings->dt)});
}

curve curve_of_body(const curve *world, ball gravity, ball drag) {
    drag_settings settings = world->settings;
    settings.max_speed = (double)INFINITY;
    settings.no_sleep = true;
    return derive((curve){.settings = settings,
                          .rule = drag_rule_of(&settings),
                          .gravity = gravity,
                          .drag = drag,
                          .dt = world->dt});
}

moment curve_at(const curve *path, ball time) {
    decay so_far = ball_decay(ball_mul(path->lambda, time));
    ball coast = ball_mul(time, so_far.mean);
    ball sink = ball_mul(ball_mul(path->fall, ball_square(time)), so_far.tail);
    return (moment){time, so_far.left, coast, ball_mul(path->gamma, coast),
                    ball_add(ball_mul(path->delta, coast), sink)};
}

/* From its first step on, such a body keeps only the velocity that one step gives it. */
static moment stopped_at_step(const curve *path, ball steps) {
    ball moved = ball_evident_zero(steps) ? ball_of(0) : ball_of(1);
    ball gained = ball_mul(ball_mul(path->c, path->beta), ball_sub(steps, moved));
    ball unit = ball_mul(path->gravity, ball_square(path->dt));
    return (moment){.time = ball_mul(steps, path->dt),
                    .left = ball_sub(ball_of(1), moved),
                    .reach = ball_mul(ball_mul(path->c, path->dt), moved),
                    .drop = ball_mul(unit, ball_add(ball_mul(path->e, steps), gained))};
}

moment curve_at_step(const curve *path, ball steps) {
    if (!path->lambda)
        return stopped_at_step(path, steps);
    moment now = curve_at(path, ball_mul(steps, path->dt));
    if (mpfr_cmp_ui(steps->mid, 1) == 0) { /* as the rule has it, so that its ties are evident */
        now.left = ball_sharpen(now.left, path->r);
        now.reach = ball_sharpen(now.reach, ball_mul(path->c, path->dt));
        now.drop = ball_sharpen(now.drop,
                                ball_mul(ball_mul(path->e, path->gravity), ball_square(path->dt)));
        return now;
    }
    if (ball_ceiling(steps) > 20)
        return now;
    long turns = mpfr_get_si(steps->mid, MPFR_RNDN) * rule_turns(&path->rule);
    long height =
        height_of_turns(path, turns) + 2 * path->turn.step->height + path->gravity->height;
    now.left = ball_with_height(now.left, height);
    now.reach = ball_with_height(now.reach, height);
    now.drop = ball_with_height(now.drop, height);
    return now;
}

ball curve_drop_rate(const curve *path, const moment *now) {
    return ball_add(ball_mul(path->delta, now->left), ball_mul(path->fall, now->coast));
}

void curve_derivatives(const curve *path, const moment *now, int order, ball *reach, ball *drop) {
    reach[0] = now->reach;
    drop[0] = now->drop;
    if (order == 0)
        return;
    reach[1] = ball_mul(path->gamma, now->left);
    drop[1] = curve_drop_rate(path, now);
    for (int n = 2; n <= order; n++) {
        ball pull = n == 2 ? ball_mul(path->fall, now->left) : ball_of(0);
        ball slowed = n == 2 ? ball_mul(path->delta, now->left) : drop[n - 1];
        reach[n] = ball_neg(ball_mul(path->lambda, reach[n - 1]));
        drop[n] = ball_sub(pull, ball_mul(path->lambda, slowed));
    }
}
