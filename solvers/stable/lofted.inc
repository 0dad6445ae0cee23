/* The flight of a shot that does not dive, without iteration.
 *
 * Method:    with b = lambda*rise and h = lambda^2*depth/2, the landing equation is
 *            tau = h + (1 + b)*u, u = 1 - exp(-tau). Then (1 + b)*u = b + q, where
 *            -ln(1 - q) - q = s = h + b - ln(1 + b). This is the closed form on Lambert's W with
 *            its branch point divided out, and q is smooth in the square root of s.
 *            Both routes below give (b + q)/lambda, which is (1 + b)*X(t).
 * Hard part: s cancels for small b, and b + q for negative b (see dive.inc).
 * Special:   everything is divided by a power of lambda, so that nothing underflows as drag fades.
 * Accuracy:  scaled error <= 4. The worst known are in f64, where steps are coarse:
 *            `speed` 3.33, gravity-move-damp, gravity 1.048757289423718, drag 0.33047134978892584,
 *                dt 0.9159009435082416, height 0.4493513479563082, distance 7.063898556242625,
 *                angle 0.532816201885184;
 *            `range` 3.52, move-gravity-damp, gravity 2067.0285355159654, dt 0.5000189136671704,
 *                drag 2.8036777557093955e-5, height -0.28337904634397837,
 *                speed 0.10683015350308828, angle 0.8256062717760998.
 * Constants: scripts/coefficients/branch.sollya. */

/* For `speed`, where b belongs to the world and s costs one step: p/lambda, where p = sqrt(2s).
 * At 45 degrees with no drag the condition number is 1, which leaves no room for the roundings
 * under the root and of the root itself, so they are recovered and added back. */
DRAG_INLINE TYPED(root) TYPED(root_at_rest)(const real *world, lane drop) {
    lane per_metre = splat(world[WORLD_UNIT_DEPTH_PER_METRE]);
    lane apex = splat(world[WORLD_UNIT_APEX_DEPTH]);
    drop = lesser(splat(world[WORLD_SETTLED_DROP]), drop);
    lane depth = fused(drop, per_metre, apex), fall_time = square_root(depth);
    lane lost =
        fused(drop, splat(world[WORLD_UNIT_DEPTH_REST]), fused(drop, per_metre, -depth) + apex);
    lost += fused(-fall_time, fall_time, depth);
    TYPED(root) root = {depth, fall_time, lost * TYPED(rough_quotient)((real)0.5, fall_time)};
    return root;
}

/* In the world's unit, (1 + b)*X(t) is the root's high part times `share`, plus `rest`. */
typedef struct TYPED(fall) {
    lane share, rest;
} TYPED(fall);

#define BRANCH_ROW (TERM_COUNT(branch_terms) / 16)

/* The row of the table of q/p, which is found while the square root is taken. */
DRAG_INLINE lane_bits TYPED(piece_of)(const real *world, lane depth) {
    lane spread = fused(depth, splat(world[WORLD_UNIT_PIECES]), splat(FITTED(branch_first)));
    return TYPED(row_key)(to_bits(spread) >> (MANTISSA_BITS - 2), BRANCH_ROW);
}

DRAG_INLINE void TYPED(fall_from_rest)(const real *world, TYPED(root) root, lane_bits piece,
                                       TYPED(fall) *fall) {
    lane fall_time = root.high, lost = root.low, rise = splat(world[WORLD_UNIT_RISE]);
    if (DRAG_RARELY(!TYPED(is_set)(world, WORLD_LAMBDA))) {
        fall->share = splat(1);
        fall->rest = rise + lost;
        return;
    }

    lane row[BRANCH_ROW], *terms = row + 1; /* after the centre */
    DRAG_UNROLL
    for (int i = 0; i < BRANCH_ROW; i++)
        row[i] = TYPED(look_up)(FITTED(branch_terms), BRANCH_ROW, piece, i);
    lane x = fused(fall_time, splat(world[WORLD_UNIT_LAMBDA]), -row[0]);
    lane slope = TYPED(estrin)(terms + 1, BRANCH_ROW - 2, x);
    /* dq/dp is close to (q/p)^2. */
    rise = fused(lost, terms[0] * terms[0], rise);
    fall->share = terms[0];
    fall->rest = fused(fall_time * x, slope, rise);
}

/* For `range`, where s would cost a logarithm: (v/lambda)^2, where v^2 = 2 - 2*exp(-s).
 * With c = b + h = n*ln 2 + r and exp(-r) = 1 - r + r^2*E(r),
 * v^2/2 = 1 - (1 + n*ln 2)/2^n + (h + b*r - (1 + b)*r^2*E(r))/2^n, and the first part is exactly 0
 * while n is. It is negative if the apex is below the plane. For c > LEAST_DECAY. */
DRAG_INLINE lane TYPED(saturated_depth)(const real *world, lane height, lane rise, lane c) {
    lane coast_time = splat(world[WORLD_COAST_TIME]);
    lane_mask settled = less(splat(LONGEST_DECAY), c);
    if (DRAG_RARELY(flags(settled)))
        c = pick(settled, splat(0), c);
    lane halvings = TYPED(shifted_halvings)(c);
    lane n = halvings - INTEGER_SHIFT, r = fused(n, splat(-FITTED(log_two)), c);
    lane scale = TYPED(halved)(halvings);
    if (DRAG_RARELY(flags(settled)))
        scale = pick(settled, splat(0), scale);

    lane whole = fused(n * scale, splat(-FITTED(log_two)), 1 - scale);
    lane scaled_r = r * coast_time;
    lane sag = -fused(rise, r, scaled_r);
    lane lift = fused(sag * r, LATER_TERMS(octave_terms, r),
                      fused(sag, splat(FITTED(octave_terms)[0]), rise));
    return fused((scaled_r + scaled_r) * scale, lift,
                 fused(height * scale, splat(world[WORLD_DEPTH_PER_METRE]),
                       whole * world[WORLD_SETTLED_DEPTH]));
}

DRAG_INLINE lane TYPED(depth_of_launch)(const real *world, lane height, lane rise, lane c) {
    if (DRAG_RARELY(!TYPED(is_set)(world, WORLD_LAMBDA)))
        return fused(height, splat(world[WORLD_DEPTH_PER_METRE]), rise * rise);
    return TYPED(saturated_depth)(world, height, rise, c);
}

/* q/lambda less the root v/lambda, kept apart to spare the rounding of the sum: one polynomial
 * in v, and what rounding took from the root. */
DRAG_INLINE lane TYPED(bend_of)(const real *world, lane depth, lane root) {
    const real centre = (real)0.75; /* of the fit */
    if (DRAG_RARELY(!TYPED(is_set)(world, WORLD_LAMBDA)))
        return splat(0);
    lane lambda = splat(world[WORLD_LAMBDA]);
    lane x = fused(root, lambda, splat(-centre)), weight = depth * lambda;
    lane lost = fused(-root, root, depth) * TYPED(rough_quotient)((real)0.5, root);
    return fused(weight * x, LATER_TERMS(bend_terms, x),
                 fused(weight, splat(FITTED(bend_terms)[0]), lost));
}
