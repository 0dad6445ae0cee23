#include "bench/commands/report/glossary.h"

#include "bench/commands/report/prose.h"
#include "bench/commands/report/study.h"
#include "bench/io/words.h"

/* With `in` nullptr, the word only counts as explained. */
static void explain(GHashTable *explained, section *in, const char *word, const char *meaning) {
    if (g_hash_table_add(explained, (char *)word) && in && meaning)
        table_add_row(in->terms, cell_text(word), cell_text(meaning));
}

static void explain_model(GHashTable *explained, section *in, drag_model model) {
    const drag_preset *preset = drag_model_preset(model);
    const drag_rule *rule = &preset->rule;
    const char *step =
        interned("%s, stepping in the order %s with %s damping%s", preset->summary,
                 drag_order_name(rule->order), drag_damping_name(rule->damping),
                 rule->substeps > 1 ? interned(", in %d substeps", rule->substeps) : "");
    explain(explained, in, preset->name,
            model == DRAG_CONTINUOUS || model == DRAG_CUSTOM ? preset->summary : step);
}

static void explain_solvers(GHashTable *explained, section *in, const solver_list *listed) {
    for (const solver *each = listed->at; each < listed->at + listed->count; each++)
        explain(explained, in, each->descriptor ? each->descriptor->name : each->label,
                prose_solver(each));
}

static void explain_match(GHashTable *explained, section *in, const match *shown) {
    const task *asked = &shown->trial.task;
    explain(explained, in, asked->problem->name, asked->problem->summary);
    explain_model(explained, in, asked->rule.model);
    explain_solvers(explained, in, &shown->trial.solvers);
}

void glossary_add(const GPtrArray *sections, const GArray *studies, const GPtrArray *matches,
                  section *comparison) {
    g_autoptr(GHashTable) explained = g_hash_table_new(g_str_hash, g_str_equal);
    const match *lead = leading_match(matches);
    if (lead)
        explain_match(explained, nullptr, lead);
    for (guint i = 0; lead && comparison && i < matches->len; i++)
        if (((const match *)matches->pdata[i])->timed == lead->timed)
            explain_match(explained, comparison, matches->pdata[i]);
    for (guint s = 0; s < sections->len; s++) {
        section *in = sections->pdata[s];
        const trial_request *asked = &g_array_index(studies, study, s).asked.trials;
        for (guint i = 0; i < matches->len; i++)
            if (((const match *)matches->pdata[i])->study == in)
                explain_match(explained, in, matches->pdata[i]);
        for (size_t i = 0; i < asked->setup.models.count; i++)
            explain_model(explained, in, setup_model(&asked->setup, i));
        if (asked->fire_in.count)
            explain_model(explained, in, (drag_model)asked->fire_in.at[0]);
        solver_list named = solver_list_or_stable(&asked->solvers);
        if (solver_list_is_named(&asked->solvers))
            explain_solvers(explained, in, &named);
    }
}
