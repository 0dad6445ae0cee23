#include "bench/commands/flights/explanation.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/io/words.h"
#include "reports/number.h"

static const char *landing_words(const budget *found, drag_landing landing) {
    return interned("%s, exact, by %s", drag_model_name(found->posed.rule.model),
                    drag_landing_name(landing));
}

static void add_landing(table *rows, const char *assumption, const budget_landing *landing,
                        const char *cause) {
    table_add_row(rows, cell_text(assumption), cell_in(DRAG_F64, landing->distance),
                  cause ? cell_text(cause) : cell_empty(), cell_in(DRAG_F64, landing->gap),
                  cell_text(landing->status));
}

table *explanation_table(const budget *found) {
    const task *posed = &found->posed;
    const char *engine = drag_model_name(posed->rule.model);
    const char *assumptions[LINK_COUNT] = {
        [LINK_SOLVER] =
            interned("continuous, %s in %s", found->solver, precision_names[posed->precision]),
        [LINK_ROUNDING] = interned("continuous, %s unrounded", found->solver),
        [LINK_METHOD] = "continuous, exact",
        [LINK_MODEL] = landing_words(found, DRAG_LAND_CURVE),
        [LINK_LANDING] = landing_words(found, posed->rule.landing),
        [LINK_CAP] = interned("%s, exact, with its cap", engine),
        [LINK_DRIFT] = interned("%s, as it runs", engine),
    };
    const column columns[] = {{.name = "assumption"},
                              {.name = "distance", .unit = "m", .digits = 9},
                              {.name = "cause"},
                              {.name = "part", .unit = "m"},
                              {.name = "status"}};
    table *rows = table_new();
    add_columns_under(rows, &posed->rule, columns, G_N_ELEMENTS(columns));
    budget_link last = posed->rule.model == DRAG_CONTINUOUS ? LINK_METHOD : LINK_DRIFT;
    for (budget_link each = 0; each <= last; each++) {
        if (each == LINK_LANDING)
            add_landing(rows, landing_words(found, budget_other_way(posed->rule.landing)),
                        &found->other_way, nullptr);
        add_landing(rows, assumptions[each], &found->link[each],
                    budget_cause(each, posed->rule.model));
    }
    return rows;
}

const char *explanation_sentence(const budget *found) {
    const budget_landing *first = found->link, *last = &found->link[LINK_DRIFT];
    const char *engine = drag_model_name(found->posed.rule.model);
    const char *unit = unit_under(&found->posed.rule, "m");
    if (isnan(last->distance))
        return interned("In %s the shot does not land: %s.", engine, last->story);
    const char *lands = interned("In %s the shot lands at %s %s", engine,
                                 number_rounded(last->distance, 7).text, unit);
    if (isnan(first->distance))
        return interned("%s, but for the continuous model %s answers '%s'.", lands, found->solver,
                        first->status);
    budget_link largest = budget_largest(found);
    if (largest == LINK_SOLVER)
        return interned("%s, just where %s puts it.", lands, found->solver);
    double gap = last->distance - first->distance;
    return interned("%s, %s %s %s %s's continuous answer; the largest part is the %s, at %s %s.",
                    lands, number_rounded(fabs(gap), 4).text, unit, gap < 0 ? "short of" : "beyond",
                    found->solver, budget_cause(largest, found->posed.rule.model),
                    number_rounded(found->link[largest].gap, 4).text, unit);
}
