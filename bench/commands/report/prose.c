#include "bench/commands/report/prose.h"

#include <inttypes.h>

#include "bench/io/words.h"
#include "reports/number.h"

static const struct {
    const char *noun, *unit;
} metrics[METRIC_COUNT] = {
    [METRIC_ULP] = {"error", "ulp"},
    [METRIC_SCALED] = {"scaled error", "ulp"},
    [METRIC_MISS] = {"miss", "m"},
    [METRIC_CONDITION] = {"condition number", nullptr},
    [METRIC_ROUNDS] = {"number of rounds", nullptr},
};

const char *prose_number(double value) {
    return g_intern_string(number_rounded(value, 3).text);
}

const char *prose_amount(double value, int digits, const char *unit) {
    number_text number =
        number_rounded(g_ascii_strtod(interned("%.*g", digits, value), nullptr), digits);
    if (unit && g_str_has_prefix(unit, "1/"))
        return interned("%s %s⁻¹", number.text, unit + 2);
    return interned("%s%s%s", number.text, unit ? " " : "", unit ? unit : "");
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
    return metrics[which].noun;
}

const char *prose_metric_unit(metric which) {
    return metrics[which].unit;
}

static const char *landing_words(const task *asked) {
    return asked->rule.landing == DRAG_LAND_CURVE
               ? ""
               : interned(" with %s landing", drag_landing_name(asked->rule.landing));
}

const char *prose_task(const task *asked) {
    return interned("the %s problem in the %s model%s", asked->problem->name,
                    drag_model_name(asked->rule.model), landing_words(asked));
}

const char *prose_region(const region *drawn) {
    g_autoptr(GPtrArray) spans = g_ptr_array_new();
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        if (!(drawn->given & INPUT_BIT(id)))
            continue;
        const char *values = prose_amount(drawn->span[id].high, 6, inputs[id].unit);
        if (region_varies(drawn, id))
            values = interned("%s to %s", prose_amount(drawn->span[id].low, 6, nullptr), values);
        g_ptr_array_add(spans, (char *)interned("%s %s", inputs[id].name, values));
    }
    return prose_list(spans);
}

const char *prose_sample(const trial *asked) {
    const task *fired = &asked->fired;
    return interned(
        "%" PRIu64 " shots with %s%s", asked->points, prose_region(&asked->sampler.region),
        fired->problem ? interned(", fired in the f32 loop of %s%s",
                                  drag_model_name(fired->rule.model), landing_words(fired))
                       : "");
}
