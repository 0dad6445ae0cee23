/* What the three ways of fixing a throw share: by time (velocity.c), by apex and by elevation. */
#ifndef DRAG_STABLE_THROW_H
#define DRAG_STABLE_THROW_H

#include "crossing.h"
#include "response.h"

/* No height of a target can meet a shot's more often, nor a level offset vanish. */
enum { MOST_MEETINGS = 4 };

typedef struct throw_question {
    const drag_world *world;
    const drag_encounter *encounter;
    drag_vector down; /* of length 1 */
    drag_body_model target;
} throw_question;

/* `is_valid` and `size` are those of the number that fixes the throw. */
drag_status drag_ask_throw(const drag_world *world, const drag_encounter *encounter, int is_valid,
                           double size, throw_question *asked);

/* Returns `status`. */
drag_status drag_no_throw(drag_status status, drag_throw *thrown);

/* `relative` is the velocity less the shooter's. */
drag_status drag_finish_throw(const throw_question *asked, double time, drag_vector velocity,
                              drag_vector relative, drag_throw *thrown);

static inline drag_vector drag_less_shooter(const throw_question *asked, drag_vector velocity) {
    return drag_add_scaled(velocity, -1, asked->encounter->shooter_velocity);
}

/* After this time the wind has taken hold of both the target and the shot. What it does to each
 * then cancels, and they are better followed through the air than over the ground. */
static inline double drag_time_in_common_wind(const throw_question *asked) {
    double weaker = lesser(asked->target.curve.lambda, asked->world->curve.lambda);
    return weaker > 0 && drag_extent(asked->encounter->wind) > 0 ? 1 / weaker : (double)INFINITY;
}

/* The target as seen from a body that leaves the muzzle with `velocity`. */
crossing drag_target_from_body(const throw_question *asked, drag_vector velocity, int by_air);

/* Like tracks are merged, so that they cancel exactly. */
void drag_merge_like_tracks(crossing *path);

/* The target as seen from a body that is dropped. Over the response's `coast`, that is the velocity
 * which arrives then. */
crossing_point drag_target_at(const throw_question *asked, double time);

/* Whether doubles were enough for this throw, since each rounding acts as one of an input would.
 * They are after the first steps, unless terms have cancelled. fine_throw.h finishes the rest. */
int drag_is_plain_throw(const throw_question *asked, const crossing_point *hit, double time,
                        double coast, drag_vector relative);

/* The second pass takes out what the rounding of `down` left of the vertical. Two cross products
 * would scale the whole by that rounding. */
static inline drag_vector drag_level_part(const crossing_point *point, drag_vector down) {
    drag_vector level = point->weightless;
    for (int pass = 0; pass < 2; pass++)
        level = drag_add_scaled(level, -drag_dot(level, down), down);
    return level;
}

static inline drag_vector drag_join_parts(drag_vector level, double climb, drag_vector down) {
    return drag_add_scaled(level, -climb, down);
}

static inline drag_vector drag_divided(drag_vector a, double divisor) {
    return drag_vector_of(a.x / divisor, a.y / divisor, a.z / divisor);
}

#endif
