#include "bench/commands/report/measure.h"

#include <unistd.h>

#include "bench/commands/report/provenance.h"
#include "bench/commands/report/verdict.h"
#include "bench/requests/solver_list.h"
#include "reports/folder.h"

static void add_to_palette(GPtrArray *names, solver_list listed) {
    for (size_t i = 0; i < listed.count; i++)
        if (!g_ptr_array_find(names, g_intern_string(listed.at[i].label), nullptr))
            g_ptr_array_add(names, (char *)g_intern_string(listed.at[i].label));
}

/* The first looks are the boldest, so they go to the solvers that promise a bound. */
static solver_list promising_first(void) {
    solver_list known = solver_list_known(), sorted = {0};
    for (int promising = 1; promising >= 0; promising--)
        for (size_t i = 0; i < known.count; i++)
            if ((known.at[i].solver->max_scaled_error[DRAG_RANGE] > 0) == promising)
                solver_list_add(&sorted, known.at[i]);
    return sorted;
}

static section *run_study(const study *asked) {
    section *found = section_new(asked->name, asked->title, asked->about);
    found->study = asked->asked.text;
    found->source = asked->source;
    asked->kind->run(&asked->asked, found);
    return found;
}

results *measure_studies(const report_request *command_line) {
    study_list list = studies_read(command_line);
    g_autoptr(GArray) studies = list.studies;
    folder_check(command_line->out);

    results *found = results_new(list.title, list.about);
    add_to_palette(found->palette, promising_first());
    for (guint i = 0; i < studies->len; i++) {
        const study *each = &g_array_index(studies, study, i);
        if (isatty(STDERR_FILENO))
            fprintf(stderr, "study %u of %u: %s\n", i + 1, studies->len, each->name);
        g_ptr_array_add(found->sections, run_study(each));
        add_to_palette(found->palette, solver_list_choose(&each->asked.trials.solvers));
    }
    section *judged = verdict_on(found->sections);
    if (judged)
        g_ptr_array_insert(found->sections, 0, judged);
    provenance_add(found->provenance, studies);
    return found;
}
