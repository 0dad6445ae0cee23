#include "bench/commands/report/kind.h"

#include "bench/io/words.h"

extern const study_kind budget_study, convergence_study, crossfire_study, flight_study, grid_study,
    reach_study, sweep_study, timing_study;

static const study_kind *const kinds[] = {
    &sweep_study,  &grid_study,   &timing_study,      &reach_study,
    &flight_study, &budget_study, &convergence_study, &crossfire_study,
};

static const study_kind *find_kind(const study_request *asked) {
    const char *names[G_N_ELEMENTS(kinds) + 1] = {};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        names[i] = kinds[i]->name;
    return asked->kind ? kinds[read_choice("kind", asked->kind, names, asked->from.kind.where)]
                       : kinds[0];
}

const study_kind *study_kind_of(const study_request *asked) {
    const study_kind *kind = find_kind(asked);
    mention idle = study_first_given(asked, KEYS_OF_KINDS & ~kind->keys, 0);
    if (is_given(idle))
        stop_at(idle.where,
                "the key '%s' does not apply to a %s study; remove it or change the kind", idle.key,
                kind->name);
    for (size_t i = 0; i < asked->show.count; i++)
        read_choice("thing to show", asked->show.at[i], kind->views, asked->show.where[i]);
    if (kind->check)
        kind->check(asked);
    return kind;
}

bool study_enters_all(const study_request *asked) {
    return find_kind(asked)->compares_solvers && asked->trials.solvers.names.count == 0;
}

bool study_shows(const study_request *asked, const char *view, bool usually) {
    for (size_t i = 0; i < asked->show.count; i++)
        if (same_name(asked->show.at[i], view))
            return true;
    return asked->show.count == 0 && usually;
}

void study_refuse_keys(const study_request *asked, unsigned keys, input_set among) {
    mention idle = study_first_given(asked, keys, among);
    if (is_given(idle))
        stop_at(idle.where, "%s does not apply to this %s study; remove it", idle.key, asked->kind);
}

void study_require_engines(const study_request *asked) {
    const setup_request *setup = &asked->trials.setup;
    for (size_t i = 0; i < setup->models.count; i++)
        if (setup->models.at[i] == DRAG_CONTINUOUS)
            stop_at((is_given(setup->from.models) ? setup->from.models : asked->from.kind).where,
                    "this %s study compares engines with continuous, so name only engines, as in: "
                    "model = physx",
                    asked->kind);
}
