#include "bench/commands/choose/choose.h"
#include "bench/cli/command.h"

constexpr double SEARCH_SECONDS = 12;

static int run_choose(const void *request) {
    const choose_request *asked = request;
    g_autoptr(GArray) trials = trials_plan(&asked->trials);
    contest *contests = g_new(contest, trials->len);
    for (guint i = 0; i < trials->len; i++)
        contests[i] =
            contest_run(asked, &g_array_index(trials, trial, i), SEARCH_SECONDS / trials->len);

    g_autoptr(table) rows = contests_table(contests, trials->len, asked->format);
    table_write(rows, asked->format, stdout);

    int exit_code = EXIT_SUCCESS;
    FILE *words = asked->format == FORMAT_TABLE ? stdout : stderr;
    for (const contest *each = contests; each < contests + trials->len; each++) {
        if (each->at[0].fault)
            exit_code = EXIT_CHECK_FAILED;
        if (each->at[0].fault || words == stdout) {
            fputc('\n', words);
            contest_describe(each, words);
        }
    }
    g_free(contests);
    return exit_code;
}

const command choose_command = {
    .name = "choose",
    .form = &choose_form,
    .summary = "name the fastest solver that is accurate enough for your shots",
    .example = "choose --problem speed --model unity --precision f32 --drag 0.3 --max-miss 0.01",
    .run = run_choose,
};
