#include "bench/solvers/program.h"

#include <math.h>

#include "bench/io/csv.h"
#include "bench/io/words.h"
#include "bench/solvers/process.h"
#include "reports/number.h"

constexpr int MOST_BYTES_A_ROW = 4096;
constexpr int MOST_BYTES_BESIDES = 1 << 20;

static bool sets_a_cap(const batch *shots) {
    for (size_t i = 0; i < shots->run_count; i++)
        if (task_settings(&shots->task, &shots->shots[shots->runs[i].first]).max_speed != 0)
            return true;
    return false;
}

/* A float goes out with the digits of the equal double, so a reader of either type is exact. */
static GString *write_shots(const batch *shots) {
    const problem *asked = shots->task.problem;
    input_id ids[INPUT_COUNT] = {INPUT_GRAVITY, INPUT_DRAG, INPUT_DT};
    size_t count = 3;
    for (size_t i = 0; i < asked->input_count; i++)
        ids[count++] = asked->input[i];
    if (sets_a_cap(shots))
        ids[count++] = INPUT_MAX_SPEED;

    GString *text = g_string_new(nullptr);
    for (size_t row = 0; row <= shots->count; row++)
        for (size_t i = 0; i < count; i++) {
            number_text number = number_exact(row ? shots->shots[row - 1].input[ids[i]] : 0);
            g_string_append(text, row ? number.text : inputs[ids[i]].name);
            g_string_append_c(text, i + 1 < count ? ',' : '\n');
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
        environment = g_environ_setenv(environment, variables[i][0], variables[i][1], TRUE);
    return environment;
}

/* The reader's columns are the results, then `status`, then each arc's own status. */
static uint8_t read_status(const csv_reader *csv, const problem *asked, size_t arc) {
    const char *text = asked->arc_status[arc] ? csv_text(csv, asked->result_count + 1 + arc) : "";
    if (!*text)
        text = csv_text(csv, asked->result_count);
    if (!*text)
        return DRAG_OK;
    const char *names[DRAG_STATUS_COUNT + 1] = {nullptr};
    for (int status = 0; status < DRAG_STATUS_COUNT; status++)
        names[status] = drag_status_name((drag_status)status);
    return (uint8_t)read_choice("status", text, names, csv_where(csv));
}

static answer read_answer(csv_reader *csv, const task *asked) {
    const problem *kind = asked->problem;
    answer read = {.status = {DRAG_INVALID, DRAG_INVALID}};
    for (size_t arc = 0; arc < kind->arc_count; arc++)
        read.status[arc] = read_status(csv, kind, arc);
    for (size_t i = 0; i < kind->result_count; i++) {
        double value = (double)NAN;
        if (read.status[kind->result[i].arc] == DRAG_OK && !csv_read_number(csv, i, &value))
            stop_at(csv_where(csv), "%s is empty; write a number, or a status that says why not",
                    kind->result[i].name);
        read.result[i] = asked->precision == DRAG_F32 ? (double)(float)value : value;
    }
    return read;
}

static void read_answers(GString *output, const char *name, const batch *shots, answer *answers) {
    const problem *asked = shots->task.problem;
    const char *wanted[MAX_RESULTS + 1 + DRAG_MAX_ARCS + 1] = {nullptr};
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
        if (!csv_has(csv, i))
            stop_at(csv_where(csv), "the header has no column %s, which is a result of %s",
                    wanted[i], asked->name);
    for (size_t row = 0; row < shots->count; row++) {
        if (!csv_next(csv))
            stop("%s has too few rows: %zu for %zu input rows", name, row, shots->count);
        answers[row] = read_answer(csv, &shots->task);
    }
    if (csv_next(csv))
        stop_at(csv_where(csv), "too many rows: there were %zu input rows", shots->count);
}

static void call_program(const solver *self, batch *shots, answer *answers) {
    g_autoptr(GString) input_text = write_shots(shots);
    g_auto(GStrv) environment = describe_task(&shots->task);
    filter_run run = {.command = self->context,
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
                    .context = g_intern_string(command),
                    .timeout = timeout,
                    .starts_slowly = true};
}
