/* Where each solver breaks: along one input, or in the dimensionless terms that govern it. A limit
 * is stated only once it has held on fresh shots. */
#include <inttypes.h>

#include "bench/commands/report/prose.h"
#include "bench/commands/report/views/views.h"
#include "bench/commands/report/zone.h"
#include "bench/io/words.h"
#include "bench/scoring/survey/traits.h"

constexpr int MOST_TESTS = 5;
constexpr size_t MOST_BINS = 1000;
/* Safe ground that holds less of the region than this is not worth stating. */
constexpr double LEAST_SHARE = 0.01;
/* A solver may be safe both where drag does next to nothing and where it is felt. The second is
 * what a reader needs, so shots from this k*t on weigh more. */
constexpr double FELT_DRAG = 0.01;
constexpr uint64_t FELT_WEIGHT = 10;

/* The last serves only solvers whose tolerance is a length. */
static const char *const term_names[ZONE_TERMS] = {"k·t", "k·dt", "t/dt", "distance"};

/* Terms are cut at these multiples of each power of ten, from 1e-20 to 1e20. */
static const double cuts[] = {1, 1.5, 2, 3, 5, 7};
constexpr int CUTS = G_N_ELEMENTS(cuts);
constexpr int DECADES = 20;

/* Each solver has a zone in which it does not break, and a wider one in which it answers. */
typedef enum fault { BREAKS, NO_ANSWER, FAULT_COUNT } fault;

typedef struct limit_search {
    const dimension *along; /* nullptr: the terms above */
    GHashTable *census[FAULT_COUNT];
    zone zones[MAX_SOLVERS][FAULT_COUNT];
    size_t entered[MAX_SOLVERS]; /* which of the match's solvers each of this sweep's is */
    uint64_t weight;             /* of all shots in a census */
    uint64_t refuted;            /* a bit for each that was at fault within a zone */
} limit_search;

static double cut_at(int bin) {
    int decade = bin / CUTS - DECADES;
    return cuts[bin % CUTS] * pow(10, decade);
}

static int16_t bin_of(double value) {
    int bin = CUTS * (DECADES + (int)fmin(fmax(floor(log10(value)), -DECADES), DECADES));
    while (bin % CUTS < CUTS - 1 && value >= cut_at(bin + 1))
        bin++;
    return (int16_t)bin;
}

/* An input or an exact result. */
static double value_named(const scored_point *scored, const char *name) {
    int result = problem_find_result(scored->trial->task.problem, name);
    input_id id = input_find(name);
    return result >= 0        ? scored->exact->result[result].value
           : id < INPUT_COUNT ? scored->shot->input[id]
                              : (double)NAN;
}

/* False for a shot that has no flight, and so no place among the terms. */
static bool locate(const limit_search *self, const scored_point *scored, place *at) {
    if (self->along) {
        at->bin[0] = (int16_t)span_bin(self->along->span, scored->given->input[self->along->input],
                                       self->along->bins);
        return true;
    }
    double k = rate_of_drag(&scored->trial->task, scored->shot), dt = scored->shot->input[INPUT_DT];
    double time = trait_of(TRAIT_TIME, scored);
    double terms[ZONE_TERMS] = {k * time, k * dt, time / dt, value_named(scored, "distance")};
    for (int term = 0; term < ZONE_TERMS; term++)
        at->bin[term] = bin_of(terms[term]);
    return time >= 0;
}

static void count_shot(void *context, const scored_point *scored) {
    limit_search *self = context;
    place at = {};
    uint64_t at_fault[FAULT_COUNT] = {};
    bool judged = false;
    if (!locate(self, scored, &at))
        return;
    for (size_t i = 0; i < scored->trial->solvers.count; i++) {
        const score *got = &scored->scores[i];
        bool unanswered = got->verdict == VERDICT_FAILED || got->verdict == VERDICT_DECLINED;
        bool inexact = got->figure[METRIC_SCALED] > breaking_error(scored->trial->task.precision);
        judged |= unanswered || got->verdict == VERDICT_ANSWERED;
        for (fault kind = 0; kind < FAULT_COUNT; kind++) {
            const zone *safe = &self->zones[self->entered[i]][kind];
            uint64_t bit = (uint64_t)(unanswered || (kind == BREAKS && inexact))
                           << self->entered[i];
            at_fault[kind] |= bit;
            self->refuted |= safe->shots && zone_holds(safe, at) ? bit : 0;
        }
    }
    if (!judged)
        return;
    uint64_t weight = !self->along && at.bin[0] >= bin_of(FELT_DRAG) ? FELT_WEIGHT : 1;
    self->weight += weight;
    for (fault kind = 0; kind < FAULT_COUNT; kind++)
        census_add(self->census[kind], at, weight, at_fault[kind]);
}

/* Sweeps the solvers in the set, and returns their summaries. */
static summary *sweep_some(limit_search *self, trial tried, uint64_t wanted) {
    size_t count = 0;
    for (size_t who = 0; who < tried.solvers.count; who++)
        if (wanted >> who & 1) {
            self->entered[count] = who;
            tried.solvers.at[count++] = tried.solvers.at[who];
        }
    tried.solvers.count = count;
    summary *summaries = summaries_new(MAX_SOLVERS);
    self->refuted = 0;
    sweep_run(&(sweep){&tried, .count = tried.points, .visit = count_shot, .context = self},
              summaries);
    return summaries;
}

static const char *edge_words(const limit_search *self, int term, int bin, const task *asked) {
    if (self->along)
        return prose_amount(dimension_at(self->along, bin), 3, self->along->column.unit);
    return prose_amount(cut_at(bin), 2, term == ZONE_TERMS - 1 ? length_unit(asked) : nullptr);
}

static const char *zone_words(const limit_search *self, const zone *safe, const task *asked) {
    if (safe->shots == 0)
        return "anywhere";
    const char *words = nullptr;
    for (int term = 0; term < ZONE_TERMS; term++) {
        const char *ends = nullptr;
        if (safe->low[term] > -ZONE_OPEN)
            ends = interned("below %s", edge_words(self, term, safe->low[term], asked));
        if (safe->high[term] < ZONE_OPEN)
            ends = text_joined(
                ends, " or ",
                interned("above %s", edge_words(self, term, safe->high[term] + 1, asked)));
        const char *name = self->along ? self->along->column.name : term_names[term];
        words = text_joined(words, ", or ", ends ? interned("%s %s", name, ends) : nullptr);
    }
    return words;
}

static const char *breaks_words(const limit_search *self, size_t who, const task *asked) {
    const char *breaks = zone_words(self, &self->zones[who][BREAKS], asked);
    const char *silent = zone_words(self, &self->zones[who][NO_ANSWER], asked);
    if (!breaks)
        return "nowhere";
    if (!silent || !self->zones[who][NO_ANSWER].shots)
        return breaks;
    return breaks == silent ? interned("%s (no answer)", breaks)
                            : interned("%s; no answer at %s", breaks, silent);
}

/* Fits the zones of each solver in the set again, and returns the set that claim anything. */
static uint64_t fit_zones(limit_search *self, match *found, uint64_t wanted) {
    uint64_t claiming = 0;
    for (size_t who = 0; who < found->count; who++) {
        const drag_solver *code = found->of[who].who->descriptor;
        bool in_metres = code && g_strcmp0(code->tolerance_unit, "m") == 0;
        for (fault kind = 0; wanted >> who & 1 && kind < FAULT_COUNT; kind++) {
            zone *safe = &self->zones[who][kind];
            *safe = zone_fit(self->census[kind], who, self->along ? 1 : ZONE_TERMS - !in_metres,
                             self->along ? 0 : 1);
            if ((double)safe->shots < LEAST_SHARE * (double)self->weight)
                safe->shots = 0;
            claiming |= (uint64_t)(safe->shots > 0) << who;
            found->of[who].breaks = "anywhere";
        }
    }
    return claiming;
}

static const char *limits_caption(const trial *asked, const dimension *along) {
    const char *terms = "The limits speak of shots that have an answer, and each has a margin of "
                        "about a half; k is the drag, t the time of the flight and dt the step.";
    return interned(
        "Where each solver may break on %s, from %s. It breaks if it fails, declines or loses half "
        "of its digits. %s Outside the places named, no solver broke on %" PRIu64 " fresh shots "
        "from that region; “anywhere” means that no safe ground was found.",
        prose_task(&asked->task), prose_sample(asked),
        along ? "The limits hold for no other shots." : terms, asked->points);
}

static match *find_limits(GPtrArray *matches, const section *study, trial tried,
                          const dimension *along) {
    g_autoptr(GHashTable) census = census_new();
    g_autoptr(GHashTable) of_answers = census_new();
    limit_search self = {.along = along, .census = {census, of_answers}};
    uint64_t unproven = UINT64_MAX >> (64 - tried.solvers.count);
    summary *summaries = sweep_some(&self, tried, unproven);
    match *found = match_add(matches, study, &tried, summaries, 1);
    summaries_free(summaries, MAX_SOLVERS);
    if (g_hash_table_size(census) == 0)
        stop("no shot has an answer for %s; change the region", prose_task(&tried.task));
    for (int test = 0; test < MOST_TESTS && (unproven = fit_zones(&self, found, unproven));
         test++) {
        tried.sampler.seed = ~found->trial.sampler.seed - (uint64_t)test;
        tried.sampler.shots_per_world = 1;
        summaries_free(sweep_some(&self, tried, unproven), MAX_SOLVERS);
        for (size_t who = 0; who < found->count; who++)
            if ((unproven & ~self.refuted) >> who & 1)
                found->of[who].breaks = breaks_words(&self, who, &tried.task);
        unproven = self.refuted;
    }
    found->dimensionless = !along;
    found->limits_caption = limits_caption(&tried, along);
    return found;
}

exhibit *show_limits(section *to, const char *name, const GPtrArray *matches, const match *one) {
    const match *in[DRAG_PRECISION_COUNT];
    table *rows = table_new();
    table_add_named_columns(rows, "solver");
    for (drag_precision p = 0; p < DRAG_PRECISION_COUNT; p++) {
        task asked = task_in(one->trial.task, p);
        in[p] = match_find(matches, one->study, &asked);
        if (in[p])
            table_add_column(rows,
                             (column){interned("breaks_%s", precision_names[p]),
                                      .label = interned("may break in %s", precision_names[p])});
    }
    EACH_STANDING (each, one) {
        table_add(rows, cell_text(each->who->label));
        for (drag_precision p = 0; p < DRAG_PRECISION_COUNT; p++) {
            const standing *there = in[p] ? match_standing(in[p], each->who->label) : nullptr;
            if (in[p])
                table_add(rows, cell_text(there ? there->breaks : nullptr));
        }
    }
    return section_add_table(to, name, rows, one->limits_caption);
}

void view_limits(section *found, GPtrArray *matches, trial_group group, const dimension *along) {
    dimension coarse = along ? *along : (dimension){};
    coarse.bins = MIN(coarse.bins, MOST_BINS);
    const match *last = nullptr;
    for (size_t p = 0; p < group.count; p++)
        last = find_limits(matches, found, group.trials[p], along ? &coarse : nullptr);
    if (last)
        show_limits(found, name_by_model("limits", &last->trial.task), matches, last);
}
