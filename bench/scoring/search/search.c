#include <string.h>

#include "bench/scoring/search/hunt.h"

/* Each round of a climb starts a program anew. */
constexpr int USUAL_ROUNDS = 12;
constexpr int PROGRAM_ROUNDS = 5;

static void draw_plainly(const hunt *self, uint64_t first, size_t count, point *points) {
    sampler_draw(&self->trial->sampler, first, count, points);
}

static void draw_evenly(const hunt *self, uint64_t first, size_t count, point *points) {
    probe_evenly(&self->probes, first, count, points);
}

static void draw_floats(const hunt *self, uint64_t first, size_t count, point *points) {
    probe_floats(&self->probes, first, count, points);
}

static void draw_listed(const hunt *self, uint64_t first, size_t count, point *points) {
    memcpy(points, self->listed + first, count * sizeof *points);
}

static void draw_hard_spots(const hunt *self, uint64_t first, size_t count, point *points) {
    for (size_t i = 0; i < count; i++)
        points[i] = probe_hard_spot(&self->probes, first + i);
}

static void draw_neighbours(const hunt *self, uint64_t first, size_t count, point *points) {
    uint64_t per_world = CLAMP(self->neighbours / 8, 1, self->probes.shots_per_world);
    for (size_t i = 0; i < count; i++) {
        uint64_t index = self->next_index + first + i;
        points[i] = self->parents[(first + i) / self->neighbours].given;
        probe_neighbour(&self->probes, index, index / per_world, &points[i]);
    }
}

static void forget_leaders(hunt *self, int kept) {
    for (int which = 0; which < SEARCHED_METRICS; which++)
        for (int place = kept; place < LEADERS; place++)
            self->leaders[which][place].value = -1;
}

/* Replaces the screen's estimates by the reference's figures. These points were counted before. */
static void confirm_leaders(hunt *self) {
    point listed[MOST_CLIMBERS];
    size_t count = 0;
    for (int which = 0; which < SEARCHED_METRICS; which++)
        for (int place = 0; place < LEADERS && self->leaders[which][place].value >= 0; place++)
            listed[count++] = self->leaders[which][place].given;
    forget_leaders(self, 0);
    self->listed = listed;
    hunt_try(self, draw_listed, count, false);
    self->listed = nullptr;
    self->verdicts[VERDICT_ANSWERED] -= count;
}

typedef struct climb {
    uint64_t places; /* leaders of each metric that climb */
    uint64_t rounds, neighbours;
} climb;

static climb plan_climb(const hunt *self, uint64_t budget, uint64_t places) {
    uint64_t rounds = self->who->starts_slowly ? PROGRAM_ROUNDS : USUAL_ROUNDS;
    const uint64_t least_neighbours = 4;
    uint64_t each = budget / SEARCHED_METRICS;
    places = CLAMP(each / (rounds * least_neighbours), 1, places);
    rounds = MIN(rounds, each / least_neighbours);
    return (climb){places, rounds, rounds ? each / (places * rounds) : 0};
}

static uint64_t climb_size(climb plan) {
    return SEARCHED_METRICS * plan.places * plan.rounds * plan.neighbours;
}

/* By now the leaders share one hill, so the climbers replace all but the top one. */
static void promote_climbers(hunt *self, size_t count) {
    forget_leaders(self, 1);
    for (size_t i = 0; i < count; i++) {
        const candidate *climber = &self->climbers[i];
        candidate *ranked = self->leaders[i % SEARCHED_METRICS];
        if (climber->index != ranked[0].index)
            candidates_offer(ranked, LEADERS, climber->value, climber->index, &climber->given);
    }
}

static void run_climb(hunt *self, climb plan, bool screened) {
    size_t count = SEARCHED_METRICS * plan.places;
    for (size_t i = 0; i < count; i++)
        self->climbers[i] = self->leaders[i % SEARCHED_METRICS][i / SEARCHED_METRICS];
    self->neighbours = plan.neighbours;
    for (uint64_t round = 0; round < plan.rounds; round++) {
        if (plan.places == 1)
            for (int which = 0; which < SEARCHED_METRICS; which++)
                self->climbers[which] = self->leaders[which][0];
        memcpy(self->parents, self->climbers, sizeof self->parents);
        hunt_try(self, draw_neighbours, count * plan.neighbours, screened);
    }
    self->neighbours = 0;
    promote_climbers(self, count);
}

static void explore(hunt *self, uint64_t budget) {
    uint64_t spots = MIN(budget / 8, 512 + budget / 2000);
    spots = MAX(spots, MIN(budget / 2, probe_corner_count(&self->probes)));
    hunt_try(self, draw_hard_spots, spots, true);
    hunt_try(self, draw_evenly, budget - spots, true);
}

/* Each climb keeps the better half of the climbers. The last, short one goes by the reference,
 * since the screen's miss is only right to first order. */
static void explore_and_climb(hunt *self, uint64_t budget) {
    constexpr int CLIMBS = 4;
    climb climbs[CLIMBS], last = plan_climb(self, MIN(budget / 32, 256), 1);
    uint64_t rest = budget - climb_size(last);
    for (int i = 0; i < CLIMBS; i++) {
        climbs[i] = plan_climb(self, MIN(budget / 16, 10000 + budget / 100), LEADERS >> i);
        rest -= climb_size(climbs[i]);
    }
    explore(self, rest);
    for (int i = 0; i < CLIMBS; i++)
        run_climb(self, climbs[i], true);
    confirm_leaders(self);
    run_climb(self, last, false);
}

uint64_t search_size(const trial *asked, search_kind kind) {
    if (asked->fired.problem)
        stop("fire-in applies to sweeps, not to searches; remove it from the study");
    probes where = probes_of(asked);
    if (kind != SEARCH_EXHAUSTIVE)
        return where.count ? asked->points : 1;
    if (asked->task.precision != DRAG_F32)
        stop("--exhaustive tries every float, so it needs --precision f32");
    if (where.count != 1)
        stop("--exhaustive needs exactly one input that varies, and here %zu do for %s; give one "
             "--vary, and a value for every other input",
             where.count, asked->task.problem->name);
    return probe_float_count(&where);
}

summary search_run(const search *asked) {
    hunt self = {.trial = asked->trial,
                 .who = &asked->trial->solver_list.at[asked->solver],
                 .probes = probes_of(asked->trial)};
    for (size_t i = 0; i < MOST_CLIMBERS; i++)
        self.leaders[i / LEADERS][i % LEADERS] = (candidate){-1, 0, self.probes.base};

    uint64_t budget = search_size(asked->trial, asked->kind);
    uint64_t sampled = CLAMP(budget / (asked->kind == SEARCH_FIXED ? 8 : 16), 1, 512);
    hunt_try(&self, draw_plainly, sampled, false);
    summary found = self.confirmed;
    self.confirmed = (summary){0};

    if (asked->kind == SEARCH_ADAPTIVE) {
        explore_and_climb(&self, budget - sampled);
    } else if (asked->kind == SEARCH_FIXED) {
        explore(&self, budget - sampled);
        confirm_leaders(&self);
    } else {
        memset(self.verdicts, 0, sizeof self.verdicts);
        hunt_try(&self, draw_floats, budget, true);
        confirm_leaders(&self);
    }
    self.listed = asked->retries;
    hunt_try(&self, draw_listed, asked->retry_count, false);

    for (int which = 0; which < METRIC_COUNT; which++)
        histogram_clear(&self.confirmed.spread[which]);
    summary_merge(&found, &self.confirmed);
    summary_clear(&self.confirmed);
    found.points = budget + asked->retry_count;
    memcpy(found.verdicts, self.verdicts, sizeof found.verdicts);
    found.total_rounds = self.total_rounds;
    return found;
}
