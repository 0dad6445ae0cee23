#include "reference/problems/gap.h"

#include <glib.h>

#include "reference/model/long_run.h"

void gap_coordinates(const gap *self, coordinate xyz[3]) {
    for (int axis = 0; axis < 3; axis++)
        for (int term = 0; term < GAP_TERMS; term++)
            xyz[axis].by[term] = (term == GAP_SINK ? self->frame.down : self->by[term]).at[axis];
}

coordinate gap_up(const gap *self) {
    coordinate up = {.by[GAP_SINK] = ball_of(-1)};
    for (int term = 0; term < GAP_SINK; term++)
        up.by[term] = frame_up(&self->frame, self->by[term]);
    return up;
}

void gap_level(const gap *self, coordinate xyz[3]) {
    for (int term = 0; term < GAP_TERMS; term++) {
        vector level = term == GAP_SINK ? vector_zero() : frame_level(&self->frame, self->by[term]);
        for (int axis = 0; axis < 3; axis++)
            xyz[axis].by[term] = level.at[axis];
    }
}

coordinate coordinate_scale(ball factor, coordinate scaled) {
    for (int term = 0; term < GAP_TERMS; term++)
        scaled.by[term] = ball_mul(factor, scaled.by[term]);
    return scaled;
}

/* Whether the target would fly just as the shot does, so that their drops cancel exactly. */
static bool falls_alike(const gap *self, bool by_gravity_too) {
    const curve *path = self->path, *body = self->body;
    bool same_drag = path->has_drag && body->has_drag
                         ? mpfr_equal_p(path->drag->mid, body->drag->mid)
                         : path->has_drag == body->has_drag;
    return same_drag && (!by_gravity_too || mpfr_equal_p(path->gravity->mid, body->gravity->mid));
}

/* The terms, and their derivatives up to some order. */
typedef struct jet {
    coordinate of[EXP_POLY_CLOSE_FORMS + 1];
} jet;

static jet jet_at(const gap *self, const moment *now, int order) {
    ball zero = ball_of(0), one = ball_of(1);
    ball reach[EXP_POLY_CLOSE_FORMS + 1], drop[EXP_POLY_CLOSE_FORMS + 1];
    ball other_reach[] = {zero, zero, zero, zero}, other_drop[] = {zero, zero, zero, zero};
    ball powers[] = {ball_scale(ball_square(now->time), -1), now->time, one, zero, zero, zero};
    curve_derivatives(self->path, now, order, reach, drop);
    if (self->body) {
        moment other = curve_at(self->body, now->time);
        curve_derivatives(self->body, &other, order, other_reach, other_drop);
    }
    jet made;
    for (int n = 0; n <= order; n++)
        made.of[n] = (coordinate){{powers[n + 2], powers[n + 1], powers[n], reach[n],
                                   other_reach[n], ball_sub(other_drop[n], drop[n])}};
    return made;
}

static ball combine(const coordinate *factors, const coordinate *terms) {
    ball sum = ball_of(0);
    for (int term = 0; term < GAP_TERMS; term++)
        sum = ball_add(sum, ball_mul(factors->by[term], terms->by[term]));
    return sum;
}

vector gap_at(const gap *self, const moment *now) {
    coordinate xyz[3], terms = jet_at(self, now, 0).of[0];
    gap_coordinates(self, xyz);
    return vector_of(combine(&xyz[0], &terms), combine(&xyz[1], &terms), combine(&xyz[2], &terms));
}

typedef struct meeting {
    const gap *gap;
    const coordinate *xyz, *size;
    int order; /* of the derivative that stands for it */
} meeting;

/* Derivative n of q^2/2, by Leibniz's rule. */
static ball half_square(const ball *q, int n) {
    ball outer = ball_mul(q[0], q[n]);
    return n == 0   ? ball_scale(outer, -1)
           : n == 1 ? outer
                    : ball_add(outer, ball_mul(ball_of(n == 2 ? 1 : 3), ball_mul(q[1], q[n - 1])));
}

static sample sample_of(const coordinate *factors, const jet *terms, int order, bool squared) {
    g_assert(order >= 0 && order < EXP_POLY_CLOSE_FORMS);
    ball q[EXP_POLY_CLOSE_FORMS + 1];
    for (int n = 0; n <= order + 1; n++)
        q[n] = combine(factors, &terms->of[n]);
    return squared ? (sample){half_square(q, order), half_square(q, order + 1)}
                   : (sample){q[order], q[order + 1]};
}

static sample meeting_at(const void *data, const moment *now) {
    const meeting *self = data;
    jet terms = jet_at(self->gap, now, self->order + 1);
    sample sum = sample_of(self->size, &terms, self->order, self->xyz);
    for (int axis = 0; self->xyz && axis < 3; axis++) {
        sample part = sample_of(&self->xyz[axis], &terms, self->order, true);
        sum = (sample){ball_sub(sum.value, part.value), ball_sub(sum.slope, part.slope)};
    }
    return sum;
}

/* A function of time, by its factors of 1, t, t^2, the shot's `left` and the target's. */
enum { POWERS = 3, SHOT_LEFT = POWERS, TARGET_LEFT, PIECES };

typedef struct expansion {
    ball of[PIECES];
} expansion;

static expansion expansion_of(ball constant, ball linear, ball quadratic) {
    return (expansion){{constant, linear, quadratic, ball_of(0), ball_of(0)}};
}

static void expand_curve(const curve *path, int left, expansion *reach, expansion *drop) {
    ball zero = ball_of(0);
    if (!path->has_drag) {
        *reach = expansion_of(zero, path->gamma, zero);
        *drop = expansion_of(zero, path->delta, ball_scale(path->fall, -1));
        return;
    }
    long_run limit = curve_long_run(path);
    *reach = expansion_of(limit.reach, zero, zero);
    reach->of[left] = ball_neg(limit.reach);
    *drop = expansion_of(ball_neg(limit.lag), limit.sinking, zero);
    drop->of[left] = limit.lag;
}

static void expand_terms(const gap *self, expansion terms[GAP_TERMS]) {
    ball zero = ball_of(0);
    expansion drop, *sink = &terms[GAP_SINK];
    terms[GAP_ONE] = expansion_of(ball_of(1), zero, zero);
    terms[GAP_TIME] = expansion_of(zero, ball_of(1), zero);
    terms[GAP_HALF_SQUARE] = expansion_of(zero, zero, ball_of(0.5));
    terms[GAP_TARGET_REACH] = *sink = expansion_of(zero, zero, zero);
    expand_curve(self->path, SHOT_LEFT, &terms[GAP_REACH], &drop);
    if (self->body)
        expand_curve(self->body, falls_alike(self, false) ? SHOT_LEFT : TARGET_LEFT,
                     &terms[GAP_TARGET_REACH], sink);
    if (self->body && falls_alike(self, true))
        *sink = drop;
    for (int piece = 0; piece < PIECES; piece++)
        sink->of[piece] = ball_sub(sink->of[piece], drop.of[piece]);
}

static expansion expand(const coordinate *factors, const expansion terms[GAP_TERMS]) {
    expansion sum = expansion_of(ball_of(0), ball_of(0), ball_of(0));
    for (int piece = 0; piece < PIECES; piece++)
        for (int term = 0; term < GAP_TERMS; term++)
            sum.of[piece] =
                ball_add(sum.of[piece], ball_mul(factors->by[term], terms[term].of[piece]));
    return sum;
}

static void add_term(exp_poly *sum, exp_term term) {
    while (term.length > 0 && term.coefficient[term.length - 1] == ball_of(0))
        term.length--;
    if (term.length > 0)
        exp_poly_add(sum, term);
}

/* `product[i][j]` is the factor of piece i times piece j, for i <= j. */
static exp_poly gather(const gap *self, ball product[PIECES][PIECES]) {
    ball rate[PIECES] = {[SHOT_LEFT] = self->path->lambda,
                         [TARGET_LEFT] = self->body ? self->body->lambda : ball_of(0)};
    exp_poly sum = {};
    add_term(&sum, (exp_term){ball_of(0),
                              5,
                              {product[0][0], product[0][1], ball_add(product[0][2], product[1][1]),
                               product[1][2], product[2][2]}});
    for (int j = POWERS; j < PIECES; j++) {
        add_term(&sum, (exp_term){rate[j], POWERS, {product[0][j], product[1][j], product[2][j]}});
        for (int i = POWERS; i <= j; i++)
            add_term(&sum, (exp_term){ball_add(rate[i], rate[j]), 1, {product[i][j]}});
    }
    return sum;
}

root_list gap_meetings(const gap *self, const coordinate xyz[3], coordinate size) {
    for (int term = 0; term < GAP_TERMS; term++)
        size.by[term] = size.by[term] ? size.by[term] : ball_of(0);
    expansion terms[GAP_TERMS], part[3];
    expand_terms(self, terms);
    expansion whole = expand(&size, terms);
    for (int axis = 0; xyz && axis < 3; axis++)
        part[axis] = expand(&xyz[axis], terms);
    ball product[PIECES][PIECES];
    for (int i = 0; i < PIECES; i++)
        for (int j = i; j < PIECES; j++) {
            ball sum = xyz ? ball_mul(whole.of[i], whole.of[j]) : i ? ball_of(0) : whole.of[j];
            for (int axis = 0; xyz && axis < 3; axis++)
                sum = ball_sub(sum, ball_mul(part[axis].of[i], part[axis].of[j]));
            product[i][j] = xyz && i == j ? ball_scale(sum, -1) : sum;
        }
    exp_poly sum = gather(self, product);
    meeting wanted[EXP_POLY_CLOSE_FORMS];
    equation same[EXP_POLY_CLOSE_FORMS];
    for (int order = 0; order < EXP_POLY_CLOSE_FORMS; order++) {
        wanted[order] = (meeting){self, xyz, &size, order};
        same[order] = (equation){self->path, &wanted[order], meeting_at, BALL_UNBOUNDED};
    }
    return exp_poly_roots(&sum, same);
}
