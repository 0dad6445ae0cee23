/* The equation that both problems come to, in the working precision:
 *
 *     H + w*X(t) - fall*(t - X(t))/lambda = 0,    X(t) = (1 - exp(-lambda*t))/lambda
 *
 * or, with tau = lambda*t and u = 1 - exp(-tau), tau = h + a*u. */

typedef struct TYPED(world) {
    REAL lambda, fall, gamma, delta;
    REAL gravity, step, r, beta, c, e;
    REAL tolerance, per_lambda, lambda_per_fall, tau_per_metre;
    REAL clear; /* a shot with speed + gravity*time below this needs no finishing */
} TYPED(world);

/* find_root sees only equations with lambda > 0 and a root t > 0. */
typedef struct TYPED(equation) {
    const TYPED(world) *world;
    drag_problem problem;
    REAL H, w, h, a, b;
    REAL vx, vy;   /* `range` only, otherwise 0; vy is measured from the sloping ground */
    REAL distance; /* `speed` only */
} TYPED(equation);

/* The later root. A method that finds none leaves a result NaN. */
typedef struct TYPED(root) {
    REAL time, coast; /* t and X(t) */
    int32_t rounds;
} TYPED(root);

typedef struct TYPED(arc) {
    drag_status status;
    REAL value, time;
    int32_t rounds;
} TYPED(arc);

DRAG_INLINE TYPED(world) TYPED(round_world)(const drag_world *exact, double tolerance) {
    TYPED(world) world;
    world.lambda = (REAL)exact->curve.lambda;
    world.fall = (REAL)exact->curve.fall;
    world.gamma = (REAL)exact->curve.gamma;
    world.delta = (REAL)exact->curve.delta;
    world.gravity = (REAL)exact->settings.gravity;
    world.step = (REAL)exact->recurrence.step;
    world.r = (REAL)exact->recurrence.r;
    world.beta = (REAL)exact->recurrence.beta;
    world.c = (REAL)exact->recurrence.c;
    world.e = (REAL)exact->recurrence.e;
    world.tolerance = (REAL)tolerance;
    world.per_lambda = 1 / world.lambda;
    world.lambda_per_fall = world.lambda / world.fall;
    world.tau_per_metre = world.lambda_per_fall * world.lambda;
    int is_plain = exact->settings.landing == DRAG_LAND_CURVE && !exact->may_sleep;
    double cap = fmin(exact->settings.max_speed * (1 - 1e-5), (double)FLT_MAX);
    world.clear = is_plain ? (REAL)(cap - exact->settings.gravity * exact->settings.dt) : 0;
    return world;
}

DRAG_INLINE void TYPED(set_root)(const TYPED(equation) *equation, REAL tau, REAL u,
                                 TYPED(root) *root) {
    root->time = tau * equation->world->per_lambda;
    root->coast = u * equation->world->per_lambda;
}

/* The later root of H + w*t - fall*t^2/2. */
DRAG_INLINE REAL TYPED(parabola_time)(REAL H, REAL w, REAL fall) {
    REAL impact = sqrt(w * w + 2 * fall * H);
    return w >= 0 ? (w + impact) / fall : 2 * H / (impact - w);
}

/* A time from which Newton's method cannot overshoot, since u <= min(1, 2*tau/(2 + tau)). */
DRAG_INLINE REAL TYPED(safe_start)(const TYPED(equation) *equation) {
    const TYPED(world) *world = equation->world;
    REAL H = equation->H;
    REAL time = TYPED(parabola_time)(H, equation->w + world->lambda * H / 2, world->fall);
    REAL limit = (equation->h + equation->a) * world->per_lambda;
    return equation->a > 0 && limit < time ? limit : time;
}

/* r^-n, at the step n where the vertical motion lands if the share u is covered. */
DRAG_INLINE REAL TYPED(growth_until_landing)(const TYPED(equation) *equation, REAL u) {
    const TYPED(world) *world = equation->world;
    return pow(world->r, -(equation->h + equation->a * u) / (world->lambda * world->step));
}

/* The apex stands (w^2/fall)*(b - ln(1 + b))/b^2 above the start. */
DRAG_INLINE int TYPED(rises_to_plane)(const TYPED(equation) *equation) {
    REAL w = equation->w, b = equation->b, needed = -equation->H * equation->world->fall;
    if (w <= 0 || 2 * needed * equation->a < w * w)
        return w > 0;
    REAL share = b < (REAL)1e-3 ? (6 - b * (4 - 3 * b)) / 12 : (b - log1p(b)) / (b * b);
    return needed <= w * w * share;
}

typedef void TYPED(root_finder)(const TYPED(equation) *equation, TYPED(root) *root);

DRAG_INLINE TYPED(arc)
    TYPED(solve_on_curve)(const TYPED(world) *world, drag_problem problem, REAL height, REAL angle,
                          REAL given, REAL slope, TYPED(root_finder) *find_root) {
    REAL sine = sin(angle), cosine = cos(angle), slant = given / cosine;
    TYPED(equation) equation = {world, problem, height, 0, 0, 0, 0, 0, 0, given};
    if (problem == DRAG_SPEED) {
        equation.H += slant * sine;
    } else {
        equation.vx = given * cosine;
        equation.vy = given * sine;
        if (DRAG_RARELY(slope != 0))
            equation.vy -= equation.vx * tan(slope);
    }
    equation.w = problem == DRAG_SPEED ? -world->delta : world->gamma * equation.vy - world->delta;
    equation.b = world->lambda_per_fall * equation.w;
    equation.a = 1 + equation.b;
    equation.h = world->tau_per_metre * equation.H;

    TYPED(arc) arc = {DRAG_OK, 0, 0, 0};
    if (problem == DRAG_SPEED ? equation.H <= 0 : height < 0 && !TYPED(rises_to_plane)(&equation))
        arc.status = DRAG_UNREACHABLE;
    if (arc.status != DRAG_OK || (problem == DRAG_RANGE && equation.H == 0 && equation.w <= 0))
        return arc;

    TYPED(root) root = {(REAL)NAN, (REAL)NAN, 0};
    if (world->lambda > 0)
        find_root(&equation, &root);
    else
        root.time = root.coast = TYPED(parabola_time)(equation.H, equation.w, world->fall);
    REAL reach = world->gamma * root.coast;
    arc.value = problem == DRAG_SPEED ? slant / reach : equation.vx * reach;
    arc.time = root.time;
    arc.rounds = root.rounds;
    return arc;
}
