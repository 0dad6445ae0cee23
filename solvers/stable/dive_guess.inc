/* The equation of a dive (see dive.inc), and its root to within about 0.05/lambda. */

typedef struct TYPED(dive) {
    lane sink, half_depth;
    lane rise_rest, half_depth_rest; /* what rounding took from them */
    lane a;                          /* 1 - lambda*sink */
    lane late;                       /* the limit of t as exp(-lambda*t) vanishes */
    lane_mask is_long;               /* lambda*t > 1.5 */
} TYPED(dive);

DRAG_INLINE TYPED(dive)
    TYPED(describe_dive)(const real *world, lane rise, lane rise_rest, lane drop) {
    lane lambda = splat(world[WORLD_LAMBDA]), coast_time = splat(world[WORLD_COAST_TIME]);
    lane per_metre = splat(world[WORLD_DEPTH_PER_METRE] / 2);
    TYPED(dive) shot;
    shot.sink = -rise;
    shot.half_depth = drop * per_metre;
    shot.rise_rest = rise_rest;
    shot.half_depth_rest = fused(drop, per_metre, -shot.half_depth);
    shot.a = fused(rise, lambda, splat(1));
    shot.late = fused(drop, splat(world[WORLD_TIME_PER_METRE]), rise) + (coast_time + rise_rest);
    /* The equation's left side at lambda*t = 1.5, against its right. */
    const real covered = (real)0.777, fallen = (real)0.723; /* 1 - exp(-1.5), and 1.5 less that */
    shot.is_long =
        less(fused(shot.sink, splat(covered), fallen * coast_time), shot.half_depth * lambda);
    return shot;
}

/* Up to tau = 1.5, 1 - exp(-tau) is close to (tau - sag*tau^2)/(1 + lag*tau), which leaves a
 * quadratic. Pade's values are 1/6 and 1/3; these spread the error over that span. */
DRAG_INLINE lane TYPED(guess_short_dive)(const real *world, const TYPED(dive) *shot) {
    const real sag = (real)0.136, lag = (real)0.36;
    lane depth = shot->half_depth + shot->half_depth;
    lane linear = fused(shot->half_depth, splat(-lag * world[WORLD_LAMBDA]), shot->sink);
    lane quadratic = fused(shot->sink, splat(-2 * sag * world[WORLD_LAMBDA]), splat(1));
    return depth / (linear + square_root(fused(linear, linear, depth * quadratic)));
}

/* tau = z - a*exp(-tau) with z = lambda*late. The size of the last term is about Wright's omega of
 * x = ln|a| - z, drawn here with a parabola and three lines. Where it is large, tau = ln(|a|/omega)
 * forgives its error. */
DRAG_INLINE lane TYPED(guess_long_dive)(const real *world, const TYPED(dive) *shot) {
    lane coast_time = splat(world[WORLD_COAST_TIME]);
    lane log_a = TYPED(rough_log)(magnitude(shot->a));
    lane x = fused(shot->late, splat(-world[WORLD_LAMBDA]), log_a);
    lane_mask overtakes = less(shot->a, splat(0));

    /* The parabola meets omega(0) = 0.567. A shot below terminal speed has -W(-exp(x)) in place of
     * omega, which is larger. The lines follow omega from 0 to 2, from there to 9, and beyond. */
    const real root_at_zero = (real)0.753, root_slope = (real)0.2, slow_excess = (real)1.3;
    const real slopes[] = {(real)0.47, (real)0.735, (real)0.96}, starts[] = {(real)0.56, 0, -2};
    lane root = greater(splat(0), fused(x, splat(root_slope), splat(root_at_zero)));
    lane small = root * root * pick(overtakes, coast_time, -slow_excess * coast_time);
    lane large = greater(fused(x, splat(slopes[0]), splat(starts[0])),
                         greater(x * slopes[1], fused(x, splat(slopes[2]), splat(starts[2]))));
    return pick(less(splat(0), x), (log_a - TYPED(rough_log)(large)) * coast_time,
                shot->late + small);
}

/* A guessed time, with exp(-lambda*time) = scale*exp(-reduced). */
typedef struct TYPED(dive_guess) {
    lane time, reduced, scale;
} TYPED(dive_guess);

DRAG_INLINE TYPED(dive_guess)
    TYPED(guess_dive)(const real *world, const TYPED(dive) *shot, lane_mask wanted) {
    lane lambda = splat(world[WORLD_LAMBDA]);
    TYPED(dive_guess) guess = {splat(0), splat(0), splat(1)};
    if (flags(wanted & ~shot->is_long)) {
        guess.time = TYPED(guess_short_dive)(world, shot);
        guess.reduced = fused(guess.time, lambda, splat(NEGLIGIBLE));
    }
    if (flags(wanted & shot->is_long)) {
        lane time = TYPED(guess_long_dive)(world, shot),
             tau = lesser(splat(LONGEST_DECAY), time * lambda);
        lane halvings =
            fused(tau - FITTED(log_two) / 2, splat(1 / FITTED(log_two)), splat(INTEGER_SHIFT));
        guess.time = pick(shot->is_long, time, guess.time);
        guess.reduced =
            pick(shot->is_long, fused(INTEGER_SHIFT - halvings, splat(FITTED(log_two)), tau),
                 guess.reduced);
        guess.scale = pick(shot->is_long, TYPED(halved)(halvings), guess.scale);
    }
    return guess;
}
