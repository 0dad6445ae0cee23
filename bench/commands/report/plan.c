#include "bench/commands/report/plan.h"

#include "bench/io/words.h"

static bool same_group(const task *a, const task *b) {
    return a->problem == b->problem && a->rule.model == b->rule.model;
}

bool next_group(const GArray *trials, trial_group *group) {
    const trial *first = &g_array_index(trials, trial, 0), *end = first + trials->len;
    *group = (trial_group){group->trials ? group->trials + group->count : first, 0};
    while (group->trials + group->count < end &&
           same_group(&group->trials->task, &group->trials[group->count].task))
        group->count++;
    return group->count > 0;
}

const char *name_by_model(const char *view, const task *asked) {
    return interned("%s%s%s-%s", view, *view ? "-" : "", asked->problem->name,
                    drag_model_name(asked->rule.model));
}

const char *name_by_precision(const char *view, const task *asked) {
    return interned("%s-%s", name_by_model(view, asked), precision_names[asked->precision]);
}

double rate_of_drag(const task *asked, const point *shot) {
    drag_world world = task_world(asked, shot);
    return asked->rule.model == DRAG_CONTINUOUS ? world.curve.lambda
                                                : world.recurrence.loss / world.recurrence.step;
}

region region_with_defaults(const task *asked, const region *given) {
    region whole = region_in_full(given, asked);
    if (asked->rule.model == DRAG_CONTINUOUS)
        whole.given &= given->given | ~INPUT_BIT(INPUT_DT);
    return whole;
}

double small_miss(const task *asked) {
    const char *unit = unit_under(&asked->rule, "m");
    return g_str_equal(unit, "cm") || g_str_equal(unit, "px") ? 1 : 0.01;
}
