#include <math.h>

#include "reference/simulator/loops.h"

simulator_arithmetic simulator_arithmetic_of(drag_model model) {
    static const bool in_doubles[DRAG_MODEL_COUNT] = {[DRAG_CANNON_ES] = true,
                                                      [DRAG_MATTER_JS] = true,
                                                      [DRAG_PHASER] = true,
                                                      [DRAG_CHIPMUNK] = true,
                                                      [DRAG_ODE] = true,
                                                      [DRAG_MUJOCO] = true,
                                                      [DRAG_MINECRAFT_ARROW] = true,
                                                      [DRAG_MINECRAFT_THROWN] = true,
                                                      [DRAG_MINECRAFT_TNT] = true};
    return in_doubles[model] ? SIMULATE_F64 : SIMULATE_F32;
}

bool simulator_run(const launch *shot, step_watcher *watch, void *context) {
    static simulator_loop *const loops[SIMULATOR_ARITHMETIC_COUNT] = {
        [SIMULATE_F32] = run_in_float,
        [SIMULATE_F64] = run_in_double,
        [SIMULATE_EXACT] = run_in_mpfr};
    return loops[shot->arithmetic](shot, watch, context);
}

typedef struct snapshot {
    long step;
    body seen;
} snapshot;

static bool take_snapshot(void *context, long step, const body *now) {
    snapshot *wanted = context;
    wanted->seen = *now;
    return step < wanted->step;
}

body simulator_state(const launch *shot, long steps) {
    snapshot wanted = {.step = steps};
    simulator_run(shot, take_snapshot, &wanted);
    return wanted.seen;
}

static double rounded(long double x, simulator_arithmetic arithmetic) {
    return arithmetic == SIMULATE_F32 ? (double)(float)x : (double)x;
}

launch simulator_aim(const drag_settings *settings, simulator_arithmetic arithmetic, double height,
                     double angle, double speed) {
    long double turn = (long double)angle, length = (long double)speed;
    return (launch){*settings, arithmetic,
                    .start = {0, height, rounded(length * cosl(turn), arithmetic),
                              rounded(length * sinl(turn), arithmetic)}};
}

typedef struct tracker {
    flight so_far;
    const launch *shot;
    long max_steps;
    double launch_speed;
    bool is_weightless, was_above;
    step_watcher *watch;
    void *context;
} tracker;

static double clearance(const launch *shot, const body *now) {
    return shot->ground == 0 ? now->y : now->y - shot->ground * (now->x - shot->start.x);
}

/* FLIGHT_TOO_LONG while it goes on. A step depends on the velocity alone, so a height that stays
 * while the vertical speed does too will stay for good. */
static flight_end judge_step(const tracker *track) {
    const body *before = &track->so_far.before, *now = &track->so_far.last;
    if (!isfinite(now->x) || !isfinite(now->y) || !isfinite(now->vx) || !isfinite(now->vy))
        return FLIGHT_OVERFLOWED;
    if (track->so_far.steps == 0)
        return FLIGHT_TOO_LONG;
    double height = clearance(track->shot, now);
    if (track->was_above && height <= 0)
        return FLIGHT_LANDED;
    bool is_level = now->y == before->y && now->vy == before->vy;
    if (track->is_weightless && now->x == before->x && now->y == before->y)
        return hypot(now->vx, now->vy) <= track->launch_speed / 1024 ? FLIGHT_RESTS
                                                                     : FLIGHT_STALLED;
    if (is_level && !track->is_weightless)
        return now->vy == 0 ? FLIGHT_HANGS : FLIGHT_STALLED;
    bool sinks =
        height < clearance(track->shot, before) && now->vy <= track->shot->ground * now->vx;
    return height <= 0 && sinks ? FLIGHT_STAYED_BELOW : FLIGHT_TOO_LONG;
}

static bool track_step(void *context, long step, const body *now) {
    tracker *track = context;
    flight *so_far = &track->so_far;
    so_far->before = step ? so_far->last : *now;
    so_far->last = *now;
    so_far->steps = step;
    so_far->end = judge_step(track);
    track->was_above = clearance(track->shot, now) > 0;
    return (!track->watch || track->watch(track->context, step, now)) &&
           so_far->end == FLIGHT_TOO_LONG && step < track->max_steps;
}

flight simulator_fly(const launch *shot, long max_steps, step_watcher *watch, void *context) {
    tracker track = {.shot = shot,
                     .max_steps = max_steps,
                     .launch_speed = hypot(shot->start.vx, shot->start.vy),
                     .is_weightless = shot->settings.gravity == 0,
                     .watch = watch,
                     .context = context};
    bool capped = simulator_run(shot, track_step, &track);
    flight flown = track.so_far;
    flown.start = shot->start;
    flown.capped = capped;
    double above = clearance(shot, &flown.before), below = clearance(shot, &flown.last);
    double share = flown.end == FLIGHT_LANDED ? above / (above - below) : (double)NAN;
    flown.chord_distance = flown.before.x + share * (flown.last.x - flown.before.x);
    flown.chord_time = ((double)flown.steps - 1 + share) *
                       rounded((long double)shot->settings.dt, shot->arithmetic);
    return flown;
}

double simulator_landing(const flight *flown, drag_landing landing) {
    if (flown->end == FLIGHT_LANDED)
        return landing == DRAG_LAND_STEP ? flown->last.x : flown->chord_distance;
    bool starts_on_plane = flown->end == FLIGHT_STAYED_BELOW && flown->start.y == 0;
    return starts_on_plane ? flown->start.x : (double)NAN;
}
