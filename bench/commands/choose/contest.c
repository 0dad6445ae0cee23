#include <math.h>
#include <omp.h>

#include "bench/commands/choose/choose.h"
#include "bench/io/words.h"
#include "bench/requests/limits.h"
#include "bench/scoring/timing/timing.h"

/* Each search is GROWTH times the last, so that losers are dropped cheaply. */
constexpr int FIRST_BUDGET = 1000;
constexpr int GROWTH = 8;
constexpr int USUAL_BUDGET = 64000;
constexpr int LEADER_BUDGET = 512000;

static const char *const tolerances[] = {"1",     "0.1",   "0.01",  "1e-3",  "1e-4",  "1e-5",
                                         "1e-6",  "1e-7",  "1e-8",  "1e-9",  "1e-10", "1e-11",
                                         "1e-12", "1e-13", "1e-14", "1e-15", "1e-16"};

typedef struct rules {
    const choose_request *asked;
    const trial *where;
    double seconds;     /* for one search */
    bool is_for_leader; /* who is searched deeper, and on past a fault */
} rules;

static entrant judge(const choose_request *asked, solver who, const summary *found) {
    entrant judged = {who, found->points, found->verdicts[VERDICT_FAILED], found->scored,
                      .ns = (double)NAN};
    for (metric which = 0; which < (metric)SEARCHED_METRICS; which++) {
        double largest = summary_max(found, which), limit = limit_on(&asked->limits, which);
        judged.largest[which] = largest;
        judged.excess = fmax(judged.excess, largest / MAX(limit, 1e-100));
        if (largest > limit)
            judged.fault = limit_breach(which, largest, limit);
    }
    if (summary_unanswered(found) > 0 || solver_fault(&who)) {
        judged.fault = solver_fault(&who)
                           ?: judged.failures ? "fails on some shots"
                                              : "declines some shots";
        judged.excess = (double)INFINITY;
    }
    return judged;
}

static entrant examine(const rules *self, solver who) {
    bool is_budgeted = is_given(self->asked->trials.from.points);
    uint64_t last_budget = is_budgeted           ? self->asked->trials.points
                           : self->is_for_leader ? LEADER_BUDGET
                                                 : USUAL_BUDGET;
    trial alone = *self->where;
    alone.solvers = (solver_list){1, {who}};
    g_auto(summary) so_far = {};
    for (uint64_t budget = FIRST_BUDGET;; budget *= GROWTH) {
        alone.points = MIN(budget, last_budget);
        double start = omp_get_wtime();
        g_auto(summary) found = search_run(&(search){.trial = &alone});
        bool is_slow = !is_budgeted && (omp_get_wtime() - start) * GROWTH > self->seconds;
        summary_merge(&so_far, &found);
        entrant judged = judge(self->asked, who, &so_far);
        if ((judged.fault && !self->is_for_leader) || budget >= last_budget || is_slow)
            return judged;
    }
}

/* A looser tolerance is never slower, so the first that passes is the one to time. */
static entrant tune(const rules *self, solver who) {
    if (who.descriptor && who.descriptor->is_batch && !self->asked->with_batch)
        return (entrant){who, .largest = {(double)NAN, (double)NAN, (double)NAN},
                         .excess = (double)INFINITY, .fault = "competes only with --batch",
                         .ns = (double)NAN};
    if (!who.descriptor || !who.descriptor->tolerance_unit || !isnan(who.tolerance))
        return examine(self, who);
    entrant best = {};
    size_t count = self->where->task.precision == DRAG_F32 ? 9 : G_N_ELEMENTS(tolerances);
    for (size_t i = 0; i < count && (i == 0 || best.fault); i++) {
        entrant tried = examine(self, solver_at(&who, tolerances[i], COMMAND_LINE));
        bool fails_less = isinf(best.excess) && tried.failures < best.failures;
        if (i == 0 || !tried.fault || tried.excess < best.excess || fails_less)
            best = tried;
    }
    return best;
}

/* The answers of the timed calls count too. */
static void time_qualifiers(contest *self, const choose_request *asked) {
    trial qualified = *self->trial;
    qualified.solvers.count = 0;
    for (size_t i = 0; i < self->count; i++)
        if (!self->at[i].fault)
            solver_list_add(&qualified.solvers, self->at[i].who);
    timing_plan plan = TIMING_USUAL;
    plan.per_call = self->per_call;
    g_autofree timing *timings = timing_of_trial(&qualified, plan);
    const timing *next = timings;
    for (entrant *each = self->at; each < self->at + self->count; each++) {
        if (each->fault)
            continue;
        entrant timed = judge(asked, each->who, &next->checked);
        *each = timed.fault ? timed : *each;
        each->ns = next->timed ? next->throughput.median_ns : (double)NAN;
        next++;
    }
}

static int compare_entrants(const void *left, const void *right, void *) {
    const entrant *a = left, *b = right;
    if (!a->fault != !b->fault)
        return a->fault ? 1 : -1;
    /* fmin puts those that were not timed last. */
    double first = a->fault ? a->excess : fmin(a->ns, (double)INFINITY);
    double second = b->fault ? b->excess : fmin(b->ns, (double)INFINITY);
    return (first > second) - (first < second);
}

static void rank(contest *self) {
    g_qsort_with_data(self->at, (int)self->count, sizeof(entrant), compare_entrants, nullptr);
}

/* The verdict rests on the leader's figures, whether it qualifies or is the nearest miss. */
static void examine_leader(contest *self, const rules *under) {
    const char *examined = nullptr;
    for (size_t round = 0; round <= self->count; round++) {
        entrant *leader = self->at;
        if (leader->who.label == examined || isinf(leader->excess))
            return;
        examined = leader->who.label;
        double ns = leader->ns;
        entrant deeper = examine(under, leader->who);
        *leader = leader->fault && !deeper.fault ? *leader : deeper;
        leader->ns = ns;
        rank(self);
    }
}

contest contest_run(const choose_request *asked, const trial *where, double seconds) {
    contest self = {.trial = where,
                    .drift = engine_drift(where),
                    .per_call = asked->with_batch ? TIMING_USUAL.per_call : 1,
                    .count = where->solvers.count};
    rules usual = {asked, where, seconds / 2 / (double)self.count, false};
    for (size_t i = 0; i < self.count; i++)
        self.at[i] = tune(&usual, where->solvers.at[i]);
    time_qualifiers(&self, asked);
    rank(&self);
    examine_leader(&self, &(rules){asked, where, seconds / 3, true});
    if (!self.at[0].fault && self.at[0].scored == 0)
        stop("no shot in the region has an answer, so there is nothing to choose by; change it");
    return self;
}
