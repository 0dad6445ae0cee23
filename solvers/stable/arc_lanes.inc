/* A chase (see chase.h) in each lane. */

typedef struct TYPED(lane_vector) {
    lane at[3];
} TYPED(lane_vector);

DRAG_INLINE lane TYPED(dot)(const TYPED(lane_vector) *a, const TYPED(lane_vector) *b, int axes) {
    lane sum = a->at[0] * b->at[0];
    if (axes == IN_SPACE)
        sum = fused(a->at[2], b->at[2], fused(a->at[1], b->at[1], sum));
    return sum;
}

DRAG_INLINE lane TYPED(minus_dot)(lane from, const TYPED(lane_vector) *a,
                                  const TYPED(lane_vector) *b, int axes) {
    EACH_AXIS(axes) from = fused(-a->at[i], b->at[i], from);
    return from;
}

DRAG_INLINE lane TYPED(extent)(const TYPED(lane_vector) *a) {
    return magnitude(a->at[0]) + magnitude(a->at[1]) + magnitude(a->at[2]);
}

/* What the lanes need of a world. A batch makes it once. */
typedef struct TYPED(lane_world) {
    lane lambda, per_lambda, fall, gamma, delta, gamma_excess;
    lane gravity, clear_speed, step_gain, step_loss, calm_wind, sleep_time;
    int is_usual;
} TYPED(lane_world);

/* The target is at start + rate*X + pull*E. In the plane it is also a fixed way to one side, and in
 * space it may gain thrust*E, for an E of its own lambda. */
typedef struct TYPED(lane_chase) {
    lane speed, barrel, aside_squared;
    TYPED(lane_vector) start, rate, pull;
    int any_thrust; /* or else the next three lines are not set */
    lane_mask has_thrust;
    TYPED(lane_vector) thrust;
    lane own_lambda, sway; /* the second is the speed that the first takes away */
    lane_mask is_usual;    /* the inputs are valid, and no size is extreme */
    lane_mask is_straight; /* there is no pull, and the shot outruns the target: one hit at most */
} TYPED(lane_chase);

#ifndef HAS_THRUST
#define HAS_THRUST(chase, axes) ((axes) == IN_SPACE && DRAG_RARELY((chase)->any_thrust))
#endif

/* Leaves even the sign of a zero alone in the other lanes. */
DRAG_INLINE void TYPED(add_thrust)(const TYPED(lane_chase) *chase, lane factor,
                                   TYPED(lane_vector) *to) {
    EACH_AXIS(IN_SPACE)
    to->at[i] = pick(chase->has_thrust, fused(factor, chase->thrust.at[i], to->at[i]), to->at[i]);
}

DRAG_INLINE lane TYPED(thrust_along)(const TYPED(lane_chase) *chase, const TYPED(lane_vector) *a) {
    return pick(chase->has_thrust, TYPED(dot)(&chase->thrust, a, IN_SPACE), splat(0));
}

/* One arc of each chase. A lane that is neither hit nor missed is left to chase.c. */
typedef struct TYPED(lane_arc) {
    lane heading; /* 1 where the target enters the sphere, and -1 where it leaves */
    lane time;    /* of the last sighting */
    TYPED(drag_decay) now;
    lane hit_time;
    TYPED(lane_vector) offset; /* at the hit */
    lane_mask is_open, is_hit, is_missed;
} TYPED(lane_arc);

/* Lengths, speeds and rates within these sizes overflow nowhere unnoticed, and what underflows is
 * far below ARC_TINY, which each proof adds against itself. */
#ifndef ARC_LEAST
#define ARC_LEAST BY_PRECISION(1e-4f, 1e-25)
#define ARC_GREATEST BY_PRECISION(1e6f, 1e25)
#define ARC_TINY BY_PRECISION(1e-30f, 1e-250)
/* A shot this near a graze, as a share of the radius, is left to more careful arithmetic. */
#define ARC_GRAZE BY_PRECISION(0x1p-17f, 0x1p-44)
#endif

DRAG_INLINE lane_mask TYPED(is_usual_square)(lane square) {
    return TYPED(between)(ARC_LEAST * ARC_LEAST, square, ARC_GREATEST * ARC_GREATEST);
}

DRAG_INLINE lane_mask TYPED(all_if)(int condition) {
    return less(splat(0), splat(condition ? 1 : 0));
}

DRAG_INLINE TYPED(lane_world) TYPED(world_in_lanes)(const drag_world *world) {
    const double margin = 1 - 0x1p-16; /* for the rounding in the screens, in float too */
    const drag_curve *curve = &world->curve;
    const drag_recurrence *step = &world->recurrence;
    double kick = world->settings.gravity * step->step;
    lane lambda = splat((real)curve->lambda);
    TYPED(lane_world) lanes = {lambda,
                               TYPED(drag_per_lambda)(lambda),
                               splat((real)curve->fall),
                               splat((real)curve->gamma),
                               splat((real)curve->delta),
                               splat((real)world->gamma_excess),
                               splat((real)world->settings.gravity),
                               splat((real)(world->settings.max_speed * margin - 2 * kick)),
                               splat((real)(step->beta * kick)),
                               splat((real)(step->loss * margin)),
                               splat((real)(world->calm_wind * margin)),
                               splat((real)(world->rule.sleep_time * margin)),
                               world->status == DRAG_OK && curve->gamma >= (double)ARC_LEAST &&
                                   curve->lambda + curve->fall + fabs(curve->delta) <=
                                       (double)ARC_GREATEST};
    return lanes;
}

DRAG_INLINE void TYPED(begin_chase)(const TYPED(lane_world) *world, lane speed,
                                    TYPED(lane_chase) *chase) {
    chase->speed = speed * world->gamma;
    chase->any_thrust = 0;
    chase->has_thrust = chase->is_straight = chase->is_usual = TYPED(all_if)(0);
    if (world->is_usual)
        chase->is_usual = TYPED(between)(ARC_LEAST, chase->speed, ARC_GREATEST);
}

/* Screens: the lanes in which the speed cap cannot act, and those in which sleep cannot. The speed
 * through the air stays below the greater of its first value and the terminal speed, and gains at
 * most g*t. */
DRAG_INLINE lane_mask TYPED(is_uncapped)(const TYPED(lane_world) *world, lane airspeed, lane wind,
                                         lane time) {
    lane room = world->clear_speed - wind;
    lane gain = pick(less(world->step_gain, room * world->step_loss), splat(0), world->gravity);
    return less(fused(gain, time, airspeed), room);
}

DRAG_INLINE lane_mask TYPED(is_wakeful)(const TYPED(lane_world) *world, lane wind, lane time) {
    return less(wind, world->calm_wind) | less(time, world->sleep_time);
}
