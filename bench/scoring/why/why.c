#include "bench/scoring/why/why.h"

#include <math.h>

#include "bench/io/words.h"
#include "reports/number.h"

/* Enough to outline a fault in a few thousandths of the region. */
constexpr uint64_t SHOTS_FOR_LIMITS = 20000;

const char *why_trait(const survey *in, trait_id id) {
    const char *name = trait_name(id, in->trial->task.problem);
    if (id == TRAIT_ARC_GAP)
        return "the time between the two hits";
    if (g_str_has_prefix(name, "exact_"))
        return interned("the true %s", name + strlen("exact_"));
    g_autoptr(GString) text = g_string_new(name);
    g_string_replace(text, "*", "·", 0);
    return g_intern_string(text->str);
}

const char *why_number(double value) {
    return interned("%s", number_exact(with_digits(value, 6)).text);
}

const char *why_quantity(const survey *in, trait_id id, double value) {
    const char *unit =
        id == (trait_id)INPUT_DRAG
            ? ""
            : unit_under(&in->trial->task.rule, trait_unit(id, in->trial->task.problem));
    return interned("%s%s%s", why_number(value), *unit ? " " : "", unit);
}

void why_append(GString *text, evidence seen) {
    if (solver_fault(&seen.survey->trial->solvers.at[seen.solver]))
        return; /* which fails every later shot, wherever its cause lies */
    g_autoptr(GPtrArray) sentences = g_ptr_array_new();
    why_describe_places(&seen, sentences);
    why_describe_growth(&seen, sentences);
    why_name_mistake(&seen, sentences);
    for (guint i = 0; i < sentences->len; i++)
        g_string_append_printf(text, "  %s\n", (const char *)sentences->pdata[i]);
}

void why_append_for_limits(GString *text, const trial *asked, const double *limits,
                           const char *fault) {
    trial shortened = *asked;
    shortened.points = MIN(asked->points, SHOTS_FOR_LIMITS);
    g_autoptr(survey) taken = survey_take(&shortened, nullptr);
    g_autofree mark *marks = g_new(mark, taken->count);
    const errors *found = &taken->errors[0];
    for (size_t i = 0; i < taken->count; i++) {
        bool is_bad = isinf(error_or_failure(&found->scores[i]));
        for (metric which = 0; which <= METRIC_MISS; which++)
            is_bad |= found->scores[i].figure[which] > limits[which];
        marks[i] = is_bad ? MARK_BAD : MARK_GOOD;
    }
    why_append(text, (evidence){taken, 0, marks, fault});
}
