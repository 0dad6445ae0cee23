/* Method: divide by the slowest exponential and differentiate, which removes one coefficient, until
 *         none is left. By Rolle's theorem the roots of each function of this chain split time into
 *         pieces in which the one before has a root at most. By the rule of Budan and Fourier, a
 *         function has as many roots as the chain from there on loses changes of sign, or an even
 *         number fewer; so the work starts at the first function for which that leaves no doubt. */
#include "reference/roots/exp_poly.h"

#include <glib.h>

constexpr int MAX_CHAIN = EXP_POLY_MAX_ROOTS + 2;
constexpr int GUESS_ROUNDS = 80;

void exp_poly_add(exp_poly *sum, exp_term term) {
    int place = sum->count, order = 1;
    while (place > 0 && (order = ball_sign(ball_sub(term.rate, sum->term[place - 1].rate))) < 0)
        place--;
    if (order == 0) {
        exp_term *same = &sum->term[place - 1];
        for (int i = 0; i < term.length; i++)
            same->coefficient[i] = i < same->length
                                       ? ball_add(same->coefficient[i], term.coefficient[i])
                                       : term.coefficient[i];
        same->length = MAX(same->length, term.length);
        return;
    }
    memmove(&sum->term[place + 1], &sum->term[place], (size_t)(sum->count++ - place) * sizeof term);
    sum->term[place] = term;
}

static void differentiate(exp_poly *sum) {
    for (exp_term *term = sum->term; term < sum->term + sum->count; term++)
        for (int i = 0; i < term->length; i++) {
            ball raised = i + 1 < term->length ? term->coefficient[i + 1] : ball_of(0);
            term->coefficient[i] = ball_sub(i ? ball_mul(ball_of(i + 1), raised) : raised,
                                            ball_mul(term->rate, term->coefficient[i]));
        }
}

static int leading_sign(exp_term *term) {
    for (; term->length > 0; term->length--) {
        int sign = ball_sign(term->coefficient[term->length - 1]);
        if (sign)
            return sign;
    }
    return 0;
}

/* Drops what is zero ahead of the coefficient that outlasts all others, and divides by that one's
 * exponential. Returns its sign, or 0 if there is none. */
static int normalise(exp_poly *sum) {
    exp_poly rest = {};
    ball slowest = nullptr;
    int sign = 0;
    for (int i = 0; i < sum->count; i++) {
        exp_term term = sum->term[i];
        if (!sign) {
            sign = leading_sign(&term);
            slowest = term.rate;
        }
        term.rate = ball_sub(term.rate, slowest);
        if (sign)
            rest.term[rest.count++] = term;
    }
    *sum = rest;
    return sign;
}

static sample sample_at(const void *data, const moment *now) {
    const exp_poly *sum = data;
    sample total = {ball_of(0), ball_of(0)};
    for (const exp_term *term = sum->term; term < sum->term + sum->count; term++) {
        ball value = ball_of(0), slope = value;
        for (int i = term->length; i-- > 0;) {
            slope = ball_add(value, ball_mul(now->time, slope));
            value = ball_add(term->coefficient[i], ball_mul(now->time, value));
        }
        if (term > sum->term) {
            ball left = ball_exp_minus(ball_mul(term->rate, now->time));
            slope = ball_mul(left, ball_sub(slope, ball_mul(term->rate, value)));
            value = ball_mul(left, value);
        }
        total = (sample){ball_add(total.value, value), ball_add(total.slope, slope)};
    }
    return total;
}

static long double rough_step(const exp_poly *sum, long double time, int *sign) {
    long double total = 0, total_slope = 0;
    for (const exp_term *term = sum->term; term < sum->term + sum->count; term++) {
        long double value = 0, slope = 0, rate = ball_estimate(term->rate);
        for (int i = term->length; i-- > 0;) {
            slope = value + time * slope;
            value = ball_estimate(term->coefficient[i]) + time * value;
        }
        long double left = rate > 0 ? expl(-rate * time) : 1;
        total += left * value;
        total_slope += left * (slope - rate * value);
    }
    *sign = (total > 0) - (total < 0);
    return total / total_slope;
}

/* Bisection by exponents until the bracket is narrow, and then Newton's method. */
static ball guess_root(const exp_poly *sum, const root_search *search) {
    long double low = ball_estimate(search->low), stride = 4;
    long double high = search->high ? ball_estimate(search->high) : HUGE_VALL;
    long double time = search->high ? sqrtl(low * high) : 2 * low;
    for (int round = 0, sign; round < GUESS_ROUNDS; round++) {
        long double step = rough_step(sum, time, &sign), next = time - step;
        *(sign == search->direction ? &high : &low) = time;
        if (fabsl(step) < time * 0x1p-34L || high - low < time * 0x1p-34L)
            return ball_of_long_double(next > low && next < high ? next : time);
        if (next > low && next < high && (high < 4 * low || fabsl(step) < time / 8)) {
            time = next;
        } else {
            time = isinf(high) ? low * stride : sqrtl(low * high);
            stride = fminl(stride * stride, 0x1p64L);
        }
    }
    return isfinite(time) && time > 0 ? ball_of_long_double(time) : ball_scale(search->low, 1);
}

/* A time up to which a function with this value at 0 and this derivative keeps its sign. No input
 * is likely to put a root just there. */
static ball time_of_safety(ball value, const exp_poly *slope) {
    long exponent = 0x1000;
    for (const exp_term *term = slope->term; term < slope->term + slope->count; term++)
        for (int i = 0; i < term->length; i++) {
            long room = ball_floor(value) - ball_ceiling(term->coefficient[i]) - 4;
            exponent = MIN(exponent, room / (i + 1) - 1);
        }
    return ball_scale(ball_of(M_PI_4), exponent);
}

typedef struct chain {
    int length;
    exp_poly link[MAX_CHAIN];
    equation form[MAX_CHAIN];                        /* each link, or a function of the same sign */
    int last_sign[MAX_CHAIN], first_sign[MAX_CHAIN]; /* in the end, and just after `from` */
    ball from;                                       /* before which the first has no root */
} chain;

/* While no exponential has been divided out, the links are plain derivatives. A function that
 * starts from zero has no root while the next has none. */
static void build_chain(chain *made, const exp_poly *sum, const equation *same) {
    exp_poly next = *sum;
    bool is_plain = sum->count > 0 && !ball_sign(sum->term[0].rate);
    made->from = nullptr;
    for (made->length = 0; made->length < MAX_CHAIN && !ball_undecided(); made->length++) {
        int level = made->length;
        made->last_sign[level] = normalise(&next);
        if (!made->last_sign[level])
            break;
        made->link[level] = next;
        is_plain &= next.count == sum->count && level < EXP_POLY_CLOSE_FORMS;
        equation *form = &made->form[level];
        *form = is_plain || level == 0
                    ? same[level]
                    : (equation){nullptr, &made->link[level], sample_at, BALL_UNBOUNDED};
        differentiate(&next);
        if (!made->from) {
            moment start = equation_moment(form, ball_of(0));
            ball value = form->at(form->data, &start).value;
            made->from = ball_sign(value) ? time_of_safety(value, &next) : nullptr;
        }
    }
}

static int sign_at(const equation *function, const moment *now) {
    return ball_sign(function->at(function->data, now).value);
}

/* The first level that the rule of signs leaves with one root at most. The last has none. */
static int find_simple_level(chain *links) {
    int level = links->length - 1, simple = level, lost = 0;
    links->first_sign[level] = links->last_sign[level];
    while (level-- > 0) {
        equation function = links->form[level];
        moment from = equation_moment(&function, links->from);
        int *first = &links->first_sign[level], *last = &links->last_sign[level];
        int sign = sign_at(&function, &from);
        first[0] = sign ? sign : first[1];
        lost += (first[0] != first[1]) - (last[0] != last[1]);
        simple = lost <= 1 ? level : simple;
    }
    return simple;
}

/* The root on one `side` of a turning point, if it is so near that Newton's method would crawl
 * there; otherwise nullptr. The function is then a parabola. */
static ball guess_beside_turn(const equation *function, ball turn, int side) {
    ball time = ball_midpoint(turn), nudge = ball_scale(ball_mul(ball_of(side), time), -40);
    moment there = equation_moment(function, time);
    moment beside = equation_moment(function, ball_add(time, nudge));
    ball square =
        ball_div(ball_mul(ball_of(-2), ball_mul(function->at(function->data, &there).value, nudge)),
                 function->at(function->data, &beside).slope);
    if (ball_evident_sign(square) <= 0 || ball_ceiling(square) > 2 * ball_ceiling(nudge))
        return nullptr;
    return ball_add(time, ball_mul(ball_of(side), ball_sqrt(square)));
}

static root_list roots_between(const chain *links, int level, const root_list *turns) {
    equation function = links->form[level];
    root_list found;
    found.count = 0;
    root_search search = {.low = links->from};
    int low_sign = links->first_sign[level];
    for (int piece = 0; piece <= turns->count && !ball_undecided(); piece++) {
        search.high = piece < turns->count ? turns->at[piece].at.time : nullptr;
        moment end = search.high ? equation_moment(&function, search.high) : (moment){};
        search.direction = search.high ? sign_at(&function, &end) : links->last_sign[level];
        if (low_sign * search.direction < 0) {
            bool is_hard = ball_precision() > 128;
            ball near =
                is_hard && piece > 0 ? guess_beside_turn(&function, search.low, 1) : nullptr;
            if (is_hard && !near && search.high)
                near = guess_beside_turn(&function, search.high, -1);
            search.start = near ? near : guess_root(&links->link[level], &search);
            found.at[found.count++] = (root){root_find(&function, search), false};
        } else if (search.direction == 0) {
            found.at[found.count++] = (root){end, true};
        }
        search.low = search.high;
        low_sign = search.direction;
    }
    return found;
}

/* A root of a polynomial with rational coefficients is algebraic, of a height that theirs bound. */
static void recognise(const exp_term *polynomial, const equation *same, root_list *found) {
    long height = 1;
    for (int i = 0; i < polynomial->length; i++)
        height += polynomial->coefficient[i]->height;
    for (root *each = found->at; each < found->at + found->count; each++)
        each->at = equation_moment(same, ball_with_height(each->at.time, height));
}

root_list exp_poly_roots(const exp_poly *sum, const equation same[EXP_POLY_CLOSE_FORMS]) {
    chain links;
    root_list found = {};
    build_chain(&links, sum, same);
    if (!links.from || ball_undecided())
        return found;
    for (int level = find_simple_level(&links); level >= 0; level--)
        found = roots_between(&links, level, &found);
    if (sum->count == 1 && ball_precision() > 128)
        recognise(&links.link[0].term[0], same, &found);
    return ball_undecided() ? (root_list){} : found;
}
