#include "bench/solvers/program.h"

#include <math.h>

#include "bench/io/csv.h"
#include "bench/io/words.h"
#include "bench/solvers/process.h"
#include "reports/number.h"

constexpr int MOST_BYTES_A_ROW = 4096;
constexpr int MOST_BYTES_BESIDES = 1 << 20;

/* Those that every solver gets, those that the shots give, and the cap if one sets it. */
static size_t choose_columns(const batch *shots, input_id ids[INPUT_COUNT]) {
    const problem *asked = shots->task.problem;
    size_t count = 0;
    ids[count++] = INPUT_GRAVITY;
    ids[count++] = INPUT_DRAG;
    ids[count++] = INPUT_DT;
    for (size_t i = 0; i < asked->input_count; i++)
        if (shots->present >> i & 1)
            ids[count++] = asked->input[i];
    bool sets_a_cap = false;
    for (size_t i = 0; i < shots->count; i++)
        sets_a_cap |= !isnan(shots->given[i].input[INPUT_MAX_SPEED]);
    ids[count] = INPUT_MAX_SPEED;
    return count + sets_a_cap;
}

/* A float goes out with the digits of the equal double, so a reader of either type is exact. */
static GString *write_shots(const batch *shots) {
    input_id ids[INPUT_COUNT];
    size_t count = choose_columns(shots, ids);
    GString *text = g_string_new(nullptr);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(text, "%s%c", inputs[ids[i]].name, i + 1 < count ? ',' : '\n');
    for (size_t row = 0; row < shots->count; row++) {
        point shot = batch_shot(shots, row);
        for (size_t i = 0; i < count; i++) {
            double value = shot.input[ids[i]];
            if (ids[i] >= WORLD_INPUTS)
                value = problem_argument(shots->task.problem, ids[i], value);
            if (!isnan(value) || ids[i] < WORLD_INPUTS)
                g_string_append(text, number_exact(value).text);
            g_string_append_c(text, i + 1 < count ? ',' : '\n');
        }
    }
    return text;
}

static char **describe_task(const task *asked) {
    const char *const variables[][2] = {
        {"DRAGBENCH_PROBLEM", asked->problem->name},
        {"DRAGBENCH_MODEL", drag_model_name(asked->rule.model)},
        {"DRAGBENCH_PRECISION", precision_names[asked->precision]},
        {"DRAGBENCH_LANDING", drag_landing_name(asked->rule.landing)}};
    char **environment = g_get_environ();
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++)
        environment = g_environ_setenv(environment, variables[i][0], variables[i][1], true);
    task_key keys[MOST_TASK_KEYS];
    for (size_t i = 0, count = task_keys(asked, keys); i < count; i++) {
        g_autofree char *name = g_ascii_strup(interned("DRAGBENCH_%s", keys[i].name), -1);
        environment =
            g_environ_setenv(environment, g_strdelimit(name, "-", '_'), keys[i].value, true);
    }
    return environment;
}

/* The reader's columns are the results, then `status`, then each arc's own status. */
static uint8_t read_status(const csv_reader *csv, const problem *asked, size_t arc) {
    const char *text = asked->arc_status[arc] ? csv_text(csv, asked->result_count + 1 + arc) : "";
    if (!*text)
        text = csv_text(csv, asked->result_count);
    if (!*text)
        return DRAG_OK;
    const char *names[DRAG_STATUS_COUNT + 1] = {};
    for (int status = 0; status < DRAG_STATUS_COUNT; status++)
        names[status] = drag_status_name((drag_status)status);
    return (uint8_t)read_choice("status", text, names, csv_where(csv));
}

static answer read_answer(csv_reader *csv, const batch *shots, size_t row) {
    const task *asked = &shots->task;
    const problem *kind = asked->problem;
    answer read = {.status = {DRAG_INVALID, DRAG_INVALID}};
    for (size_t arc = 0; arc < kind->arc_count; arc++)
        read.status[arc] =
            batch_asks(shots, row, arc) ? read_status(csv, kind, arc) : REFERENCE_NOT_ASKED;
    for (size_t i = 0; i < kind->result_count; i++) {
        double value = (double)NAN;
        if (task_wants(asked, i) && read.status[kind->result[i].arc] == DRAG_OK &&
            !csv_read_number(csv, i, &value) && !kind->may_lack_results)
            stop_at(csv_where(csv), "%s is empty; write a number, or a status that says why not",
                    kind->result[i].name);
        read.result[i] = asked->precision == DRAG_F32 ? (double)(float)value : value;
    }
    return read;
}

static void read_answers(GString *output, const char *name, const batch *shots, answer *answers) {
    const problem *asked = shots->task.problem;
    const char *wanted[MAX_RESULTS + 1 + DRAG_MAX_ARCS + 1] = {};
    for (size_t i = 0; i < asked->result_count; i++)
        wanted[i] = asked->result[i].name;
    wanted[asked->result_count] = "status";
    for (size_t arc = 0; arc < asked->arc_count; arc++)
        wanted[asked->result_count + 1 + arc] = asked->arc_status[arc];

    if (output->len == 0)
        stop("%s is empty; it must be a header and one row for each input row", name);
    g_autoptr(csv_reader) csv = csv_from(fmemopen(output->str, output->len, "r"), name, wanted);
    csv_refuse_misspelling(csv, asked->result_count);
    for (size_t i = 0; i < asked->result_count; i++)
        if (task_wants(&shots->task, i) && !csv_has(csv, i))
            stop_at(csv_where(csv),
                    "the header has no column %s, which is a result of %s; add it, or name those "
                    "that it gives with --results",
                    wanted[i], asked->name);
    for (size_t row = 0; row < shots->count; row++) {
        if (!csv_next(csv))
            stop("%s has too few rows: %zu for %zu input rows", name, row, shots->count);
        answers[row] = read_answer(csv, shots, row);
    }
    if (csv_next(csv))
        stop_at(csv_where(csv), "too many rows: there were %zu input rows", shots->count);
}

static void call_program(const solver *self, batch *shots, answer *answers) {
    shots->answered = 0;
    g_autoptr(GString) input_text = write_shots(shots);
    g_auto(GStrv) environment = describe_task(&shots->task);
    filter_run run = {.command = self->command,
                      .environment = environment,
                      .input = input_text,
                      .most_output = shots->count * MOST_BYTES_A_ROW + MOST_BYTES_BESIDES,
                      .seconds = self->timeout};
    g_autofree char *name = g_strdup_printf("the output of --command '%s'", run.command);

    /* One at a time: a user's program need not be safe beside a copy of itself. */
#pragma omp critical(user_program)
    {
        g_autoptr(GString) output = process_filter(&run);
        read_answers(output, name, shots, answers);
    }
}

solver solver_of_program(const char *label, const char *command, double timeout) {
    return (solver){.label = g_intern_string(label),
                    .arguments = interned("--command %s", shell_word(command)),
                    .tolerance = (double)NAN,
                    .call = call_program,
                    .command = g_intern_string(command),
                    .timeout = timeout,
                    .starts_slowly = true};
}
