#include "rivals.h"

#include "../math/vector.h"
#include "known_launch.h"

/* A rule that costs this much more than the best is out of the running. */
#define DECISIVE_COST (2 * FIT_DIGIT_COST)

static drag_vector down_of(const fit_evidence *evidence) {
    return drag_vector_of(evidence->down[0], evidence->down[1], evidence->down[2]);
}

drag_status drag_fit_fly(const fit_evidence *evidence, const drag_settings *settings,
                         drag_vector velocity, drag_body *body) {
    drag_world world;
    drag_launch launch;
    memset(&launch, 0, sizeof launch);
    launch.velocity = velocity;
    launch.down = down_of(evidence);
    drag_prepare(&world, settings);
    return drag_body_at_time(&world, &launch, drag_fit_duration(evidence, settings), body);
}

/* A flight straight up or down hides what a level launch shows. */
static drag_vector level_launch(const fit_evidence *evidence, const fit_trial *best) {
    const double *down = evidence->down;
    double mean = evidence->flight->travel / drag_fit_duration(evidence, &best->settings);
    return drag_scale(greater(mean, drag_length(fit_velocity(best))),
                      drag_vector_of(down[1], down[2], down[0]));
}

double drag_fit_gap(const fit_evidence *evidence, const fit_trial *best, const fit_trial *other) {
    const drag_vector launches[] = {fit_velocity(best), level_launch(evidence, best)};
    drag_settings rules[] = {best->settings, other->settings};
    double gap = 0;
    rules[0].max_speed = rules[1].max_speed = (double)INFINITY;
    for (int i = 0; i < 2; i++) {
        drag_body ends[2];
        drag_fit_fly(evidence, &rules[0], launches[i], &ends[0]);
        drag_fit_fly(evidence, &rules[1], launches[i], &ends[1]);
        gap = greater(drag_length(drag_add_scaled(ends[1].position, -1, ends[0].position)), gap);
    }
    return gap;
}

/* 2 mm in 100 m, or what no flight that was logged like this one would show. */
static double harmless_gap(const fit_evidence *evidence, const fit_trial *best) {
    double time = drag_fit_duration(evidence, &best->settings);
    double length = drag_length(level_launch(evidence, best)) * time *
                    drag_decay_at(evidence->flight->rate, 1).coast;
    double gap = greater(2e-5 * length, 2 * sqrt(12) * evidence->log->rounding[0]);
    for (int axis = 0; axis < FIT_AXES; axis++)
        if (evidence->log->channel[axis])
            gap =
                greater(gap, 20 * sqrt(drag_fit_variance(evidence, axis) / evidence->flight->rows));
    return gap;
}

/* A cap or sleep is each model's own guess, which the log says nothing of. */
static int aims_elsewhere(const fit_evidence *evidence, fit_trial best, fit_trial other) {
    best.settings.no_sleep = other.settings.no_sleep = 1;
    return drag_fit_gap(evidence, &best, &other) > harmless_gap(evidence, &best);
}

int drag_fit_is_rival(const fit_evidence *evidence, const fit_trial *best, const fit_trial *other) {
    return fit_cost(other) < fit_cost(best) + DECISIVE_COST &&
           aims_elsewhere(evidence, *best, *other);
}

/* The misfit is quadratic in a nudge, so one nudge tells how far three standard errors reach. */
int drag_fit_is_too_steep(const fit_evidence *evidence, const fit_trial *best) {
    drag_vector launch = fit_velocity(best);
    if (5 * drag_length(drag_cross(launch, down_of(evidence))) > drag_length(launch))
        return 0;
    if (best->settings.model == DRAG_CUSTOM && drag_fit_launch_kind(evidence) != FIT_LAUNCH_LOGGED)
        return 1;
    if (!isnan(evidence->drag))
        return 0;
    fit_trial least = drag_fit_refit(evidence, best, (double)NAN);
    double drag = least.settings.drag, nudge = 1e-3 * (drag_for_rate(&least.settings, 0) - drag);
    fit_trial near = drag_fit_refit(evidence, &least, drag + nudge);
    double errors = sqrt(greater(near.misfit - least.misfit, 1e-4));
    return aims_elsewhere(evidence, least,
                          drag_fit_refit(evidence, &least, drag + nudge * 3 / errors));
}
