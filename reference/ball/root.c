/* Method: Newton's iteration, kept in a bracket, until an interval Newton step succeeds. Let the
 *         ball S hold the slope everywhere within d of t, and not zero. If s = -f(t)/S is smaller
 *         than d, then f changes sign between t - d and t + d, once, and the root is in t + s.
 *         Nothing before that step has to be right. */
#include "reference/ball/root.h"

#include <glib.h>

enum {
    MAX_ROUNDS = 200,
    TRUSTED_ROUNDS = 4, /* after these, a Newton step that shrinks slowly gives way to bisection */
    OPEN_END = 8192     /* no root is further than this power of two from a guess */
};

static bool is_before(ball a, ball b) {
    return mpfr_less_p(a->mid, b->mid);
}

/* The proven shift from `now` to the root, or nullptr. `rough` is the size of the Newton step. */
static ball enclose(const equation *problem, const moment *now, ball value, long rough,
                    int direction) {
    long reach = rough + 8;
    if (reach >= ball_floor(now->time))
        return nullptr;
    moment around = curve_near(problem->path, now, ball_widen(ball_of(0), reach - 1));
    ball slope = problem->slope(problem->data, &around);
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
    ball steps = ball_div(root.time, path->step), whole = ball_round_midpoint(steps);
    if (ball_evident_sign(ball_sub(steps, whole)))
        return root;
    moment step = curve_at_step(path, whole);
    return ball_evident_zero(problem->value(problem->data, &step)) ? step : root;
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
        moment now = curve_at(problem->path, time);
        ball value = problem->value(problem->data, &now);
        ball step = ball_div(value, problem->slope(problem->data, &now));
        int side = ball_evident_sign(value) * search.direction;
        long size = ball_ceiling(step), scale = ball_ceiling(time);

        /* The step doubles the correct bits. Where the sign is lost in noise, none can be gained.
         */
        if (!side || scale - size > ball_precision() * 3 / 8) {
            long rough = MAX(size, scale - ball_precision());
            ball shift = enclose(problem, &now, value, rough, search.direction);
            long wanted = scale - ball_precision() * 3 / 4;
            if (shift && (!side || shift->radius < wanted || size < wanted))
                return recognise(problem, curve_near(problem->path, &now, shift));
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
