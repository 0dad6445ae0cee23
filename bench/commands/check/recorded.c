#include "bench/commands/check/recorded.h"

#include "bench/commands/cells.h"
#include "bench/requests/solver_list.h"

trial recorded_trial(const check_request *asked, const record *old) {
    trial stored = {.task = old->task, .sampler = old->sampler, .points = old->points};
    const setup_request *setup = &asked->trials.setup;
    drag_settings *rule = &stored.task.rule;
    rule->isa = setup->isa;
    rule->damping = is_given(setup->from.damping) ? setup->damping : rule->damping;
    rule->move = is_given(setup->from.move) ? setup->move : rule->move;
    rule->substeps = is_given(setup->from.substeps) ? (int)setup->substeps : rule->substeps;
    if (is_given(setup->from.damping_share))
        rule->damping_share = setup->damping_share;
    if (is_given(setup->from.gravity_share))
        rule->gravity_share = setup->gravity_share;
    rule->no_sleep |= setup->no_sleep;
    if (asked->trials.results.count)
        task_keep_results(&stored.task, asked->trials.results.at, asked->trials.results.count);
    return stored;
}

static bool lists(mention from, const choice_list *list, int value) {
    for (size_t i = 0; i < list->count; i++)
        if (list->at[i] == value)
            return true;
    return !is_given(from);
}

bool recorded_is_selected(const check_request *asked, const task *stored) {
    return lists(asked->trials.from.problems, &asked->trials.problems, (int)stored->problem->id) &&
           lists(asked->trials.setup.from.models, &asked->trials.setup.models,
                 (int)stored->rule.model) &&
           lists(asked->trials.setup.from.precisions, &asked->trials.setup.precisions,
                 (int)stored->precision) &&
           lists(asked->trials.setup.from.landing,
                 &(choice_list){1, {(int)asked->trials.setup.landing}}, (int)stored->rule.landing);
}

static void add_solver(const check_request *asked, const record *old, trial *stored) {
    if (asked->trials.solvers.names.count || asked->trials.study ||
        solver_list_find(&stored->solvers, old->solver) ||
        !solver_list_has_name(&asked->trials.solvers, old->solver))
        return;
    solver_request named = asked->trials.solvers;
    named.names = (word_list){1, {old->solver}, {{asked->baseline, 0}}};
    solver_list found = solver_list_choose(&named);
    if (solver_serves(&found.at[0], &stored->task))
        solver_list_add(&stored->solvers, found.at[0]);
}

trial *recorded_find_trial(const GArray *trials, const record *old) {
    for (guint i = 0; i < trials->len; i++) {
        trial *each = &g_array_index(trials, trial, i);
        if (record_is_for(old, each->sampler.region.name, &each->task))
            return each;
    }
    return nullptr;
}

const record *recorded_find(const GArray *records, const trial *where, const char *solver) {
    for (guint i = 0; records && i < records->len; i++) {
        const record *old = &g_array_index(records, record, i);
        if (record_is_for(old, where->sampler.region.name, &where->task) &&
            (!solver || g_str_equal(old->solver, solver)))
            return old;
    }
    return nullptr;
}

/* The record's region, points and seed, with the solvers that the options name. */
static trial *add_trial_like(GArray *trials, const check_request *asked, const record *like) {
    trial *found = recorded_find_trial(trials, like);
    if (found)
        return found;
    trial added = recorded_trial(asked, like);
    solver_list named = solver_list_is_named(&asked->trials.solvers)
                            ? solver_list_choose(&asked->trials.solvers)
                            : (solver_list){};
    added.solvers = solver_list_for(&named, &added.task);
    added.names_points = is_given(asked->trials.from.points);
    added.names_seed = is_given(asked->trials.from.seed);
    if (added.names_points)
        added.points = asked->trials.points;
    if (added.names_seed)
        added.sampler.seed = asked->trials.seed;
    g_array_append_val(trials, added);
    return &g_array_index(trials, trial, trials->len - 1);
}

/* Another model has a gravity and a step of its own. */
static void reopen_defaults(record *old) {
    region *area = &old->sampler.region;
    for (input_id id = 0; id < WORLD_INPUTS; id++) {
        region open = *area;
        open.given &= ~INPUT_BIT(id);
        if (record_has_scope(old, &old->task, &open))
            *area = open;
    }
}

/* The record as it would be with the one problem, model and precision that `wanted` may name. */
static record recast(const check_request *wanted, record old) {
    reopen_defaults(&old);
    if (is_given(wanted->trials.from.problems) &&
        old.task.problem != problems[wanted->trials.problems.at[0]]) {
        old.task.problem = problems[wanted->trials.problems.at[0]];
        old.task.ignored_results = 0;
    }
    if (is_given(wanted->trials.setup.from.models))
        old.task.rule.model = setup_model(&wanted->trials.setup, 0);
    if (is_given(wanted->trials.setup.from.precisions))
        old.task.precision = setup_precision(&wanted->trials.setup, 0);
    if (is_given(wanted->trials.setup.from.landing))
        old.task.rule.landing = wanted->trials.setup.landing;
    task_require_landing(&old.task, COMMAND_LINE);
    old.sampler.region = region_for(&old.sampler.region, &old.task);
    return old;
}

/* A task that the baseline lacks must not pass unseen, so it is posed in every recorded region. */
static void add_if_unrecorded(GArray *trials, const check_request *wanted, const GArray *records) {
    for (guint i = 0; i < records->len; i++)
        if (recorded_is_selected(wanted, &g_array_index(records, record, i).task))
            return;
    size_t solvers = 0;
    record like = {};
    for (guint i = 0; i < records->len; i++) {
        like = recast(wanted, g_array_index(records, record, i));
        trial *added = add_trial_like(trials, wanted, &like);
        add_solver(wanted, &like, added);
        solvers += added->solvers.count;
    }
    if (solvers == 0)
        stop("none of these solvers serves %s; leave it out", case_title(nullptr, &like.task));
}

GArray *recorded_trials(const check_request *asked, const GArray *records) {
    GArray *trials = g_array_new(false, false, sizeof(trial));
    for (guint i = 0; i < records->len; i++)
        if (recorded_is_selected(asked, &g_array_index(records, record, i).task))
            add_trial_like(trials, asked, &g_array_index(records, record, i));
    check_request wanted = *asked;
    for (size_t p = 0; p < MAX(asked->trials.problems.count, 1); p++)
        for (size_t m = 0; m < asked->trials.setup.models.count; m++)
            for (size_t w = 0; w < asked->trials.setup.precisions.count; w++) {
                wanted.trials.problems = (choice_list){1, {asked->trials.problems.at[p]}};
                wanted.trials.setup.models = (choice_list){1, {asked->trials.setup.models.at[m]}};
                wanted.trials.setup.precisions =
                    (choice_list){1, {asked->trials.setup.precisions.at[w]}};
                add_if_unrecorded(trials, &wanted, records);
            }
    return trials;
}

void recorded_add_solvers(const check_request *asked, const GArray *records, GArray *trials) {
    bool has_everybody = !solver_list_is_named(&asked->trials.solvers) && !asked->trials.study;
    for (guint i = 0; has_everybody && i < records->len; i++) {
        trial *planned = recorded_find_trial(trials, &g_array_index(records, record, i));
        if (planned)
            planned->solvers.count = 0;
    }
    for (guint i = 0; i < records->len; i++) {
        trial *planned = recorded_find_trial(trials, &g_array_index(records, record, i));
        if (planned)
            add_solver(asked, &g_array_index(records, record, i), planned);
    }
}
