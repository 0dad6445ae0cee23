#include <math.h>

#include "bench/cli/command.h"
#include "bench/io/words.h"
#include "bench/requests/list.h"

static void add_solver(table *rows, const solver *listed) {
    const char *served = "";
    for (const problem *const *each = problems; *each; each++)
        if (solver_serves(listed, &(task){*each, .precision = DRAG_F32}) ||
            solver_serves(listed, &(task){*each, .precision = DRAG_F64}))
            served = text_joined(served, " ", (*each)->name);
    table_add_row(rows, cell_text(listed->label), cell_text(served));
    const drag_solver *code = listed->descriptor
                                  ? listed->descriptor
                                  : &(drag_solver){.summary = "MPFR, correctly rounded"};
    for (drag_precision each = 0; each < DRAG_PRECISION_COUNT; each++)
        table_add(rows, code->tolerance_unit ? cell_f64(code->tolerance[each]) : cell_empty());
    table_add_row(rows, cell_text(code->tolerance_unit), cell_text(code->summary));
}

static void list_solvers(table *rows, const list_request *asked) {
    table_add_named_columns(rows, "solver", "problems", "tolerance_f32", "tolerance_f64",
                            "tolerance_unit", "method");
    solver_list known = solver_list_choose(&asked->solvers);
    solver_list_add(&known, solver_of_reference());
    for (size_t i = 0; i < known.count; i++)
        add_solver(rows, &known.at[i]);
}

static const char *rule_words(const drag_rule *rule) {
    const char *order = drag_order_name(rule->order);
    return rule->damps_once ? interned("%s, damping once", order) : order;
}

static cell cell_unless_zero(double value) {
    return value == 0 ? cell_empty() : cell_f64(value);
}

static void list_models(table *rows, const list_request *) {
    static const char *const evidence[DRAG_EVIDENCE_COUNT] = {"by definition", "recorded",
                                                              "read in source", "second-hand"};
    table_add_named_columns(rows, "model", "alias", "dt", "max_speed", "gravity", "units", "order",
                            "substeps", "damping", "drag", "added_drag", "sleep_speed",
                            "sleep_time", "evidence", "engine");
    for (drag_model model = 0; model < DRAG_MODEL_COUNT; model++) {
        const drag_preset *preset = drag_model_preset(model);
        const drag_rule *rule = &preset->rule;
        table_add_row(
            rows, cell_text(preset->name), cell_text(model_alias(model)), cell_f64(preset->dt),
            cell_f64(fmin(rule->max_speed, rule->max_move / preset->dt)), cell_f64(preset->gravity),
            cell_text(interned("%s, %s", preset->length_unit, preset->time_unit)),
            cell_text(rule_words(rule)), cell_integer(rule->substeps),
            cell_text(drag_damping_name(rule->damping)), cell_unless_zero(preset->fixed_drag),
            cell_unless_zero(rule->added_drag), cell_unless_zero(rule->sleep_speed),
            cell_unless_zero(rule->sleep_time), cell_text(evidence[preset->evidence]),
            cell_text(preset->summary));
    }
}

static void list_problems(table *rows, const list_request *) {
    table_add_named_columns(rows, "problem", "question", "inputs", "results");
    for (const problem *const *each = problems; *each; each++) {
        const char *taken = "", *given = "";
        for (size_t i = 0; i < (*each)->input_count; i++)
            taken = text_joined(taken, " ", inputs[input_twin((*each)->input[i])].name);
        for (size_t i = 0; i < (*each)->result_count; i++)
            given = text_joined(given, " ", (*each)->result[i].name);
        table_add_row(rows, cell_text((*each)->name), cell_text((*each)->summary), cell_text(taken),
                      cell_text(given));
    }
}

static void list_isas(table *rows, const list_request *) {
    table_add_named_columns(rows, "isa", "available");
    for (drag_isa isa = DRAG_ISA_PORTABLE; isa < DRAG_ISA_COUNT; isa++)
        table_add_row(rows, cell_text(drag_isa_name(isa)),
                      cell_text(drag_isa_available(isa) ? "yes" : "no"));
}

static const char *const topics[] = {"solvers", "models", "problems", "isas", nullptr};
static void (*const listers[])(table *, const list_request *) = {list_solvers, list_models,
                                                                 list_problems, list_isas};

static void print_topic(size_t topic, const list_request *asked) {
    g_autoptr(table) rows = table_new();
    listers[topic](rows, asked);
    table_write(rows, asked->format, stdout);
}

/* With no topic, people get them all; a data format holds one table, so it gets the first. */
static int run_list(const void *request) {
    const list_request *asked = request;
    const char *named = asked->topic;
    print_topic(named ? read_choice("topic", named, topics, COMMAND_LINE) : 0, asked);
    for (size_t topic = 1; !named && asked->format == FORMAT_TABLE && topics[topic]; topic++) {
        putchar('\n');
        print_topic(topic, asked);
    }
    return EXIT_SUCCESS;
}

const command list_command = {
    .name = "list",
    .form = &list_form,
    .summary = "show the solvers with their tolerances, the models, problems and instruction sets",
    .example = "list solvers --format csv",
    .run = run_list,
};
