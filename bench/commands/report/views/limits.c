/* Where along one dimension each solver breaks. */
#include "bench/commands/report/prose.h"
#include "bench/commands/report/standing.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

typedef struct stretch {
    size_t first, end;
} stretch;

/* The longest run of bins in which it does not break. A bin with nothing scored starts none. */
static stretch unbroken_stretch(const binned *swept, size_t who) {
    stretch longest = {0};
    bool scored = false;
    for (size_t bin = 0, first = 0; bin < swept->along[0].bins; bin++) {
        const summary *of = binned_summary(swept, bin, who);
        scored |= of->verdicts[VERDICT_ANSWERED] > 0;
        if (is_broken(of, swept->trial.task.precision)) {
            first = bin + 1;
            scored = false;
        } else if ((scored || first == 0) && bin + 1 - first > longest.end - longest.first) {
            longest = (stretch){first, bin + 1};
        }
    }
    return longest;
}

static const char *edge(const dimension *along, size_t bin) {
    return prose_amount(dimension_at(along, (double)bin), 2, along->column.unit);
}

static const char *where_broken(const dimension *along, stretch held) {
    const char *name = along->input == INPUT_COUNT ? "k·v₀/g" : along->column.name;
    if (held.first == held.end)
        return interned("any %s", name);
    if (held.first == 0 && held.end == along->bins)
        return nullptr;
    if (held.first == 0)
        return interned("%s above %s", name, edge(along, held.end));
    if (held.end == along->bins)
        return interned("%s below %s", name, edge(along, held.first));
    return interned("%s below %s or above %s", name, edge(along, held.first),
                    edge(along, held.end));
}

static cell limit_cell(const binned *swept, const char *label) {
    const solver *found = solver_list_find(&swept->trial.solver_list, label);
    if (!found)
        return cell_empty();
    stretch held = unbroken_stretch(swept, (size_t)(found - swept->trial.solver_list.at));
    const char *where = where_broken(&swept->along[0], held);
    return cell_text(where ? where : NOWHERE);
}

const char *limits_sentence(const curves *swept) {
    const binned *last = swept->of[swept->count - 1];
    g_autoptr(GPtrArray) whole = g_ptr_array_new();
    g_autoptr(GPtrArray) partial = g_ptr_array_new();
    for (size_t who = 0; who < last->trial.solver_list.count; who++) {
        const char *label = last->trial.solver_list.at[who].label;
        stretch held = unbroken_stretch(last, who);
        const char *where = where_broken(&last->along[0], held);
        if (!where)
            g_ptr_array_add(whole, (char *)label);
        else if (held.end > held.first)
            g_ptr_array_add(partial, (char *)interned("%s (%s)", label, where));
    }
    return interned(" In %s, half of the digits or more are kept throughout by %s%s%s.",
                    precision_names[last->trial.task.precision],
                    whole->len ? prose_list(whole) : "no solver",
                    partial->len ? ", and lost in part by " : "", prose_list(partial));
}

void view_limits(section *found, const curves *swept) {
    const binned *last = swept->of[swept->count - 1];
    table *rows = table_new();
    table_add_named_columns(rows, "solver");
    table_add_column(rows, (column){"by", .data_only = true});
    for (size_t p = 0; p < swept->count; p++)
        table_add_column(rows, limits_column(swept->of[p]->trial.task.precision));
    for (size_t who = 0; who < last->trial.solver_list.count; who++) {
        const char *label = last->trial.solver_list.at[who].label;
        table_add_row(rows, cell_text(label), cell_text(last->along[0].column.name));
        for (size_t p = 0; p < swept->count; p++)
            table_add(rows, limit_cell(swept->of[p], label));
    }
    section_add_table(
        found, name_by_model("limits", &last->trial.task), rows,
        interned("Where each solver fails, declines or loses half of its digits, to the nearest "
                 "bin, for %s, over %s.%s",
                 prose_task(&last->trial.task), prose_sample(&last->trial), binned_blanks(last)));
}

column limits_column(drag_precision precision) {
    return (column){.name = interned("breaks_%s", precision_names[precision]),
                    .label = interned("breaks in %s at", precision_names[precision])};
}
