#include "bench/commands/report/prose.h"

#include <inttypes.h>
#include <string.h>

#include "bench/commands/report/plan.h"
#include "bench/io/words.h"
#include "reports/typeset.h"

static const char *const metric_nouns[METRIC_COUNT] = {
    [METRIC_ULP] = "error",
    [METRIC_SCALED] = "scaled error",
    [METRIC_MISS] = "miss",
    [METRIC_CONDITION] = "condition number",
    [METRIC_ROUNDS] = "number of rounds",
};

const char *prose_number(double value) {
    return typeset_number(value, 3);
}

const char *prose_amount(double value, int digits, const char *unit) {
    const char *number =
        typeset_number(g_ascii_strtod(interned("%.*g", digits, value), nullptr), digits);
    if (g_strcmp0(unit, "deg") == 0)
        return interned("%s°", number);
    if (unit && g_str_has_prefix(unit, "1/"))
        return interned("%s %s⁻¹", number, unit + 2);
    if (unit && g_str_has_suffix(unit, "^2"))
        return interned("%s %.*s²", number, (int)strlen(unit) - 2, unit);
    return text_joined(number, " ", unit);
}

const char *prose_list(const GPtrArray *items) {
    g_autoptr(GString) text = g_string_new(nullptr);
    for (guint i = 0; i < items->len; i++)
        g_string_append_printf(text, "%s%s",
                               i == 0               ? ""
                               : i + 1 < items->len ? ", "
                                                    : " and ",
                               (const char *)items->pdata[i]);
    return g_intern_string(text->str);
}

const char *prose_metric(metric which) {
    return metric_nouns[which];
}

const char *prose_metric_unit(const task *asked, metric which) {
    return which == METRIC_MISS ? length_unit(asked) : which < METRIC_MISS ? "ulp" : nullptr;
}

const char *length_unit(const task *asked) {
    return unit_under(&asked->rule, "m");
}

/* Rounded up, since it is always given as a bound. */
const char *prose_length(const task *asked, double length) {
    double step = pow(10, floor(log10(length)) - 1);
    double bound = length > 0 && isfinite(length) ? step * ceil(length / step - 1e-9) : length;
    bool small = g_str_equal(length_unit(asked), "m") && bound >= 1e-6 && bound < 0.1;
    return prose_amount(small ? 1000 * bound : bound, 2, small ? "mm" : length_unit(asked));
}

const char *prose_solver(const solver *who) {
    return who->descriptor            ? who->descriptor->summary
           : solver_is_reference(who) ? "the exact answer, correctly rounded"
                                      : "your own program";
}

const char *prose_model(const task *asked) {
    const drag_settings *rule = &asked->rule;
    const char *changes[] = {
        rule->damping ? interned("%s damping", drag_damping_name(rule->damping)) : nullptr,
        rule->move ? interned("%s move", drag_move_name(rule->move)) : nullptr,
        rule->substeps ? interned("%d substeps", rule->substeps) : nullptr,
        rule->landing ? interned("%s landing", drag_landing_name(rule->landing)) : nullptr};
    const char *changed = nullptr;
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
        changed = text_joined(changed, ", ", changes[i]);
    const char *model = rule->model == DRAG_PHYSX ? "Unity's steps (physx)"
                        : rule->model == DRAG_CONTINUOUS
                            ? "the differential equation (continuous)"
                            : interned("the steps of %s", drag_model_name(rule->model));
    return text_joined(model, " with ", changed);
}

const char *prose_task(const task *asked) {
    return interned("the %s problem under %s", asked->problem->name, prose_model(asked));
}

const char *prose_heading(const task *asked) {
    return interned("%s problem, %s", asked->problem->name,
                    asked->rule.model == DRAG_PHYSX ? "Unity's steps (physx)"
                                                    : drag_model_name(asked->rule.model));
}

const char *prose_inputs(const task *asked, const region *drawn) {
    g_autoptr(GPtrArray) spans = g_ptr_array_new();
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        if (!(drawn->given & INPUT_BIT(id)))
            continue;
        const char *values =
            prose_amount(drawn->span[id].high, 6, unit_under(&asked->rule, inputs[id].unit));
        if (region_varies(drawn, id))
            values = interned("%s to %s", prose_amount(drawn->span[id].low, 6, nullptr), values);
        g_ptr_array_add(spans, (char *)interned("%s %s", inputs[id].name, values));
    }
    return prose_list(spans);
}

const char *prose_region(const trial *asked) {
    region whole = region_with_defaults(&asked->task, &asked->sampler.region);
    return prose_inputs(&asked->task, &whole);
}

const char *prose_sample(const trial *asked) {
    return interned("%" PRIu64 " shots with %s%s", asked->points, prose_region(asked),
                    asked->fired.problem ? interned(", fired in %s through %s",
                                                    precision_names[asked->fired.precision],
                                                    prose_model(&asked->fired))
                                         : "");
}

const char *prose_evidence(const match *of) {
    return text_joined(
        prose_sample(&of->trial), ", and ",
        of->searched
            ? interned("a search of %" PRIu64 " more for each solver's worst", of->searched)
            : nullptr);
}
