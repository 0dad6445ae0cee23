#include "bench/commands/worst/worst.h"

#include <inttypes.h>
#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/replay.h"
#include "bench/io/words.h"
#include "bench/scoring/progress.h"
#include "bench/scoring/search/search.h"
#include "bench/scoring/why/why.h"
#include "reports/number.h"

/* The one input that varies is the user's, so a height that is left open stays 0. */
static void level_muzzles(GArray *trials, const trial_request *asked) {
    bool is_open = !asked->study && !(asked->setup.region.given & INPUT_BIT(INPUT_HEIGHT));
    for (guint i = 0; is_open && i < trials->len; i++)
        g_array_index(trials, trial, i).sampler.region.span[INPUT_HEIGHT] = (span){};
}

static const char *explain(const trial *searched, size_t who, const summary *found) {
    const solver *one = &searched->solvers.at[who];
    if (solver_fault(one) ||
        (summary_unanswered(found) == 0 && !(summary_max(found, METRIC_SCALED) > SOUND_ERROR)))
        return nullptr;
    trial alone = *searched;
    alone.solvers = (solver_list){1, {*one}};
    const double limits[] = {[METRIC_ULP] = (double)INFINITY,
                             [METRIC_SCALED] = SOUND_ERROR,
                             [METRIC_MISS] = (double)INFINITY};
    g_autoptr(GString) text = g_string_new(nullptr);
    why_append_for_limits(text, &alone, limits,
                          interned("has a scaled error above %g", SOUND_ERROR));
    return g_intern_string(text->str);
}

GArray *findings_of_search(const worst_request *asked) {
    search_kind kind = asked->exhaustive ? SEARCH_EXHAUSTIVE : SEARCH_ADAPTIVE;
    g_autoptr(GArray) planned = trials_plan(&asked->trials);
    if (asked->exhaustive)
        level_muzzles(planned, &asked->trials);
    const trial *trials = &g_array_index(planned, trial, 0), *end = trials + planned->len;

    uint64_t total = 0;
    for (const trial *each = trials; each < end; each++)
        total += search_size(each, kind) * each->solvers.count;
    progress_begin(total);
    GArray *findings = findings_new();
    for (const trial *each = trials; each < end; each++)
        for (size_t i = 0; i < each->solvers.count; i++) {
            summary found = search_run(&(search){.trial = each, .solver = i, .kind = kind});
            const char *why = asked->format == FORMAT_TABLE ? explain(each, i, &found) : nullptr;
            finding *added = findings_add(findings, each, i, &found);
            added->ranked_by = METRIC_ULP;
            added->why = why;
        }
    progress_end();
    return findings;
}

static void describe_peak(const finding *row, const char *what, const peak *found, FILE *out) {
    g_autofree char *replay = peak_replay(&row->task, row->arguments, found);
    if (replay)
        fprintf(out, "  %s\n    %s\n", what, replay);
}

void worst_describe(const GArray *findings, bool exhaustive, FILE *out) {
    fputs(exhaustive ? "\nEvery float was tried, and the reference confirmed each finding.\n"
                     : "\nThe reference confirmed each finding. Every maximum is a lower bound: "
                       "more --points may find worse.\n",
          out);
    for (guint i = 0; i < findings->len; i++) {
        const finding *row = &g_array_index(findings, finding, i);
        fprintf(out, "\n%s in %s\n", row->solver, case_title(row->region, &row->task));
        fprintf(out, "  %" PRIu64 " of %" PRIu64 " shots were scored, in %s\n", row->summary.scored,
                row->summary.points, row->spans);
        if (row->fault)
            fprintf(out, "  its shots count as failures since it %s\n", row->fault);
        fputs(row->why ?: "", out);
        describe_peak(row, "a failure", &row->summary.first_failure, out);
        for (int which = 0; which < SEARCHED_METRICS; which++) {
            const peak *largest = &row->summary.largest[which];
            const char *what = interned("max_%s %s", metric_names[which],
                                        number_rounded(largest->value, DIGITS_USUAL).text);
            describe_peak(row, what, largest, out);
        }
    }
}
