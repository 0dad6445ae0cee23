/* The closed form tau = a + h + W0(-a*exp(-a - h)) on the includer's lambert_w0, at its fastest:
 * u = 1 + W/a spares a second exponential. */
DRAG_INLINE void TYPED(find_root)(const TYPED(equation) *equation, TYPED(root) *root) {
    const REAL branch_point = (REAL)-0.36787944117144233;
    REAL a = equation->a, limit = a + equation->h, decay = exp(-limit), argument = -a * decay;
    /* Rounding can carry the argument just past -1/e, which the libraries would refuse. */
    REAL w = argument <= branch_point ? -1 : lambert_w0(argument);
    TYPED(set_root)(equation, limit + w, a == 0 ? 1 - decay : 1 + w / a, root);
}

/* The same as a bare loop, with every constant hoisted and no checks. A pass in vectors then marks
 * the shots that were not plain, for the shared loop to do again. */
#define METHOD_HAS_FIRST_PASS

DRAG_INLINE void TYPED(first_pass)(const TYPED(world) *shared, drag_problem problem,
                                   const drag_shots *shots) {
    const TYPED(world) world = *shared;
    const REAL *heights = (const REAL *)shots->input[0], *angles = (const REAL *)shots->input[1];
    const REAL *givens = (const REAL *)shots->input[2];
    REAL *values = (REAL *)shots->result[0], *times = (REAL *)shots->result[1];
    REAL at_rest = 1 - world.lambda_per_fall * world.delta,
         per_speed = world.lambda_per_fall * world.gamma;
    REAL reach = world.gamma * world.per_lambda, per_reach = at_rest / reach;
    size_t count = shots->count;
    for (size_t i = 0; i < count; i++) {
        REAL sine = sin(angles[i]), cosine = cos(angles[i]), slant = givens[i] / cosine;
        REAL a = problem == DRAG_SPEED ? at_rest : at_rest + per_speed * givens[i] * sine;
        REAL limit = a + world.tau_per_metre *
                             (problem == DRAG_SPEED ? heights[i] + slant * sine : heights[i]);
        int misses = problem == DRAG_SPEED && limit <= a;
        REAL w = misses ? (REAL)NAN : lambert_w0(-a * exp(-limit));
        times[i] = (limit + w) * world.per_lambda;
        values[i] = problem == DRAG_SPEED ? slant * per_reach / (a + w)
                                          : givens[i] * cosine * reach * (1 + w / a);
    }
    uint8_t *__restrict status = shots->status[0];
    for (size_t i = 0; i < count; i++) {
        REAL speed = problem == DRAG_SPEED ? values[i] : givens[i];
        int is_plain = (fabs(angles[i]) <= RIGHT_ANGLE) & (givens[i] > 0) & (times[i] > 0) &
                       (values[i] > 0) & (values[i] < (REAL)FLT_MAX) &
                       (speed + world.gravity * times[i] < world.clear) &
                       ((problem == DRAG_SPEED) | (heights[i] != 0) |
                        (angles[i] * givens[i] * world.gamma > 2 * fabs(world.delta)));
        status[i] = is_plain ? DRAG_OK : DRAG_FAILED;
    }
}
