/* Method:    hits are the roots of F(t) = radius^2 - |target|^2, of which there are at most four.
 *            Each is finished from F's second-order expansion, which stays exact where two roots
 *            merge. A shot that is faster than the target has at most two, and those expansions
 *            alone usually lead to both. Otherwise time advances by steps that are proven to hold
 *            no hit: the target cannot reach the sphere before it reaches a tangent plane.
 * Hard part: a fall that is long beside the radius leaves the two roots a few ulps apart. The
 *            discriminant is arranged not to cancel there, and the position is corrected along
 *            with the time, never recomputed from it. */
#include "chase.h"

#include "../math/decay.h"
#include "../math/hints.h"
#include "../math/vector.h"

enum { CHASE_QUICK_ROUNDS = 6, CHASE_SAFE_ROUNDS = 10000 };

/* The sphere and the target at one time. */
typedef struct chase_view {
    double time, radius;
    drag_decay now;
    drag_vector offset;
} chase_view;

DRAG_INLINE chase_view view_at(const drag_chase *chase, double time, drag_decay now) {
    drag_vector moved = drag_add_scaled(drag_scale(now.coast, chase->rate), now.sink, chase->pull);
    chase_view view = {time, chase->speed * now.coast, now,
                       drag_add_scaled(chase->start, 1, moved)};
    return view;
}

typedef struct chase_estimate {
    drag_meeting meeting; /* NaN if the expansion has no root */
    double trusted;       /* the expansion is exact for changes of time up to this */
    int settled;
} chase_estimate;

/* Where F's expansion has the target enter the sphere (heading 1) or leave it (heading -1).
 * The discriminant is in the form that Lagrange's identity gives it. */
DRAG_INLINE chase_estimate estimate_meeting(const drag_chase *chase, const chase_view *view,
                                            double heading, double trust) {
    double radius = view->radius, left = view->now.left, growth = chase->speed * left;
    drag_vector offset = view->offset;
    drag_vector motion =
        drag_add_scaled(drag_scale(left, chase->rate), view->now.coast, chase->pull);
    drag_vector turn = drag_scale(left, drag_add_scaled(chase->pull, -chase->lambda, chase->rate));
    double value = radius * radius - drag_dot(offset, offset);
    double half_slope = radius * growth - drag_dot(offset, motion);
    double bend = -chase->lambda * radius * growth - drag_dot(offset, turn);
    double pace = drag_dot(motion, motion);

    drag_vector drift = drag_add_scaled(drag_scale(radius, motion), -growth, offset);
    drag_vector swing = drag_cross(offset, motion);
    double root = heading * sqrt(drag_dot(drift, drift) - drag_dot(swing, swing) - bend * value);
    double change = heading * half_slope > 0
                        ? -value / (half_slope + root)
                        : (root - half_slope) / (growth * growth - pace + bend);

    double crossing = radius / sqrt(pace), least = 0x1p-49 * view->time;
    double trusted = trust * (crossing < view->time ? crossing : view->time);
    drag_vector mean_motion = drag_add_scaled(motion, change / 2, turn);
    chase_estimate estimate = {{view->time + change, drag_add_scaled(offset, change, mean_motion)},
                               trusted > least ? trusted : least,
                               0};
    estimate.settled = fabs(change) <= estimate.trusted;
    return estimate;
}

/* The least positive root of gap + slope*x + curve*x^2 for gap > 0; infinite if it has none. */
static inline double first_root(double gap, double slope, double curve) {
    double square = slope * slope - 4 * curve * gap;
    if (square < 0 || (slope >= 0 && curve >= 0))
        return (double)INFINITY;
    return slope <= 0 ? 2 * gap / (sqrt(square) - slope) : (sqrt(square) + slope) / (-2 * curve);
}

/* How long, forwards or backwards, the target stays beyond the tangent plane that faces it now.
 * After a time x their distance is gap + slope*x + bend*left*E(x), and E is bounded by
 * x^2/(2 + lambda*x) <= E(x) <= x^2/(2 + 2*lambda*x/3). Not positive if it is on the sphere. */
DRAG_INLINE double clear_time(const drag_chase *chase, const chase_view *view, double heading) {
    double lambda = chase->lambda, time = view->time;
    double length = drag_length(view->offset), gap = length - view->radius;
    double pull = drag_dot(view->offset, chase->pull) / length;
    double rate = drag_dot(view->offset, chase->rate) / length - chase->speed;
    double slope = rate * view->now.left + pull * view->now.coast, bend = pull - lambda * rate;
    if (!(gap > 0))
        return gap;
    if (heading < 0) {
        /* E(-x)/x^2 grows from 1/2 at x = 0 to its largest value at the launch. */
        double most = (time * view->now.coast - view->now.sink) / (time * time);
        return first_root(gap, -slope, bend * (bend < 0 ? most : view->now.left / 2));
    }
    if (bend >= 0)
        return first_root(2 * gap, lambda * gap + 2 * slope, pull);
    return first_root(3 * gap, lambda * gap + 3 * slope,
                      lambda * slope + 1.5 * bend * view->now.left);
}

/* After this time the pull has taken the target out of reach for good. NaN if it always is. */
static inline double last_chance(const drag_chase *chase, double pull) {
    double ahead = drag_dot(chase->start, chase->pull) / pull;
    double closing = chase->speed - drag_dot(chase->rate, chase->pull) / pull;
    /* The bound on E holds only for a shot that does not recede faster than terminal speed. */
    double lead = (closing * chase->lambda < -pull ? -pull / chase->lambda : closing) -
                  chase->lambda * ahead / 2;
    double root = sqrt(lead * lead - 2 * pull * ahead);
    return lead >= 0 ? (lead + root) / pull : 2 * ahead / (lead - root);
}

static drag_status meet_safely(const drag_chase *chase, double time, double end, double heading,
                               drag_meeting *meeting) {
    for (int round = 0; round < CHASE_SAFE_ROUNDS; round++) {
        chase_view view = view_at(chase, time, drag_decay_at(chase->lambda, time));
        chase_estimate estimate = estimate_meeting(chase, &view, heading, DRAG_TRUST_F64);
        *meeting = estimate.meeting;
        if (estimate.settled)
            return DRAG_OK;
        double clear = clear_time(chase, &view, heading);
        if (clear <= 0) {
            drag_meeting grazing = {time, view.offset};
            *meeting = grazing;
            return DRAG_OK;
        }
        if (isnan(clear))
            break;
        time += heading * fmax(clear, estimate.trusted / 2);
        if (heading * (time - end) > 0)
            return DRAG_UNREACHABLE;
    }
    return DRAG_OUT_OF_RANGE;
}

/* Both at once, so that the processor overlaps them. Returns whether it found them. */
static inline int meet_quickly(const drag_chase *chase, double first, double last, double trust,
                               drag_meeting meetings[2]) {
    meetings[0].time = first;
    meetings[1].time = last;
    for (int round = 0; round < CHASE_QUICK_ROUNDS; round++) {
        int settled = 1;
        for (int which = 0; which < 2; which++) {
            double time = meetings[which].time;
            chase_view view = view_at(chase, time, drag_decay_at(chase->lambda, time));
            chase_estimate estimate = estimate_meeting(chase, &view, 1 - 2 * which, trust);
            meetings[which] = estimate.meeting;
            settled &= estimate.settled;
        }
        if (settled || !(meetings[0].time > 0 && meetings[1].time > 0))
            return settled;
    }
    return 0;
}

/* With no pull, F is a quadratic in X. */
static drag_status meet_in_a_line(const drag_chase *chase, drag_meeting meetings[2]) {
    double square = drag_dot(chase->start, chase->start),
           away = drag_dot(chase->start, chase->rate);
    double speed_squared = chase->speed * chase->speed, lambda = chase->lambda;
    double spare = speed_squared - drag_dot(chase->rate, chase->rate);
    drag_vector swing = drag_cross(chase->start, chase->rate);
    double root = sqrt(speed_squared * square - drag_dot(swing, swing));
    double first = away > 0 ? (away + root) / spare : square / (root - away);
    double second = (away - root) / spare;
    if (!(first > 0 && lambda * first < 1))
        return DRAG_UNREACHABLE;
    for (int which = 0; which < 2; which++) {
        double coast = which && spare < 0 && lambda * second < 1 ? second : first;
        meetings[which].time = -drag_time_to_grow(lambda, -coast);
        meetings[which].offset = drag_add_scaled(chase->start, coast, chase->rate);
    }
    return DRAG_OK;
}

drag_status drag_find_meetings(const drag_chase *chase, double trust, drag_meeting meetings[2]) {
    double pull = drag_length(chase->pull);
    if (pull < 1e-100)
        return meet_in_a_line(chase, meetings);
    drag_decay launch = {1, 0, 0};
    chase_view start = view_at(chase, 0, launch);
    double first = clear_time(chase, &start, 1), last = last_chance(chase, pull);
    double end = last * (1 + 0x1p-30); /* rounding may put a hit just past it */
    if (!(first <= end))
        return DRAG_UNREACHABLE;

    int outruns = chase->speed * chase->speed > drag_dot(chase->rate, chase->rate);
    if (outruns && meet_quickly(chase, first, last, trust, meetings))
        return DRAG_OK;
    drag_status status = meet_safely(chase, first, end, 1, &meetings[0]);
    if (status != DRAG_OK)
        return status;
    status = meet_safely(chase, last, meetings[0].time * (1 - 0x1p-30), -1, &meetings[1]);
    if (status == DRAG_UNREACHABLE) /* the first hit only grazes the sphere */
        meetings[1] = meetings[0];
    return status == DRAG_UNREACHABLE ? DRAG_OK : status;
}
