#include "bench/scoring/search/search.h"

#include <string.h>

#include "bench/scoring/search/probes.h"

/* Each round of a climb starts a program anew. */
constexpr uint64_t USUAL_ROUNDS = 12;
constexpr uint64_t PROGRAM_ROUNDS = 5;
constexpr size_t LEADERS = 8;
constexpr size_t MOST_CLIMBERS = SEARCHED_METRICS * LEADERS;
constexpr uint64_t FIRST_STAGE = 4096;

typedef struct candidate {
    double value; /* -inf in an empty place */
    uint64_t index;
    point given;
    call_place call;
} candidate;

/* A goal is a metric. Only the reference's figures get in here. */
typedef struct hunt {
    const search *asked;
    trial trial;
    probes probes;
    uint64_t first; /* the index of the first point of the current hunt_try */
    summary *summaries;
    candidate leaders[SEARCHED_METRICS][LEADERS]; /* best first */
    double bar[SEARCHED_METRICS]; /* it stays put during a stage, whatever the threads do */

    /* While climbing: each climber seeks one goal, and has so many neighbours a round. */
    candidate parents[MOST_CLIMBERS], climbers[MOST_CLIMBERS];
    uint64_t neighbours;
} hunt;

/* Puts a point among `places` that are ranked best first, if it earns one. */
static void offer(candidate *ranked, size_t places, const candidate *offered) {
    size_t place = places;
    while (place > 0 && offered->value > ranked[place - 1].value)
        place--;
    if (place == places)
        return;
    memmove(&ranked[place + 1], &ranked[place], (places - place - 1) * sizeof *ranked);
    ranked[place] = *offered;
}

static size_t goal_of_climber(size_t climber) {
    return climber % SEARCHED_METRICS;
}

static size_t climber_of(const hunt *self, uint64_t index) {
    return (index - self->first) / self->neighbours;
}

static bool matters(const void *context, uint64_t index, const score *estimate) {
    const hunt *self = context;
    for (size_t goal = 0; goal < SEARCHED_METRICS; goal++)
        if (estimate->figure[goal] > self->bar[goal])
            return true;
    if (!self->neighbours)
        return false;
    size_t climber = climber_of(self, index);
    return estimate->figure[goal_of_climber(climber)] > self->parents[climber].value;
}

static void take_point(void *context, const scored_point *scored) {
    hunt *self = context;
    candidate offered = {0, scored->index, *scored->given, scored->scores->call};
    for (size_t goal = 0; goal < SEARCHED_METRICS; goal++) {
        offered.value = scored->scores->figure[goal];
        offer(self->leaders[goal], LEADERS, &offered);
        if (self->neighbours && goal_of_climber(climber_of(self, scored->index)) == goal)
            offer(&self->climbers[climber_of(self, scored->index)], 1, &offered);
    }
}

/* Scores the `count` points that `source` lists or draws. A screened search goes in growing stages,
 * so that the bar rises as the leaders improve. */
static void hunt_try(hunt *self, sweep source, uint64_t count, bool screened) {
    source.trial = &self->trial;
    source.matters = screened ? matters : nullptr;
    source.visit = take_point;
    source.context = self;
    bool seeks_climbers = self->asked->kind == SEARCH_ADAPTIVE && !self->neighbours;
    bool in_stages = screened && !self->neighbours;
    uint64_t stage = MAX(FIRST_STAGE, solver_list_batch_size(&self->trial.solvers));
    for (uint64_t begin = 0; begin < count; begin += source.count) {
        for (size_t goal = 0; goal < SEARCHED_METRICS; goal++)
            self->bar[goal] = self->leaders[goal][seeks_climbers ? LEADERS - 1 : 0].value;
        source.first = self->first + begin;
        source.count = in_stages ? MIN(count - begin, MAX(3 * begin, stage)) : count;
        sweep_run(&source, self->summaries);
    }
    self->first += count;
}

static void draw_evenly(const void *context, uint64_t first, size_t count, point *points) {
    const hunt *self = context;
    probe_evenly(&self->probes, first - self->first, count, points);
}

static void draw_floats(const void *context, uint64_t first, size_t count, point *points) {
    const hunt *self = context;
    probe_floats(&self->probes, first - self->first, count, points);
}

static void draw_hard_spots(const void *context, uint64_t first, size_t count, point *points) {
    const hunt *self = context;
    for (size_t i = 0; i < count; i++)
        points[i] = probe_hard_spot(&self->probes, first - self->first + i);
}

static void draw_neighbours(const void *context, uint64_t first, size_t count, point *points) {
    const hunt *self = context;
    uint64_t per_world = CLAMP(self->neighbours / 8, 1, self->probes.shots_per_world);
    for (size_t i = 0; i < count; i++) {
        points[i] = self->parents[climber_of(self, first + i)].given;
        probe_neighbour(&self->probes, first + i, (first + i) / per_world, &points[i]);
    }
}

typedef struct climb {
    uint64_t places; /* leaders of each goal that climb */
    uint64_t rounds, neighbours;
} climb;

static climb plan_climb(const hunt *self, uint64_t budget, uint64_t places) {
    uint64_t rounds = self->trial.solvers.at[0].starts_slowly ? PROGRAM_ROUNDS : USUAL_ROUNDS;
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
    for (size_t goal = 0; goal < SEARCHED_METRICS; goal++)
        for (size_t place = 1; place < LEADERS; place++)
            self->leaders[goal][place].value = -(double)INFINITY;
    for (size_t i = 0; i < count; i++) {
        candidate *ranked = self->leaders[goal_of_climber(i)];
        if (self->climbers[i].index != ranked[0].index)
            offer(ranked, LEADERS, &self->climbers[i]);
    }
}

static void run_climb(hunt *self, climb plan, bool screened) {
    size_t count = SEARCHED_METRICS * plan.places;
    for (size_t i = 0; i < count; i++)
        self->climbers[i] = self->leaders[goal_of_climber(i)][i / SEARCHED_METRICS];
    self->neighbours = plan.neighbours;
    for (uint64_t round = 0; round < plan.rounds; round++) {
        for (size_t goal = 0; plan.places == 1 && goal < SEARCHED_METRICS; goal++)
            self->climbers[goal] = self->leaders[goal][0];
        memcpy(self->parents, self->climbers, sizeof self->parents);
        hunt_try(self, (sweep){.draw = draw_neighbours}, count * plan.neighbours, screened);
    }
    self->neighbours = 0;
    promote_climbers(self, count);
}

static void explore(hunt *self, uint64_t budget) {
    uint64_t spots = MIN(budget / 8, 512 + budget / 2000);
    spots = MAX(spots, MIN(budget / 2, probe_corner_count(&self->probes)));
    hunt_try(self, (sweep){.draw = draw_hard_spots}, spots, true);
    hunt_try(self, (sweep){.draw = draw_evenly}, budget - spots, true);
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
    hunt self = {asked, .trial = *asked->trial};
    self.trial.solvers = (solver_list){1, {asked->trial->solvers.at[asked->solver]}};
    self.probes = probes_of(&self.trial);
    self.summaries = summaries_new(1);
    for (size_t i = 0; i < MOST_CLIMBERS; i++)
        self.leaders[i / LEADERS][i % LEADERS] =
            (candidate){.value = -(double)INFINITY, .given = self.probes.base};

    uint64_t budget = search_size(&self.trial, asked->kind);
    uint64_t sampled = CLAMP(budget / (asked->kind == SEARCH_FIXED ? 8 : 16), 1, 512);
    hunt_try(&self, (sweep){}, sampled, false);
    summary found = *self.summaries;
    *self.summaries = (summary){};

    if (asked->kind == SEARCH_ADAPTIVE) {
        explore_and_climb(&self, budget - sampled);
    } else if (asked->kind == SEARCH_FIXED) {
        explore(&self, budget - sampled);
    } else { /* the sampled points come again */
        found.points = found.scored = found.total_rounds = 0;
        memset(found.verdicts, 0, sizeof found.verdicts);
        hunt_try(&self, (sweep){.draw = draw_floats}, budget, true);
    }
    hunt_try(&self, (sweep){.listed = asked->retries}, asked->retry_count, false);

    summary_drop_quantiles(self.summaries);
    summary_merge(&found, self.summaries);
    summaries_free(self.summaries, 1);
    return found;
}
