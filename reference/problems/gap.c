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

/* Each term's value and slope. */
static void sample_terms(const gap *self, const moment *now, sample terms[GAP_TERMS]) {
    const curve *path = self->path, *body = self->body;
    ball zero = ball_of(0), one = ball_of(1);
    sample reach = {zero, zero}, drop = reach;
    if (body) {
        moment other = curve_at(body, now->time);
        reach = (sample){other.reach, ball_mul(body->gamma, other.left)};
        drop = (sample){other.drop, curve_drop_rate(body, &other)};
    }
    terms[GAP_ONE] = (sample){one, zero};
    terms[GAP_TIME] = (sample){now->time, one};
    terms[GAP_HALF_SQUARE] = (sample){ball_scale(ball_square(now->time), -1), now->time};
    terms[GAP_REACH] = (sample){now->reach, ball_mul(path->gamma, now->left)};
    terms[GAP_TARGET_REACH] = reach;
    terms[GAP_SINK] =
        (sample){ball_sub(drop.value, now->drop), ball_sub(drop.slope, curve_drop_rate(path, now))};
}

static ball combine(const coordinate *factors, const sample terms[GAP_TERMS], bool slopes) {
    ball sum = factors->by[GAP_ONE];
    if (slopes)
        sum = ball_of(0);
    for (int term = GAP_ONE + 1; term < GAP_TERMS; term++)
        sum = ball_add(sum,
                       ball_mul(factors->by[term], slopes ? terms[term].slope : terms[term].value));
    return sum;
}

vector gap_at(const gap *self, const moment *now) {
    sample terms[GAP_TERMS];
    coordinate xyz[3];
    sample_terms(self, now, terms);
    gap_coordinates(self, xyz);
    return vector_of(combine(&xyz[0], terms, false), combine(&xyz[1], terms, false),
                     combine(&xyz[2], terms, false));
}

typedef struct meeting {
    const gap *gap;
    const coordinate *xyz;
    coordinate size;
} meeting;

static sample meeting_at(const void *data, const moment *now) {
    const meeting *self = data;
    sample terms[GAP_TERMS];
    sample_terms(self->gap, now, terms);
    sample size = {combine(&self->size, terms, false), combine(&self->size, terms, true)};
    if (!self->xyz)
        return size;
    ball square = ball_square(size.value), product = ball_mul(size.value, size.slope);
    for (int axis = 0; axis < 3; axis++) {
        ball value = combine(&self->xyz[axis], terms, false);
        square = ball_sub(square, ball_square(value));
        product = ball_sub(product, ball_mul(value, combine(&self->xyz[axis], terms, true)));
    }
    return (sample){square, ball_scale(product, 1)};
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
            product[i][j] = xyz && i < j ? ball_scale(sum, 1) : sum;
        }
    exp_poly sum = gather(self, product);
    meeting wanted = {self, xyz, size};
    return exp_poly_roots(&sum, &(equation){self->path, &wanted, meeting_at, BALL_UNBOUNDED});
}
