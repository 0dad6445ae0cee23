/* The flight of a shot that does not dive, without iteration.
 *
 * Method:    with b = lambda*rise and h = lambda^2*depth/2, the landing equation is
 *            tau = h + (1 + b)*u, u = 1 - exp(-tau). Then (1 + b)*u = b + q, where
 *            -ln(1 - q) - q = s = h + b - ln(1 + b). This is the closed form on Lambert's W with
 *            its branch point divided out, and q is smooth in the square root of s.
 *            Both routes below give (b + q)/lambda, which is (1 + b)*X(t).
 * Hard part: s cancels for small b, and b + q for negative b (see dive.inc).
 * Special:   everything is divided by a power of lambda, so that nothing underflows as drag fades.
 * Constants: scripts/coefficients/branch.sollya. */

/* In the world's unit, (1 + b)*X(t) is time*share + rest. */
typedef struct TYPED(fall) {
    lane time, share, rest;
} TYPED(fall);

/* For `speed`, where b belongs to the world and s costs one step: q/p from a table in p = sqrt(2s).
 * At 45 degrees with no drag the condition number is 1, which leaves no room for the roundings
 * under the root and of the root itself, so they are recovered and added back. */
DRAG_INLINE TYPED(fall) TYPED(fall_from_rest)(const real *world, lane drop) {
    lane per_metre = splat(world[WORLD_UNIT_DEPTH_PER_METRE]);
    lane apex = splat(world[WORLD_UNIT_APEX_DEPTH]);
    drop = lesser(splat(world[WORLD_SETTLED_DROP]), drop);
    lane depth = fused(drop, per_metre, apex), fall_time = square_root(depth);
    lane rise = splat(world[WORLD_UNIT_RISE]);
    lane lost = fused(drop, per_metre, -depth) + apex;
    lost = fused(drop, splat(world[WORLD_UNIT_DEPTH_REST]), lost);
    lost =
        (lost + fused(-fall_time, fall_time, depth)) * TYPED(rough_quotient)((real)0.5, fall_time);
    if (DRAG_RARELY(world[WORLD_LAMBDA] <= 0)) {
        TYPED(fall) in_vacuum = {fall_time, splat(1), rise + lost};
        return in_vacuum;
    }

    lane pieces_a_second = splat(world[WORLD_UNIT_PIECES]);
    lane piece = fused(fall_time, pieces_a_second, splat(INTEGER_SHIFT));
    lane x = fused(fall_time, pieces_a_second, INTEGER_SHIFT - piece);
    lane terms[TERM_COUNT(branch_terms) / 16];
    DRAG_UNROLL
    for (int i = 0; i < TERM_COUNT(branch_terms) / 16; i++)
        terms[i] =
            TYPED(look_up)(FITTED(branch_terms), TERM_COUNT(branch_terms) / 16, to_bits(piece), i);
    lane slope = TYPED(estrin)(terms + 1, TERM_COUNT(branch_terms) / 16 - 1, x);
    /* dq/dp is close to (q/p)^2. */
    rise = fused(lost, terms[0] * terms[0], rise);
    TYPED(fall) in_air = {fall_time, terms[0], fused(fall_time * x, slope, rise)};
    return in_air;
}

/* For `range`, where s would cost a logarithm: (v/lambda)^2, where v^2 = 2 - 2*exp(-s).
 * With c = b + h = n*ln 2 + r and exp(-r) = 1 - r + r^2*E(r),
 * v^2/2 = 1 - (1 + n*ln 2)/2^n + (h + b*r - (1 + b)*r^2*E(r))/2^n, and the first part is exactly 0
 * while n is. It is negative if the apex is below the plane. For c > LEAST_DECAY. */
DRAG_INLINE lane TYPED(saturated_depth)(const real *world, lane height, lane rise, lane c) {
    lane coast_time = splat(world[WORLD_COAST_TIME]);
    lane_mask settled = less(splat(LONGEST_DECAY), c);
    c = lesser(splat(LONGEST_DECAY), c);
    lane halvings = TYPED(shifted_halvings)(c);
    lane n = halvings - INTEGER_SHIFT, r = fused(n, splat(-FITTED(log_two)), c);
    lane scale = pick(settled, splat(0), TYPED(halved)(halvings));

    lane whole = fused(n * scale, splat(-FITTED(log_two)), 1 - scale);
    lane scaled_r = r * coast_time;
    lane sag = -fused(rise, r, scaled_r);
    lane lift = fused(sag * r, LATER_TERMS(octave_terms, r),
                      fused(sag, splat(FITTED(octave_terms)[0]), rise));
    return fused((scaled_r + scaled_r) * scale, lift,
                 fused(height * scale, splat(world[WORLD_DEPTH_PER_METRE]),
                       whole * world[WORLD_SETTLED_DEPTH]));
}

/* q/lambda is root + bend, kept apart to spare the rounding of the sum. */
typedef struct TYPED(lofted) {
    lane depth, root, bend;
} TYPED(lofted);

/* The middle of the fit in scripts/coefficients/branch.sollya. */
#define BEND_CENTRE 0.75

/* q from one polynomial in v, with the root's rounding put back. NaN for a negative depth. */
DRAG_INLINE TYPED(lofted) TYPED(loft)(const real *world, lane height, lane rise, lane c) {
    if (DRAG_RARELY(world[WORLD_LAMBDA] <= 0)) {
        lane depth = fused(height, splat(world[WORLD_DEPTH_PER_METRE]), rise * rise);
        TYPED(lofted) in_vacuum = {depth, square_root(depth), splat(0)};
        return in_vacuum;
    }
    lane lambda = splat(world[WORLD_LAMBDA]);
    lane depth = TYPED(saturated_depth)(world, height, rise, c), root = square_root(depth);
    lane lost = fused(-root, root, depth) * TYPED(rough_quotient)((real)0.5, root);
    lane x = fused(root, lambda, splat((real)-BEND_CENTRE)), weight = depth * lambda;
    lane bend = fused(weight * x, LATER_TERMS(bend_terms, x),
                      fused(weight, splat(FITTED(bend_terms)[0]), lost));
    TYPED(lofted) in_air = {depth, root, bend};
    return in_air;
}
