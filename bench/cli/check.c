#include "bench/commands/check/check.h"
#include "bench/cli/command.h"
#include "bench/commands/check/baseline.h"

static void write_verdict(const check_request *asked, const check_result *result, FILE *out) {
    guint count = result->cases->len;
    if (result->failed > 0)
        fprintf(out, "%zu of %u checks failed%s.\n", result->failed, count,
                asked->update ? ", so the baseline was not written" : "");
    else if (result->got_worse > 0)
        fprintf(out, "Recorded in %s, though %zu of %u records got worse.\n", asked->baseline,
                result->got_worse, count);
    else if (asked->update)
        fprintf(out, "Recorded in %s.\n", asked->baseline);
    else if (result->unjudged == 0 && out == stdout)
        fputs("Every check passed.\n", out);
}

static int run_check(const void *request) {
    const check_request *asked = request;
    if (asked->junit)
        check_spoil_junit(asked->junit);
    g_auto(check_result) result = check_run(asked);
    g_autoptr(table) rows = check_table(&result, asked->format);
    table_write(rows, asked->format, stdout);
    FILE *words = asked->format == FORMAT_TABLE ? stdout : stderr;
    fputs(words == stdout ? "\n" : "", words);
    check_describe(&result, asked->format, words);
    fflush(stdout);

    if (asked->update && result.failed == 0)
        baseline_update(asked->baseline, (baseline){asked->slack, result.made},
                        !is_given(asked->from.slack));
    write_verdict(asked, &result, words);
    if (asked->junit)
        check_write_junit(&result, asked->junit);
    if (result.failed == 0 && result.unjudged > 0)
        stop("%zu of %u checks had nothing to go by; give --max-scaled, --max-ulp, --max-miss or "
             "--baseline",
             result.unjudged, result.cases->len);
    return result.failed == 0 ? EXIT_SUCCESS : EXIT_CHECK_FAILED;
}

const command check_command = {
    .name = "check",
    .form = &check_form,
    .summary = "fail if a solver breaks a limit, or is worse than a baseline records",
    .example = "check --problem range --model unity --solver stable --max-scaled 4",
    .run = run_check,
};
