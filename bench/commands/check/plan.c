/* Pairs what is asked with what a baseline records. */
#include "bench/commands/check/check.h"
#include "bench/commands/check/recorded.h"
#include "bench/scoring/search/probes.h"

static check_case *add_case(GArray *cases, const trial *where, const char *label,
                            const solver *who) {
    check_case added = case_new(where, label, who);
    g_array_append_val(cases, added);
    return &g_array_index(cases, check_case, cases->len - 1);
}

static void clear_case(void *cleared) {
    case_clear(cleared);
}

static bool same_region(const record *old, const trial *where) {
    return record_has_scope(old, &where->task, &where->sampler.region);
}

static bool same_points(const record *old, const trial *where) {
    return old->points == where->points && old->sampler.seed == where->sampler.seed;
}

/* The options that recorded a baseline with 0.1.0 must still name its regions, though they now
 * leave the height, gravity and sleep to other defaults. A study states its own format. */
static GArray *own_trials(const check_request *asked, const GArray *records) {
    GArray *trials = trials_plan_for_gate(&asked->trials);
    if (!records || asked->trials.study)
        return trials;
    trial_request earlier = asked->trials;
    setup_assume_format_1(&earlier.setup);
    g_autoptr(GArray) as_released = trials_plan(&earlier);
    for (guint i = 0; i < records->len; i++) {
        const record *old = &g_array_index(records, record, i);
        trial *then = recorded_find_trial(as_released, old),
              *now = recorded_find_trial(trials, old);
        if (then && now && same_region(old, then)) {
            now->task = then->task;
            now->sampler = then->sampler;
        }
    }
    return trials;
}

/* Figures can be compared only on the points that they came from. An update keeps those too,
 * unless it is told otherwise. */
static void take_recorded_points(const check_request *asked, const record *old, trial *planned) {
    if (!planned->names_points)
        planned->points = old->points;
    if (!planned->names_seed)
        planned->sampler.seed = old->sampler.seed;
    if (!asked->update && !same_points(old, planned))
        stop("%s was recorded with other --points or another --seed; leave them out, or add "
             "--update",
             asked->baseline);
}

static void inherit_retries(check_case *self, const record *old) {
    probes where = probes_of(&self->trial);
    for (guint i = 0; i < old->retries->len; i++) {
        const point *shot = &g_array_index(old->retries, point, i);
        if (same_region(old, &self->trial) || probes_surround(&where, shot))
            g_array_append_vals(self->retries, shot, 1);
    }
    if (self->retries->len < old->retries->len)
        warnx("%u stored inputs of %s lie outside the new region, and go with the old one",
              old->retries->len - self->retries->len, old->solver);
}

/* Where nobody named the solvers, a new one, such as a peer just built, is no failure. */
static bool is_everybody(const check_request *asked, const trial *where) {
    solver_list known = solver_list_known();
    return !solver_list_is_named(&asked->trials.solvers) &&
           where->solvers.count >= solver_list_for(&known, &where->task).count;
}

static void add_cases(GArray *cases, const check_request *asked, const trial *where,
                      const GArray *records) {
    const record *any = recorded_find(records, where, nullptr);
    bool compares = records && !asked->update, is_recorded = any && same_region(any, where);
    for (const solver *who = where->solvers.at; who < where->solvers.at + where->solvers.count;
         who++) {
        const record *old = recorded_find(records, where, who->label);
        if (compares && is_recorded && !old && is_everybody(asked, where))
            continue;
        if (compares && !(is_recorded && old)) {
            case_complain(add_case(cases, where, who->label, nullptr), nullptr,
                          "not in the baseline; --update records it");
            continue;
        }
        check_case *added = add_case(cases, where, who->label, who);
        added->old = old;
        if (old)
            inherit_retries(added, old);
    }
}

/* Why the run cannot leave the record out, or nullptr. An update keeps what it does not select, but
 * the solvers of a section share its points. */
static const char *objection_to_omitting(const check_request *asked, const trial *planned,
                                         const record *old) {
    bool has_region = planned && same_region(old, planned);
    bool has_solver = planned && solver_list_find(&planned->solvers, old->solver);
    if (asked->update && planned && !has_solver && !(has_region && same_points(old, planned)))
        return "its region or points would change; update this solver too, or delete its record";
    if (asked->update && (!planned || has_solver || solver_list_is_named(&asked->trials.solvers)))
        return nullptr;
    if (has_region)
        return has_solver ? nullptr
                          : "the solver is missing; give its --plugin or --command, or name it";
    return recorded_is_selected(asked, &old->task)
               ? "the region is missing or has changed"
               : "the region is missing, since --problem, --model, --precision or --landing "
                 "leaves it out";
}

GArray *cases_plan(const check_request *asked, const GArray *records) {
    bool has_own_regions = !records || asked->trials.study || asked->trials.setup.region.given;
    g_autoptr(GArray) trials =
        has_own_regions ? own_trials(asked, records) : recorded_trials(asked, records);
    if (records)
        recorded_add_solvers(asked, records, trials);
    for (guint i = 0; records && i < records->len; i++) {
        const record *old = &g_array_index(records, record, i);
        trial *planned = recorded_find_trial(trials, old);
        if (planned && (asked->update || same_region(old, planned)))
            take_recorded_points(asked, old, planned);
    }

    GArray *cases = g_array_new(false, false, sizeof(check_case));
    g_array_set_clear_func(cases, clear_case);
    for (guint i = 0; i < trials->len; i++)
        add_cases(cases, asked, &g_array_index(trials, trial, i), records);
    for (guint i = 0; records && i < records->len; i++) {
        const record *old = &g_array_index(records, record, i);
        const char *objection = objection_to_omitting(asked, recorded_find_trial(trials, old), old);
        trial stored = recorded_trial(asked, old);
        if (objection)
            case_complain(add_case(cases, &stored, old->solver, nullptr), nullptr, "%s", objection);
    }
    return cases;
}
