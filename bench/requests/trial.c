#include "bench/requests/trial.h"

#include "bench/io/words.h"
#include "bench/requests/study.h"
#include "reference/simulator/simulator.h"

constexpr int MAX_TRIALS = 10000;

static bool takes_inputs(const trial_request *asked, const problem *each) {
    return (asked->setup.region.given & ~problem_inputs(each)) == 0;
}

static bool takes_landing(const trial_request *asked, const problem *each) {
    return !task_objection(
        &(task){.problem = each, .rule.model = DRAG_PHYSX, .rule.landing = asked->setup.landing});
}

static bool has_results(const trial_request *asked, const problem *each) {
    return task_keep_results(&(task){.problem = each}, asked->results.at, asked->results.count);
}

/* A plug-in says what it serves, and none of that is left out in silence. */
static bool is_usual(const trial_request *asked, const problem *each) {
    if (each->by_default || asked->setup.region.is_format_1 || asked->solvers.plugins.count == 0)
        return each->by_default;
    solver_list own = solver_list_choose(
        &(solver_request){.plugins = asked->solvers.plugins, .timeout = asked->solvers.timeout});
    for (drag_precision precision = 0; precision < DRAG_PRECISION_COUNT; precision++)
        if (solver_list_for(&own, &(task){each, .precision = precision}).count > 0)
            return true;
    return false;
}

/* Keeps those that pass, unless none does. */
static void prefer(choice_list *listed, const trial_request *asked,
                   bool (*passes)(const trial_request *, const problem *)) {
    choice_list kept = {};
    for (size_t i = 0; i < listed->count; i++)
        if (passes(asked, problems[listed->at[i]]))
            kept.at[kept.count++] = listed->at[i];
    if (kept.count > 0)
        *listed = kept;
}

/* With none named: those that the rest of the request fits. */
static choice_list chosen_problems(const trial_request *asked) {
    choice_list listed = asked->problems;
    if (listed.count > 0)
        return listed;
    for (int id = 0; id < DRAG_PROBLEM_COUNT; id++)
        listed.at[listed.count++] = id;
    if (asked->setup.region.is_format_1)
        prefer(&listed, asked, is_usual);
    prefer(&listed, asked, takes_landing);
    prefer(&listed, asked, takes_inputs);
    prefer(&listed, asked, has_results);
    prefer(&listed, asked, is_usual);
    return listed;
}

static void refuse_unknown_results(const trial_request *asked, const choice_list *listed) {
    const char *names[DRAG_PROBLEM_COUNT * MAX_RESULTS + 1] = {}, **next = names;
    for (size_t i = 0; i < listed->count; i++)
        for (size_t j = 0; j < problems[listed->at[i]]->result_count; j++)
            if (!g_strv_contains(names, problems[listed->at[i]]->result[j].name))
                *next++ = problems[listed->at[i]]->result[j].name;
    for (size_t i = 0; i < asked->results.count; i++)
        (void)read_choice("result", asked->results.at[i], names, asked->results.where[i]);
}

static void require_sense(const trial_request *asked, const trial *planned) {
    const task *posed = &planned->task;
    task_require_landing(posed, asked->setup.from.landing.where);
    if (!asked->has_own_shots)
        stop_on(region_objection(&planned->sampler.region, posed), asked->setup.from.vary.where);
    if (planned->fired.problem && !posed->problem->by_default)
        stop_at(asked->from.fire_in.where,
                "fire-in fires the answers to `speed`, `range` and `angle`, not to `%s`",
                posed->problem->name);
    if (planned->fired.problem && !task_shares_drag(posed, &planned->fired))
        stop_at(asked->from.fire_in.where,
                "fire-in gives the engine the shot's own drag, which means something else in %s "
                "than in %s; choose two models with like damping laws",
                drag_model_name(planned->fired.rule.model), drag_model_name(posed->rule.model));
}

static void add_trial(GArray *trials, const trial_request *asked, const solver_list *chosen,
                      task each) {
    if (!task_keep_results(&each, asked->results.at, asked->results.count))
        stop_at(asked->from.results.where, "`%s` has none of these results; name one, or drop it",
                each.problem->name);
    task fired = {};
    if (asked->fire_in.count > 0) {
        fired = each;
        fired.rule.model = (drag_model)asked->fire_in.at[0];
        fired.precision = (drag_precision)simulator_arithmetic_of(fired.rule.model);
    }
    /* The continuous model has no steps, so there a landing is that of the engine alone. */
    if (fired.problem && each.rule.model == DRAG_CONTINUOUS && !task_objection(&fired))
        each.rule.landing = DRAG_LAND_CURVE;
    trial added = {
        .task = each,
        .sampler = {region_for(&asked->setup.region, &each), asked->seed, SHOTS_PER_WORLD},
        .points = asked->points,
        .solvers = solver_list_for(chosen, &each),
        .fired = fired,
        .origin = asked->origin,
        .by = asked->by,
        .bins = asked->by ? asked->bins : 1,
        .names_problem = asked->problems.count > 0,
        .names_points = is_given(asked->from.points),
        .names_seed = is_given(asked->from.seed)};
    require_sense(asked, &added);
    if (added.solvers.count > 0)
        g_array_append_val(trials, added);
    if (trials->len > MAX_TRIALS)
        stop("more than %d combinations of region, problem, model and precision; split the run",
             MAX_TRIALS);
}

static void add_problem(GArray *trials, const trial_request *asked, const solver_list *chosen,
                        const problem *posed) {
    for (size_t m = 0; m < asked->setup.models.count; m++)
        for (size_t p = 0; p < asked->setup.precisions.count; p++)
            add_trial(trials, asked, chosen,
                      setup_task(&asked->setup, posed, setup_model(&asked->setup, m),
                                 setup_precision(&asked->setup, p)));
}

static bool takes_part(const GArray *trials, guint first, const solver *entered) {
    for (guint i = first; i < trials->len; i++)
        if (solver_list_find(&g_array_index(trials, trial, i).solvers, entered->label))
            return true;
    return false;
}

/* A study may be written for more solvers than this run has, but a command line is not. */
static void refuse_unserved(const GArray *trials, guint first, const trial_request *asked) {
    unsigned served_problems = 0, served_precisions = 0;
    for (guint i = first; i < trials->len; i++) {
        served_problems |= 1U << g_array_index(trials, trial, i).task.problem->id;
        served_precisions |= 1U << g_array_index(trials, trial, i).task.precision;
    }
    for (size_t i = 0; !asked->from.problems.where.file && i < asked->problems.count; i++)
        if (!(served_problems & 1U << asked->problems.at[i]))
            stop("none of these solvers serves `%s`; leave it out of --problem",
                 problems[asked->problems.at[i]]->name);
    for (size_t i = 0;
         !asked->setup.from.precisions.where.file && i < asked->setup.precisions.count; i++)
        if (!(served_precisions & 1U << asked->setup.precisions.at[i]))
            stop("none of these solvers serves %s; leave it out of --precision",
                 precision_names[asked->setup.precisions.at[i]]);
}

static void add_region(GArray *trials, const trial_request *asked) {
    guint first = trials->len;
    solver_list chosen = solver_list_choose(&asked->solvers);
    choice_list listed = chosen_problems(asked);
    refuse_unknown_results(asked, &listed);
    input_set taken = 0;
    for (size_t i = 0; i < listed.count; i++) {
        add_problem(trials, asked, &chosen, problems[listed.at[i]]);
        taken |= problem_inputs(problems[listed.at[i]]);
    }
    /* A named region may be written for more problems than this run poses. */
    if (!asked->setup.region.name)
        setup_refuse_inputs(&asked->setup, taken, problems[listed.at[0]]->name);
    for (size_t i = 0; i < chosen.count; i++)
        if ((asked->solvers.names.count || trials->len == first) &&
            !takes_part(trials, first, &chosen.at[i]))
            stop_at(asked->solvers.from.names.where,
                    "%s does not serve this problem and precision; it serves %s",
                    chosen.at[i].label, solver_services(&chosen.at[i]));
    refuse_unserved(trials, first, asked);
}

static const char *region_name(const char *heading) {
    static const char prefix[] = "region ";
    return g_str_has_prefix(heading, prefix) ? heading + sizeof prefix - 1 : heading;
}

static void add_named_regions(GArray *trials, const trial_request *asked) {
    g_autoptr(GArray) sections = ini_read(asked->study);
    study_request common = study_request_usual();
    common.trials = *asked;
    g_autoptr(GArray) studies = study_requests_read(sections, &common);
    for (guint i = studies->len > 1; i < studies->len; i++) {
        study_request *each = &g_array_index(studies, study_request, i);
        each->trials.setup.region.name = i ? region_name(each->heading) : nullptr;
        add_region(trials, &each->trials);
    }
}

void trial_request_refuse_idle_bins(const trial_request *self) {
    if (is_given(self->from.bins) && !self->by)
        stop_at(self->from.bins.where, "bins needs an input to bin by; name one with --by");
}

GArray *trials_plan(const trial_request *asked) {
    GArray *trials = g_array_new(false, false, sizeof(trial));
    if (asked->study)
        add_named_regions(trials, asked);
    else
        add_region(trials, asked);
    return trials;
}
