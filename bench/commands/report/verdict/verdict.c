#include "bench/commands/report/verdict/verdict.h"

#include "bench/commands/cells.h"
#include "bench/commands/choose/choose.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

/* The first match with limits that is on the leading task; or with `any`, failing that, another. */
static const match *limits_for(const GPtrArray *matches, const match *lead, bool any) {
    const match *other = nullptr;
    for (guint i = 0; i < matches->len; i++) {
        const match *each = matches->pdata[i];
        if (each->limits_caption && each == match_find(matches, each->study, &lead->trial.task))
            return each;
        other = !other && any && each->limits_caption ? each : other;
    }
    return other;
}

static int by_miss(const void *a, const void *b) {
    const standing *first = a, *second = b;
    double near = fmin(first->largest[METRIC_MISS], (double)INFINITY);
    double far = fmin(second->largest[METRIC_MISS], (double)INFINITY);
    return first->ever_fails != second->ever_fails ? first->ever_fails - second->ever_fails
                                                   : (near > far) - (near < far);
}

/* Of standing: those that never fail first, and by their misses. */
static GArray *ranking(const match *of) {
    GArray *ranked = g_array_new(false, false, sizeof(standing));
    g_array_append_vals(ranked, of->of, (guint)of->count);
    g_array_sort(ranked, by_miss);
    return ranked;
}

static column miss_column(const match *of) {
    return (column){"max_miss", "worst miss", length_unit(&of->trial.task), .digits = 2};
}

static const column scaled_column = {"max_scaled", "worst scaled error", .digits = 2};

static void add_headline(section *to, const match *lead, const match *limits) {
    column columns[] = {{.name = "solver"},
                        {"summary", .label = "what it is"},
                        miss_column(lead),
                        scaled_column,
                        time_column,
                        failed_column,
                        {"breaks", .label = "may break at", .data_only = !limits},
                        {"points", .data_only = true},
                        {"searched", .data_only = true}};
    g_autoptr(GArray) ranked = ranking(lead);
    columns[3].data_only = limits != nullptr;
    columns[4].data_only = !lead->timed;
    columns[5].data_only = !g_array_index(ranked, standing, ranked->len - 1).ever_fails;
    table *rows = table_new();
    table_add_columns(rows, columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < ranked->len; i++) {
        const standing *each = &g_array_index(ranked, standing, i);
        const standing *limited = limits ? match_standing(limits, each->who->label) : nullptr;
        table_add_row(rows, cell_text(each->who->label), cell_text(prose_solver(each->who)),
                      cell_in(DRAG_F64, each->largest[METRIC_MISS]),
                      cell_in(DRAG_F64, each->largest[METRIC_SCALED]), cell_in(DRAG_F64, each->ns),
                      failed_cell(each), cell_text(limited ? limited->breaks : nullptr),
                      cell_integer(each->points), cell_integer(lead->searched));
    }
    const task *asked = &lead->trial.task;
    const char *caption =
        interned("Results in %s for %s, over %s. A wrong flight time counts as a miss of the "
                 "distance flown in it.%s",
                 precision_names[asked->precision], prose_task(asked), prose_evidence(lead),
                 lead->timed ? " The time is that of a shot among many in a row." : "");
    section_add_table(to, "headline", rows,
                      text_joined(caption, " ", limits ? limits->limits_caption : nullptr));
}

static void add_picture(section *to, const match *lead, double drift) {
    table *rows = table_new();
    table_add_named_columns(rows, "solver", "mark", "fails");
    table_add_columns(rows, (column[]){time_column, miss_column(lead)}, 2);
    double ends[] = {(double)NAN, (double)NAN};
    EACH_STANDING (each, lead) {
        table_add_row(rows, cell_text(each->who->label), cell_text(MARK_POINTS),
                      cell_integer(each->ever_fails), cell_in(DRAG_F64, each->ns),
                      cell_in(DRAG_F64, each->largest[METRIC_MISS]));
        ends[0] = fmax(ends[0], each->ns);
        ends[1] = fmin(ends[1], each->ns); /* last, so that the name stands where few solvers do */
    }
    for (size_t i = 0; drift > 0 && i < G_N_ELEMENTS(ends); i++)
        table_add_row(rows, cell_text("the engine's drift"), cell_text(MARK_GUIDE), cell_empty(),
                      cell_in(DRAG_F64, ends[i]), cell_f64(drift));
    const task *asked = &lead->trial.task;
    figure drawn = {
        .x = {time_column.name, "time for a shot (ns)", .log = true},
        .y = {"max_miss", .log = true},
        .series = "solver",
        .mark = "mark",
        .failed = "fails",
        .named = true,
        .heading = interned("%s, %s", prose_heading(asked), precision_names[asked->precision])};
    section_add_figure(to, "miss-time", rows, &drawn,
                       interned("Each solver's worst miss against its time, on the shots of the "
                                "table: lower left is better.%s",
                                drift > 0 ? " The dotted line is the most that the engine's own "
                                            "rounding was seen to move one of these shots."
                                          : ""));
}

section *verdict_on(const GPtrArray *matches) {
    match *lead = leading_match(matches);
    if (!lead)
        return nullptr;
    if (!lead->searched)
        match_search(lead, match_deep_budget(lead));
    double drift = engine_drift(&lead->trial);
    section *judged = section_new("verdict", "Verdict", advice_on(matches, lead, drift));
    const match *own_limits = limits_for(matches, lead, false);
    if (own_limits && own_limits->dimensionless)
        judged->about = text_joined(judged->about, " ",
                                    "In the last column, k is the drag, t the time of the flight "
                                    "and dt the step.");
    judged->notes = notes_on(matches, lead);
    add_headline(judged, lead, own_limits);
    if (lead->timed)
        add_picture(judged, lead, drift);
    const match *limits = limits_for(matches, lead, true);
    if (limits)
        show_limits(judged, "limits", matches, limits)->folded = true;
    return judged;
}

static void add_standings(table *to, const match *in) {
    g_autoptr(GArray) ranked = ranking(in);
    for (guint i = 0; i < ranked->len; i++) {
        const standing *each = &g_array_index(ranked, standing, i);
        add_task_cells(to, &in->trial.task);
        table_add_row(to, cell_text(in->study->name), cell_text(each->who->label),
                      cell_in(DRAG_F64, each->largest[METRIC_MISS]),
                      cell_in(DRAG_F64, each->largest[METRIC_ULP]),
                      cell_in(DRAG_F64, each->largest[METRIC_SCALED]), failed_cell(each),
                      cell_in(DRAG_F64, each->ns), cell_in(DRAG_F64, each->latency_ns));
    }
}

static table *add_comparison(section *to, const char *name, const match *like) {
    const column columns[] = {
        miss_column(like),
        {"max_ulp", .data_only = true},
        scaled_column,
        failed_column,
        {time_column.name, time_column.label, "ns", 3, .data_only = !like->timed},
        {"latency_ns", "latency", "ns", 3, .data_only = !like->timed}};
    table *rows = table_new();
    table_add_named_columns(rows, "problem", "model", "precision", "study", "solver");
    table_add_columns(rows, columns, G_N_ELEMENTS(columns));
    section_add_table(to, name, rows,
                      "Every solver on every task. Rows with the same problem, model, precision "
                      "and study were measured alike, on the shots that the study's own section "
                      "gives. Latency is the time of a shot that waits on the one before.")
        ->rivals = "solver";
    return rows;
}

/* A table for each unit of length. */
section *comparison_of(const GPtrArray *matches) {
    const match *lead = leading_match(matches);
    if (!lead || lead->count < 2)
        return nullptr;
    section *made = section_new("compare", "Compare any two solvers", nullptr);
    g_autoptr(GHashTable) tables = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < matches->len; i++) {
        const match *in = matches->pdata[i];
        const char *unit = length_unit(&in->trial.task);
        if (in->timed != lead->timed)
            continue;
        if (!g_hash_table_contains(tables, unit))
            g_hash_table_insert(tables, (char *)unit,
                                add_comparison(made, made->exhibits->len ? unit : "all", in));
        add_standings(g_hash_table_lookup(tables, unit), in);
    }
    return made;
}
