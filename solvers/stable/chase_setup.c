/* From an encounter to a chase.
 *
 * Hard part: however slowly the target and the dropped body part in the end, the way in which they
 *            do decides the latest hit. Where their terms cancel, as at terminal speed, they are
 *            formed again in double-double, and only a true tie counts as one. */
#include "../math/dd_vector.h"
#include "chase.h"

/* Terms that leave less than this share of themselves are formed again. */
#define CANCELLED 0x1p-20

typedef struct bodies {
    const drag_world *world;
    const drag_encounter *encounter;
    drag_body_model target;
    drag_vector down;
    int is_alike; /* the target slows as the shot does, so that the wind moves both alike */
} bodies;

/* a - b, where what could be rounding alone is 0. */
static double net_of(dd a, dd b) {
    double net = dd_subtract(a, b).high;
    return fabs(net) <= 0x1p-96 * fabs(b.high) ? 0 : net;
}

/* For a target that is no body. */
static drag_vector unrounded_pull(const bodies *pair) {
    const drag_encounter *met = pair->encounter;
    const drag_settings *settings = &pair->world->settings;
    precise_curve shot = drag_derive_finely(pair->world, settings->gravity, settings->drag);
    dd_vector down = dd_vector_of(drag_extent(met->down) > 0 ? met->down : pair->down);
    dd fall = dd_divide(shot.fall, dd_root(dd_dot(&down, &down)));
    dd_vector pushed = dd_vector_of(met->target_acceleration);
    const dd flight[] = {dd_sum(met->target_velocity.x, -met->wind.x),
                         dd_sum(met->target_velocity.y, -met->wind.y),
                         dd_sum(met->target_velocity.z, -met->wind.z)};
    double pull[3];
    for (int i = 0; i < 3; i++)
        pull[i] = net_of(pair->is_alike ? pushed.at[i] : dd_multiply(shot.lambda, flight[i]),
                         dd_multiply(fall, down.at[i]));
    return drag_vector_of(pull[0], pull[1], pull[2]);
}

/* One track serves a target that is alike, or one at a constant velocity, since t = X + lambda*E.
 * Returns whether it serves well. The curve of a body that moves before it is pulled or damped
 * swings out and back within the first step, and a slow shot is lost in the rounding of that. */
static int merge_tracks(const bodies *pair, drag_chase *chase) {
    const drag_world *world = pair->world;
    const drag_encounter *met = pair->encounter;
    const drag_curve *shot = &world->curve, *own = &pair->target.curve;
    double gravity = world->settings.gravity, spare = gravity - met->target_gravity;
    double share = gravity > 0 ? spare / gravity : 0;
    double fall = gravity > 0 ? share * shot->fall : -own->fall;
    double delta = gravity > 0 ? share * shot->delta : -own->delta;
    drag_vector wind = drag_scale(!pair->is_alike, met->wind), pull = met->target_acceleration;
    if (!pair->is_alike)
        pull = drag_scale(shot->lambda, drag_add_scaled(met->target_velocity, -1, wind));
    drag_vector rate = drag_add_scaled(drag_scale(own->gamma, met->target_velocity), -shot->gamma,
                                       met->shooter_velocity);
    drag_vector swing = drag_add_scaled(drag_scale(-delta, pair->down), world->gamma_excess, wind);
    drag_track track = {shot->lambda, met->target, drag_add_scaled(rate, 1, swing),
                        drag_add_scaled(pull, -fall, pair->down)};
    if (drag_extent(track.pull) < CANCELLED * fabs(fall))
        track.pull = unrounded_pull(pair);
    chase->track[0] = track;

    double swung = (shot->delta < 0 || own->delta < 0 ? fabs(delta) : 0) +
                   greater(world->gamma_excess, 0) * drag_extent(wind);
    double pulls = fabs(fall) + shot->lambda * drag_extent(wind);
    return swung <= chase->speed || 4 * drag_extent(track.pull) <= pulls;
}

/* The target's terminal speed less the shot's, where both have drag. */
static double terminal_lead(const bodies *pair) {
    const drag_world *world = pair->world;
    const drag_curve *own = &pair->target.curve;
    double shot = world->curve.fall / world->curve.lambda, lead = own->fall / own->lambda - shot;
    if (fabs(lead) >= CANCELLED * shot)
        return lead;
    const drag_encounter *met = pair->encounter;
    precise_curve first = drag_derive_finely(world, met->target_gravity, met->target_drag);
    precise_curve second = drag_derive_finely(world, world->settings.gravity, world->settings.drag);
    return net_of(dd_divide(first.fall, first.lambda), dd_divide(second.fall, second.lambda));
}

/* E = (t - X)/lambda for each body, and then t = X + lambda*E for the shot. */
static void add_late_lines(const bodies *pair, drag_chase *chase) {
    const drag_encounter *met = pair->encounter;
    const drag_curve *shot = &pair->world->curve, *own = &pair->target.curve;
    double lead = terminal_lead(pair), wind = drag_extent(met->wind);
    drag_line drop = {
        {shot->fall / shot->lambda - shot->delta + lead, own->delta - own->fall / own->lambda},
        {lead * shot->lambda, 0}};
    drag_line drift = {{shot->gamma, -own->gamma}, {0, 0}};
    chase->drop[1] = drop;
    chase->drift[1] = drift;
    if (wind > 2 * met->speed) {
        chase->gale = lesser(wind / met->speed, 0x1p40);
        chase->decays = drag_pair_decays(pair->world, met->target_drag);
    }
}

static int moves_first(const drag_rule *rule) {
    if (rule->order == DRAG_ORDER_CUSTOM)
        return rule->damping_share + rule->gravity_share == 0;
    return rule->order == DRAG_ORDER_MOVE_DAMP_GRAVITY ||
           rule->order == DRAG_ORDER_MOVE_GRAVITY_DAMP;
}

static void separate_tracks(const bodies *pair, drag_chase *chase) {
    const drag_encounter *met = pair->encounter;
    const drag_curve *shot = &pair->world->curve, *own = &pair->target.curve;
    drag_vector zero = drag_vector_of(0, 0, 0);
    drag_track of_shot = {shot->lambda, met->target,
                          drag_scale(-shot->gamma, met->shooter_velocity), zero};
    drag_track of_target = {own->lambda, zero, drag_scale(own->gamma, met->target_velocity),
                            met->target_acceleration};
    drag_line drop = {{-shot->delta, own->delta}, {-shot->fall, own->fall}};
    drag_line drift = {{pair->world->gamma_excess, -pair->target.gamma_excess},
                       {-shot->lambda, own->lambda}};
    chase->track[0] = of_shot;
    chase->track[1] = of_target;
    chase->down = pair->down;
    chase->wind = met->wind;
    chase->drop[0] = drop;
    chase->drift[0] = drift;
    const drag_rule *rule = &pair->world->rule;
    if (moves_first(rule))
        chase->first_move = pair->world->settings.dt / rule->substeps;
    if (shot->lambda > 0 && own->lambda > 0)
        add_late_lines(pair, chase);
}

/* So weak a drag may yet decide the lob, but only after longer than a double can tell. */
static int is_vanishing(double lambda) {
    return lambda > 0 && lambda < 1e-100;
}

/* A shot is lost in the rounding of a wind, of a first step's swing, or of what one step of gravity
 * adds, where that is so much faster. */
static int is_swamped(const bodies *pair, double speed) {
    const drag_curve *shot = &pair->world->curve, *own = &pair->target.curve;
    double wind = shot->lambda + own->lambda > 0 ? drag_extent(pair->encounter->wind) : 0;
    double swing = -lesser(lesser(shot->delta, own->delta), 0);
    double kick = greater(shot->fall, own->fall) * pair->world->settings.dt;
    return speed > 0 && wind + swing + kick > 0x1p48 * speed;
}

drag_status drag_begin_chase(const drag_world *world, const drag_encounter *encounter,
                             drag_chase *chase) {
    bodies pair;
    pair.world = world;
    pair.encounter = encounter;
    pair.down = drag_unit_down(encounter->down);
    drag_status status = drag_body_of_target(world, encounter, &pair.target);
    if (status != DRAG_OK)
        return status;
    const drag_curve *shot = &world->curve, *own = &pair.target.curve;
    if (is_vanishing(shot->lambda) || is_vanishing(own->lambda) ||
        is_swamped(&pair, encounter->speed))
        return DRAG_OUT_OF_RANGE;
    int is_steady = own->lambda + own->fall + drag_extent(encounter->target_acceleration) == 0;
    pair.is_alike = own->lambda == shot->lambda &&
                    (own->lambda == 0 || encounter->target_drag == world->settings.drag);
    chase->speed = shot->gamma * encounter->speed;
    chase->barrel = encounter->barrel;
    chase->gale = chase->first_move = 0;
    chase->has_own = !((pair.is_alike || is_steady) && merge_tracks(&pair, chase));
    if (chase->has_own)
        separate_tracks(&pair, chase);
    return DRAG_OK;
}
