#include "bench/scoring/survey/survey.h"

#include <float.h>
#include <math.h>

constexpr size_t CHUNK = 65536;
constexpr size_t MOST_SHOTS = 1000000;

/* Every so many shots lie on the region's edges, where no random one falls. */
constexpr uint64_t EDGE_PERIOD = 64;

/* Every so many, two share a world. The long calls that start there then hold different shots, and
 * show a solver that mixes them up. */
constexpr uint64_t PAIR_PERIOD = 16;

/* Rounding noise makes one try this much worse than two others once in millions of shots. */
constexpr double FLUKE_FACTOR = 4096;

/* A shot that rounding fails four times in five passes one of these tries, but for a chance of 3%.
 */
constexpr int TRIES_OF_A_FAILURE = 16;

constexpr uint64_t EDGE_STREAMS = 1000;
constexpr uint64_t NUDGE_STREAMS = 2000;

static double share_for(const trial *asked, uint64_t streams, input_id id, uint64_t index) {
    return random_share(asked->sampler.seed, streams + inputs[id].stream, index);
}

/* One in four is a corner. In the others, each input is at an end, zero or round, or stays. */
static void move_to_edge(const trial *asked, uint64_t index, point *drawn) {
    const region *area = &asked->sampler.region;
    bool is_corner = index / EDGE_PERIOD % 4 == 0;
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        if (!region_varies(area, id))
            continue;
        span ends = area->span[id];
        double usual = drawn->input[id];
        const double choices[] = {ends.low, ends.high, 0, round(usual), 15 * round(usual / 15)};
        size_t choice = (size_t)(share_for(asked, EDGE_STREAMS, id, index) * (is_corner ? 2 : 10));
        if (choice < G_N_ELEMENTS(choices))
            drawn->input[id] = CLAMP(choices[choice], ends.low, ends.high);
    }
}

/* Most have a world of their own, so that each is evidence of its own. */
point survey_point(const survey *self, size_t index) {
    if (self->retries && index >= self->drawn)
        return g_array_index(self->retries, point, index - self->drawn);
    sampler source = self->trial->sampler;
    source.shots_per_world = 1;
    point drawn;
    sampler_draw(&source, index, 1, &drawn);
    if (index % PAIR_PERIOD == 1 && region_varied(&source.region) >> WORLD_INPUTS) {
        point partner;
        sampler_draw(&source, index - 1, 1, &partner);
        memcpy(drawn.input, partner.input, WORLD_INPUTS * sizeof *drawn.input);
    }
    if (index % EDGE_PERIOD == EDGE_PERIOD - 1 && self->is_new_edge[index / EDGE_PERIOD])
        move_to_edge(self->trial, index, &drawn);
    return drawn;
}

/* A corner that came up a hundred times would make a patch out of one unlucky rounding. */
static void find_new_edges(survey *self) {
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, nullptr);
    self->is_new_edge = g_new(bool, self->drawn / EDGE_PERIOD);
    for (size_t edge = 0; edge < self->drawn / EDGE_PERIOD; edge++) {
        self->is_new_edge[edge] = true;
        point shot = survey_point(self, (edge + 1) * EDGE_PERIOD - 1);
        self->is_new_edge[edge] = g_hash_table_add(seen, g_bytes_new(&shot, sizeof shot));
    }
}

point survey_nudge(const trial *asked, point given, double share, uint64_t index) {
    const region *area = &asked->sampler.region;
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        if (!region_varies(area, id) || inputs[id].whole)
            continue;
        double value = given.input[id];
        double step = value * share * (2 * share_for(asked, NUDGE_STREAMS, id, index) - 1);
        span ends = area->span[id];
        if (value + step < ends.low || value + step > ends.high)
            step = -step;
        if (value + step >= ends.low && value + step <= ends.high)
            given.input[id] = value + step;
    }
    return given;
}

double survey_fine_nudge(const trial *asked) {
    return asked->task.precision == DRAG_F32 ? 0x1p-14 : 0x1p-24;
}

double survey_lost_error(drag_precision precision) {
    return ldexp(1, precision == DRAG_F32 ? FLT_MANT_DIG : DBL_MANT_DIG);
}

double error_or_failure(const score *scored) {
    return scored->verdict == VERDICT_FAILED || scored->verdict == VERDICT_DECLINED
               ? (double)INFINITY
               : fmax(scored->figure[METRIC_SCALED], 0);
}

static double survey_error(const score *scored, drag_precision precision) {
    double error = error_or_failure(scored);
    return isinf(error) ? error : fmin(error, survey_lost_error(precision));
}

/* One try of every shot. */
typedef struct pass {
    survey *survey;
    int number;
    double *errors[MAX_SOLVERS];
} pass;

static void note_shot(void *context, const scored_point *scored) {
    pass *self = context;
    const trial *asked = self->survey->trial;
    for (size_t who = 0; who < asked->solvers.count; who++) {
        self->errors[who][scored->index] =
            survey_error(&scored->scores[who], asked->task.precision);
        if (self->number == 0)
            self->survey->errors[who].scores[scored->index] = scored->scores[who];
    }
    for (trait_id id = 0; self->number == 0 && id < TRAIT_COUNT; id++)
        if (self->survey->trait[id])
            self->survey->trait[id][scored->index] = trait_of(id, scored);
}

static point point_of_try(const survey *self, size_t index, int number) {
    point given = survey_point(self, index);
    return number == 0 ? given
                       : survey_nudge(self->trial, given, survey_fine_nudge(self->trial),
                                      index * TRIES_OF_A_FAILURE + (size_t)number);
}

static pass run_pass(survey *self, int number, summary *summaries) {
    const trial *asked = self->trial;
    pass made = {self, number, {}};
    for (size_t who = 0; who < asked->solvers.count; who++)
        made.errors[who] = g_new0(double, self->count);
    point *listed = g_new(point, CHUNK);
    for (size_t first = 0; first < self->count; first += CHUNK) {
        size_t count = MIN(CHUNK, self->count - first);
        for (size_t i = 0; i < count; i++)
            listed[i] = point_of_try(self, first + i, number);
        sweep_run(&(sweep){asked, first, count, listed, .visit = note_shot, .context = &made},
                  summaries);
    }
    g_free(listed);
    return made;
}

typedef struct retrial {
    const survey *survey;
    int number;
    uint32_t *shots;
    guint kept_count;
} retrial;

static void draw_again(const void *context, uint64_t first, size_t count, point *points) {
    const retrial *self = context;
    for (size_t i = 0; i < count; i++)
        points[i] = point_of_try(self->survey, self->shots[first + i], self->number);
}

/* Visits come in order, so this writes only where every thread has already drawn. */
static void keep_if_failed(void *context, const scored_point *scored) {
    retrial *self = context;
    if (isinf(error_or_failure(scored->scores)))
        self->shots[self->kept_count++] = self->shots[scored->index];
}

void survey_keep_steady_failures(const survey *self, size_t solver, GArray *shots) {
    trial alone = *self->trial;
    alone.solvers = (solver_list){1, {self->trial->solvers.at[solver]}};
    for (int number = 1; number < TRIES_OF_A_FAILURE; number++) {
        retrial again = {self, number, (void *)shots->data, 0};
        g_auto(summary) unused = {};
        sweep_run(&(sweep){&alone, 0, shots->len, .draw = draw_again, .visit = keep_if_failed,
                           .context = &again},
                  &unused);
        g_array_set_size(shots, again.kept_count);
    }
}

size_t survey_size(const region *area, uint64_t points) {
    return region_varied(area) ? MIN(points, MOST_SHOTS) : 1;
}

survey *survey_take(const trial *asked, const GArray *retries) {
    survey *self = g_new0(survey, 1);
    self->trial = asked;
    self->retries = retries;
    self->drawn = survey_size(&asked->sampler.region, asked->points);
    self->count = self->drawn + (retries ? retries->len : 0);
    find_new_edges(self);
    for (trait_id id = 0; id < TRAIT_COUNT; id++)
        if (trait_applies(id, &asked->task, &asked->sampler.region))
            self->trait[id] = g_new0(double, self->count);
    g_autofree summary *summaries = summaries_new(asked->solvers.count);
    for (size_t who = 0; who < asked->solvers.count; who++)
        self->errors[who].scores = g_new0(score, self->count);
    pass first = run_pass(self, 0, summaries);
    for (size_t who = 0; who < asked->solvers.count; who++) {
        self->errors[who].summary = summaries[who];
        self->errors[who].of = first.errors[who];
    }
    return self;
}

bool survey_is_lost(const survey *self, size_t solver) {
    const errors *found = &self->errors[solver];
    size_t lost = 0, answered = 0;
    for (size_t i = 0; i < self->count; i++) {
        bool is_lost = found->of[i] >= survey_lost_error(self->trial->task.precision);
        lost += is_lost;
        answered += !is_lost && !isnan(found->scores[i].figure[METRIC_SCALED]);
    }
    return lost > 100 * answered;
}

static double or_lost(double error, drag_precision precision) {
    return error < survey_lost_error(precision) ? error : (double)INFINITY;
}

static void combine_tries(const survey *in, errors *self, const double *second,
                          const double *third) {
    drag_precision precision = in->trial->task.precision;
    self->least = g_new(double, in->count);
    self->worst = g_new(double, in->count);
    for (size_t i = 0; i < in->count; i++) {
        double a = or_lost(self->of[i], precision), b = or_lost(second[i], precision),
               c = or_lost(third[i], precision);
        double middle = fmax(fmin(a, b), fmin(fmax(a, b), c));
        self->least[i] = fmin(a, fmin(b, c));
        self->worst[i] = fmax(a, fmax(b, c));
        self->flukes += self->worst[i] > FLUKE_FACTOR * (middle + 1);
    }
}

void survey_repeat(survey *self) {
    size_t solvers = self->trial->solvers.count;
    summary *unused = summaries_new(solvers);
    pass second = run_pass(self, 1, unused), third = run_pass(self, 2, unused);
    for (size_t who = 0; who < solvers; who++) {
        combine_tries(self, &self->errors[who], second.errors[who], third.errors[who]);
        g_free(second.errors[who]);
        g_free(third.errors[who]);
    }
    summaries_free(unused, solvers);
}

static int compare_falling(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a < b) - (a > b);
}

void sort_falling(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_falling);
}

double quantile_of(double *values, size_t count, double share) {
    sort_falling(values, count);
    return count ? values[(size_t)round((1 - share) * (double)(count - 1))] : (double)NAN;
}

static int compare_by(const void *left, const void *right, void *values) {
    uint32_t i = *(const uint32_t *)left, j = *(const uint32_t *)right;
    double a = ((double *)values)[i], b = ((double *)values)[j];
    return (a > b) - (a < b);
}

const uint32_t *survey_order(survey *self, trait_id id) {
    if (!self->order[id]) {
        self->order[id] = g_new(uint32_t, self->count);
        for (uint32_t i = 0; i < self->count; i++)
            self->order[id][i] = i;
        g_qsort_with_data(self->order[id], (int)self->count, sizeof(uint32_t), compare_by,
                          self->trait[id]);
    }
    return self->order[id];
}

void survey_free(survey *self) {
    for (trait_id id = 0; id < TRAIT_COUNT; id++) {
        g_free(self->trait[id]);
        g_free(self->order[id]);
    }
    for (errors *each = self->errors; each < self->errors + MAX_SOLVERS; each++) {
        summary_clear(&each->summary);
        g_free(each->scores);
        g_free(each->of);
        g_free(each->least);
        g_free(each->worst);
    }
    g_free(self->is_new_edge);
    g_free(self);
}
