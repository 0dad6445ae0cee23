/* Method: Newton's iteration, kept in a bracket, until an interval Newton step succeeds. Let the
 *         ball S hold the slope everywhere within d of t, and not zero. If s = -f(t)/S is smaller
 *         than d, then f changes sign between t - d and t + d, once, and the root is in t + s.
 *         Nothing before that step has to be right. With t a constant, the derivatives of s by the
 *         inputs are those of the root. */
#include "reference/roots/root.h"

#include <glib.h>

constexpr int MAX_ROUNDS = 200;
constexpr int TRUSTED_ROUNDS = 4; /* then slow Newton steps give way to bisection */
constexpr int OPEN_END = 8192;    /* no root is further than this power of two from a guess */

moment equation_moment(const equation *problem, ball time) {
    return problem->path ? curve_at(problem->path, time) : (moment){.time = time};
}

/* The moment a tiny `shift` after `from`, without a new exponential. By the mean value theorem:
 * `passed` holds every value that is taken on the way. */
static moment moment_near(const curve *path, const moment *from, ball shift) {
    ball time = ball_add(from->time, shift);
    if (!path)
        return (moment){.time = time};
    long exponent = ball_ceiling(path->lambda) + ball_ceiling(shift);
    long change = exponent < 0 ? ball_ceiling(from->left) + exponent + 1 : BALL_UNBOUNDED;
    moment passed = {.left = ball_widen(from->left, change)};
    ball gained = ball_mul(passed.left, shift);
    passed.coast = ball_widen(from->coast, ball_ceiling(gained));
    ball coast = ball_add(from->coast, gained);
    return (moment){time, ball_sub(from->left, ball_mul(path->lambda, gained)), coast,
                    ball_mul(path->gamma, coast),
                    ball_add(from->drop, ball_mul(curve_drop_rate(path, &passed), shift))};
}

static bool is_before(ball a, ball b) {
    return mpfr_less_p(a->mid, b->mid);
}

/* The proven shift from `now` to the root, or nullptr. `rough` is the size of the Newton step. */
static ball enclose(const equation *problem, const moment *now, ball value, long rough,
                    int direction) {
    long reach = rough + 8;
    if (reach >= ball_floor(now->time))
        return nullptr;
    moment around = moment_near(problem->path, now, ball_widen(ball_of(0), reach - 1));
    ball slope = problem->at(problem->data, &around).slope;
    if (ball_evident_sign(slope) != direction)
        return nullptr;
    ball shift = ball_neg(ball_div(value, slope));
    return ball_ceiling(shift) < reach ? shift : nullptr;
}

/* Records a root's algebraic nature where it has one, so that ties can be recognised: without drag
 * it solves a polynomial of degree 4 at most, and with drag it may be exactly on a step. */
static moment recognise(const equation *problem, moment root) {
    const curve *path = problem->path;
    if (problem->data_height >= BALL_UNBOUNDED)
        return root;
    if (!path->has_drag) {
        long height = 2 * (problem->data_height + path->fall->height + path->delta->height) + 16;
        return curve_at(path, ball_with_height(root.time, height));
    }
    if (!curve_is_stepped(path))
        return root;
    ball steps = ball_div(root.time, path->dt), whole = ball_round_midpoint(steps);
    if (ball_evident_sign(ball_sub(steps, whole)))
        return root;
    moment step = curve_at_step(path, whole);
    if (!ball_evident_zero(problem->at(problem->data, &step).value))
        return root;
    return (moment){ball_sharpen(root.time, step.time), ball_sharpen(root.left, step.left),
                    root.coast, ball_sharpen(root.reach, step.reach),
                    ball_sharpen(root.drop, step.drop)};
}

/* Geometric, since the bracket may span thousands of binades. */
static ball bisect(const root_search *search) {
    return ball_midpoint(ball_sqrt(ball_mul(search->low, search->high)));
}

static bool is_inside(const root_search *search, ball time) {
    return is_before(search->low, time) && is_before(time, search->high);
}

moment root_find(const equation *problem, root_search search) {
    ball time = ball_midpoint(search.start);
    search.low = ball_midpoint(search.low ? search.low : ball_scale(time, -OPEN_END));
    search.high = ball_midpoint(search.high ? search.high : ball_scale(time, OPEN_END));
    long last_size = BALL_UNBOUNDED;
    for (int round = 0;; round++) {
        if (!is_inside(&search, time))
            time = bisect(&search);
        moment now = equation_moment(problem, time);
        sample here = problem->at(problem->data, &now);
        ball value = here.value, step = ball_div(value, here.slope);
        int side = ball_evident_sign(value) * search.direction;
        long size = ball_ceiling(step), scale = ball_ceiling(time);

        /* The step doubles the correct bits. Once the sign is lost in noise, none are gained.
         * A decay that the rule for ties has replaced no longer quite fits its slope, so the last
         * step must then be too short for that to show. */
        if (!side || scale - size > ball_precision() * (ball_used_rule() ? 11 : 6) / 16) {
            long rough = MAX(size, scale - ball_precision());
            ball shift = enclose(problem, &now, value, rough, search.direction);
            long wanted = scale - ball_precision() * 3 / 4;
            if (shift && (!side || shift->radius < wanted || size < wanted))
                return recognise(problem, moment_near(problem->path, &now, shift));
        }
        if (!side || round == MAX_ROUNDS || ball_undecided()) {
            ball_give_up();
            return now;
        }
        *(side > 0 ? &search.high : &search.low) = time;
        bool shrinks = round < TRUSTED_ROUNDS || size < last_size - 1;
        time = shrinks ? ball_midpoint(ball_sub(time, step)) : bisect(&search);
        last_size = shrinks ? size : BALL_UNBOUNDED;
    }
}
