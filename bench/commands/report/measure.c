#include "bench/commands/report/measure.h"

#include <unistd.h>

#include "bench/commands/report/glossary.h"
#include "bench/commands/report/provenance.h"
#include "bench/commands/report/verdict/verdict.h"
#include "reports/folder.h"

static void add_to_palette(GPtrArray *names, solver_list listed, bool promising_only) {
    for (const solver *each = listed.at; each < listed.at + listed.count; each++)
        if ((!promising_only || each->descriptor->max_scaled_error[DRAG_RANGE] > 0) &&
            !g_ptr_array_find(names, g_intern_string(each->label), nullptr))
            g_ptr_array_add(names, (char *)g_intern_string(each->label));
}

static section *run_study(const study *listed, GPtrArray *matches) {
    section *found = section_new(listed->name, listed->title, listed->about);
    found->study = listed->asked.text;
    found->source = listed->source;
    listed->kind->run(&listed->asked, found, matches);
    found->inputs = provenance_of_inputs(&listed->asked, found, matches);
    return found;
}

results *measure_studies(const report_request *asked) {
    study_list list = studies_read(asked);
    g_autoptr(GArray) studies = list.studies;
    folder_check(asked->out);

    results *found = results_new(list.title, list.about);
    g_autoptr(GPtrArray) matches = g_ptr_array_new_with_free_func(g_free);
    /* The first looks are the boldest, so they go to the solvers that promise a bound. */
    add_to_palette(found->palette, solver_list_known(), true);
    add_to_palette(found->palette, solver_list_known(), false);
    for (guint i = 0; i < studies->len; i++) {
        const study *each = &g_array_index(studies, study, i);
        if (isatty(STDERR_FILENO))
            fprintf(stderr, "study %u of %u: %s\n", i + 1, studies->len, each->name);
        g_ptr_array_add(found->sections, run_study(each, matches));
        add_to_palette(found->palette, solver_list_choose(&each->asked.trials.solvers), false);
    }
    section *verdict = verdict_on(matches), *comparison = comparison_of(matches);
    glossary_add(found->sections, studies, matches, comparison);
    if (comparison)
        g_ptr_array_insert(found->sections, 0, comparison);
    if (verdict)
        g_ptr_array_insert(found->sections, 0, verdict);
    provenance_add(found->provenance, studies);
    return found;
}
