#include "bench/commands/check/check.h"
#include "bench/cli/command.h"

static void write_verdict(const check_request *asked, const GArray *cases, FILE *out) {
    size_t failed = check_failure_count(cases);
    fputc('\n', out);
    guint unbounded = 0;
    for (guint i = 0; i < cases->len; i++) {
        fputs(g_array_index(cases, check_case, i).complaints->str, out);
        unbounded += !g_array_index(cases, check_case, i).has_standard;
    }
    if (failed > 0)
        fprintf(out, "%zu of %u checks failed%s.\n", failed, cases->len,
                asked->update ? ", so the baseline was not written" : "");
    else if (asked->update)
        fprintf(out, "Recorded in %s.\n", asked->baseline);
    else if (unbounded > 0)
        fprintf(out,
                "No failure was found, but in %u of %u checks any error would pass; give a limit "
                "or a baseline.\n",
                unbounded, cases->len);
    else
        fputs("Every check passed.\n", out);
}

static int run_check(const void *request) {
    const check_request *asked = request;
    if (asked->junit)
        check_spoil_junit(asked->junit);
    g_autoptr(GArray) cases = check_run(asked);
    if (asked->junit)
        check_write_junit(cases, asked->junit);
    g_autoptr(table) rows = check_table(cases);
    table_write(rows, asked->format, stdout);

    bool passed = check_failure_count(cases) == 0;
    if (asked->format == FORMAT_TABLE || !passed)
        write_verdict(asked, cases, asked->format == FORMAT_TABLE ? stdout : stderr);
    return passed ? EXIT_SUCCESS : EXIT_CHECK_FAILED;
}

const command check_command = {
    .name = "check",
    .form = &check_form,
    .summary = "fail if a solver breaks a limit, or is worse than a baseline records",
    .example = "check --problem range --model unity --solver stable --max-scaled 4",
    .run = run_check,
};
