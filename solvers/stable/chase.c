/* Every hit of any chase, in the order of time. The lanes of arcs.inc leave the rare shots to it.
 *
 * Method:    walk forwards by steps within which the parabola of sighting.h, less its slack, has no
 *            root. Once the slack is too small to matter, the parabola's root is a hit, and
 *            repeating it gives every digit, as quickly where two hits merge as elsewhere. The walk
 *            ends when the target is proven never to come back.
 * Special:   with no pull, F is a parabola in X, so the walk is done in X.
 * Accuracy:  see angle.c and intercept.c. */
#include "sighting.h"

enum { WALK_STEPS = 2000, POLISH_ROUNDS = 16, FRESH_POLISH_ROUNDS = 5, STEP_PROBES = 80 };

/* The walk gives up beyond this time, whose square is still a double. */
#define WALK_LONGEST 1e120
/* With no root in sight, a step multiplies the time by no more than this. */
#define WALK_GROWTH 4096

/* What rounding may do to the radius, as a share of it. Moving the inputs by 4 ulps does more. */
#define GRAZE (6 * ROUNDOFF)

/* F times -heading is the gap, which a hit closes. The target is outside the sphere and would enter
 * it (heading 1), or is inside and would leave it (-1). */
typedef struct gap_parabola {
    double gap, half_slope, curve, discriminant;
} gap_parabola;

DRAG_INLINE gap_parabola gap_of(const sighting *at, double heading) {
    gap_parabola of = {-heading * at->value, -heading * at->half_slope, -heading * at->curve,
                       at->discriminant};
    return of;
}

/* The root at which it falls, for a discriminant that is not negative. */
DRAG_INLINE double falling_root(gap_parabola of) {
    double root = sqrt(of.discriminant);
    return of.half_slope < 0 ? of.gap / (root - of.half_slope) : (of.half_slope + root) / -of.curve;
}

/* For a gap that is not negative: when it closes, if the curve is less by `slack`. */
DRAG_INLINE double closing_time(gap_parabola of, double slack) {
    of.curve -= slack;
    of.discriminant += slack * of.gap;
    if (of.discriminant < 0 || (of.half_slope >= 0 && of.curve >= 0))
        return (double)INFINITY;
    return falling_root(of);
}

/* Whether the slack moves the root by little beside both its distance and the other root's. */
DRAG_INLINE int is_proven_root(const sighting *at, gap_parabola of, double root) {
    double doubt = 8 * slack_within(at, 1.25 * root) * root;
    return doubt * doubt <= of.discriminant && doubt * root * fabs(of.curve) <= of.discriminant;
}

/* Whether the gap has a least value ahead that only rounding keeps from being 0. */
DRAG_INLINE int is_graze(const sighting *at, gap_parabola of) {
    if (!(of.discriminant <= 0 && of.half_slope < 0 && of.curve > 0))
        return 0;
    double way = -of.half_slope / of.curve, radius = at->place.radius + way * at->motion.radius;
    double tolerance = GRAZE * radius * radius;
    return -of.discriminant <= tolerance * of.curve &&
           slack_within(at, way) * way * way <= tolerance;
}

/* At least half of the longest step that the slack over that same step allows. The longer the span
 * that is tried, the shorter the step that it gives, so the best lies between the two. */
static double clear_step(const sighting *at, gap_parabola of, double span) {
    double low = 0, high = greater(span, WALK_GROWTH * greater(at->time, 1));
    for (int probe = 0; probe < STEP_PROBES && high > 2 * low; probe++) {
        double step = closing_time(of, slack_within(at, span));
        low = greater(low, lesser(step, span));
        high = lesser(high, greater(step, span));
        span = low > 0 ? sqrt(low) * sqrt(high) : high / 64;
    }
    return low;
}

/* The most speed that an acceleration which fades at `lambda` can take away. */
DRAG_INLINE double speed_lost(double acceleration, double lambda) {
    return acceleration < 0 ? -acceleration / lambda : 0;
}

/* Whether a target outside the sphere recedes for ever from the tangent plane that faces it. */
DRAG_INLINE int has_escaped(const pursuit *of, const sighting *at) {
    if (at->half_slope > 0)
        return 0;
    double length = drag_length(at->place.offset);
    if (!of->chase->has_own)
        return drag_dot(at->place.offset, of->chase->track[0].pull) >= 0 &&
               drag_dot(at->place.offset, at->motion.offset) >= length * at->motion.radius;
    sphere_point facing = {-length, drag_scale(-1, at->place.offset)};
    double lasting = sphere_product(facing, turn_of_track(of, at, !of->own_is_faster));
    double fading = sphere_product(facing, turn_of_track(of, at, of->own_is_faster));
    double apart = speed_lost(lasting, of->slower) + speed_lost(fading, of->faster);
    double whole = lasting + fading;
    double together =
        speed_lost(of->faster > of->slower ? lesser(whole, lasting) : whole, of->slower);
    /* Drag takes all of a body's own speed, and what remains may be lost in the rounding of that.
     */
    return sphere_product(facing, at->motion) >= lesser(apart, together) * (1 + 0x1p-40);
}

/* Short beside the time, and beside each decay that has not long since died away. */
DRAG_INLINE int is_nudge(const pursuit *of, const sighting *at, double change) {
    const double spent = 64;
    double size = lesser(greater(1, of->faster * at->time), spent) / DRAG_NUDGE;
    return fabs(change) * greater(size, of->chase->gale) <= at->time;
}

DRAG_INLINE void move_sighting(const pursuit *of, sighting *at, double change) {
    if (is_nudge(of, at, change))
        nudge_sighting(of, at, change);
    else
        sight_afresh(of, at, at->time + change);
}

/* Moves a sighting that is near a root on to it. Rounding may have left a graze without one, or may
 * keep moving an ill-conditioned one, so after a few rounds it only nudges. */
static void polish_root(const pursuit *of, sighting *at, double heading, int grazes) {
    double earliest = at->time / 2, latest = at->time * 2;
    for (int round = 0; round < POLISH_ROUNDS; round++) {
        gap_parabola near = gap_of(at, heading);
        double change =
            near.discriminant > 0 && !grazes ? falling_root(near) : -near.half_slope / near.curve;
        if (!(at->time + change > earliest && at->time + change < latest))
            return;
        if (!is_nudge(of, at, change) && round < FRESH_POLISH_ROUNDS) {
            sight_afresh(of, at, at->time + change);
            continue;
        }
        double radius = at->place.radius, doubt = slack_within(at, fabs(change)) * change * change;
        double way = fabs(change) * drag_extent(at->motion.offset), area = radius * radius;
        nudge_sighting(of, at, change);
        /* Two motions that all but cancel leave a rough slope, so the step must also have arrived.
         */
        if (doubt <= ROUNDOFF / 4 * area && way <= radius / 16 &&
            (fabs(at->value) <= 8 * ROUNDOFF * area || way <= 16 * ROUNDOFF * radius))
            return;
    }
}

static void record_meeting(const sighting *at, drag_meeting meetings[2]) {
    /* Below this the discriminant is lost to underflow. */
    int fits = at->place.radius * (at->motion.radius + drag_extent(at->motion.offset)) > 1e-140;
    drag_meeting met = {fits ? DRAG_OK : DRAG_OUT_OF_RANGE, at->time, at->place.offset};
    if (meetings[0].status == DRAG_UNREACHABLE)
        meetings[0] = met;
    met.time = greater(met.time, meetings[0].time);
    meetings[1] = met;
}

/* A target that ends up as fast as a shot without drag keeps its distance from the sphere, until
 * rounding closes that. */
DRAG_INLINE int keeps_pace(const sighting *at) {
    double radius = at->place.radius, time = at->time, tolerance = GRAZE * radius * radius;
    return 2 * at->motion.radius * time > radius && fabs(at->half_slope) * time <= tolerance &&
           fabs(at->curve) * time * time <= 4 * tolerance && at->turn.radius == 0;
}

/* A target that starts on the sphere is on the side that it moves to. 0 if it stays on it,
 * and so has no first or last hit. */
static double first_heading(const sighting *at) {
    double inside = at->value != 0 ? at->value : at->half_slope != 0 ? at->half_slope : at->curve;
    if (inside == 0)
        inside = sphere_product(at->motion, at->turn);
    if (inside == 0)
        inside = sphere_product(at->turn, at->turn);
    return inside < 0 ? 1 : inside > 0 ? -1 : 0;
}

/* Records the hits before `end`, and returns whether there are no others. */
static int walk(const pursuit *of, double end, drag_meeting meetings[2]) {
    sighting at;
    sight_afresh(of, &at, 0);
    double heading = first_heading(&at);
    int has_just_met = 0;
    for (int step = 0; step < WALK_STEPS && heading != 0 && at.time < WALK_LONGEST; step++) {
        gap_parabola ahead = gap_of(&at, heading);
        if (has_just_met || ahead.gap < 0) { /* any other sign is rounding */
            ahead.gap = 0;
            ahead.half_slope = has_just_met ? greater(ahead.half_slope, 0) : ahead.half_slope;
            ahead.discriminant = ahead.half_slope * ahead.half_slope;
        }
        double root = closing_time(ahead, 0), slack = slack_within(&at, 1);
        if (!isfinite(ahead.discriminant + slack))
            return 0;
        if (at.time >= end || (heading > 0 && has_escaped(of, &at)) || (isinf(root) && slack == 0))
            return 1;

        int grazes = is_graze(&at, ahead);
        has_just_met = grazes || is_proven_root(&at, ahead, root);
        if (has_just_met) {
            move_sighting(of, &at, grazes ? -ahead.half_slope / ahead.curve : root);
            polish_root(of, &at, heading, grazes);
            if (keeps_pace(&at))
                return 1;
            if (at.time > 0 && at.time < end)
                record_meeting(&at, meetings);
            heading = grazes ? heading : -heading;
        } else {
            /* It stops a little short, so that rounding cannot carry it past a tiny sphere. */
            double span = isinf(root) || root == 0 ? greater(at.time, 1) : root;
            move_sighting(of, &at, clear_step(&at, ahead, span) * (1 - 0x1p-10));
        }
    }
    return heading == 0;
}

/* Two bodies with one terminal velocity come to rest beside each other. From this time on, all that
 * is left of their ways is within the rounding of the radius. */
static double settling_time(const pursuit *of) {
    const drag_chase *chase = of->chase;
    if (!(chase->has_own && of->slower > 0 && chase->drop[1].pull[0] == 0))
        return (double)INFINITY;
    double least_way = GRAZE * (chase->barrel + chase->speed / of->lambda[0]), time = 0;
    for (int which = 0; which < 2; which++) {
        double lambda = of->lambda[which];
        double turn = fabs(of->turn[which].radius) + drag_length(of->turn[which].offset);
        time = greater(time, drag_log1p(turn / (lambda * lambda * least_way)) / lambda);
    }
    return time;
}

DRAG_INLINE sphere_point first_turn(const drag_chase *chase, int which) {
    const drag_track *track = &chase->track[which];
    double lambda = track->lambda;
    offset_parts parts = {drag_add_scaled(track->pull, -lambda, track->rate), 0, 0};
    if (chase->has_own) {
        parts.drop = chase->drop[0].pull[which] - lambda * chase->drop[0].rate[which];
        parts.drift = chase->drift[0].pull[which] - lambda * chase->drift[0].rate[which];
    }
    sphere_point turn = {which ? 0 : -lambda * chase->speed, join_parts(chase, parts)};
    return turn;
}

static void walk_in_time(const drag_chase *chase, double end, drag_meeting meetings[2]) {
    double shot = chase->track[0].lambda, own = chase->has_own ? chase->track[1].lambda : shot;
    pursuit of = {chase,
                  own > shot,
                  {shot, chase->has_own ? own : 0},
                  {drag_per_lambda(shot), drag_per_lambda(own)},
                  lesser(shot, own),
                  greater(shot, own),
                  {first_turn(chase, 0), first_turn(chase, chase->has_own)}};
    meetings[0].status = meetings[1].status = DRAG_UNREACHABLE;
    if (walk(&of, lesser(end, settling_time(&of)), meetings))
        return;
    meetings[1].status = DRAG_OUT_OF_RANGE;
    if (meetings[0].status == DRAG_UNREACHABLE)
        meetings[0].status = DRAG_OUT_OF_RANGE;
}

void drag_find_meetings(const drag_chase *chase, drag_meeting meetings[2]) {
    double lambda = chase->track[0].lambda;
    if (chase->has_own || drag_extent(chase->track[0].pull) > 0 || lambda == 0) {
        walk_in_time(chase, (double)INFINITY, meetings);
        return;
    }
    drag_chase undamped = *chase;
    undamped.track[0].lambda = 0;
    /* A hit that only rounding puts short of the end of X is none. */
    walk_in_time(&undamped, (1 - GRAZE) / lambda, meetings);
    for (int which = 0; which < 2; which++)
        if (meetings[which].status == DRAG_OK)
            meetings[which].time = -drag_time_to_grow(lambda, -meetings[which].time);
}
