#include "bench/commands/report/kind.h"

#include "bench/io/words.h"

extern const study_kind budget_study;
extern const study_kind convergence_study;
extern const study_kind crossfire_study;
extern const study_kind flight_study;
extern const study_kind grid_study;
extern const study_kind reach_study;
extern const study_kind sweep_study;
extern const study_kind timing_study;

static const study_kind *const kinds[] = {
    &sweep_study,  &grid_study,   &timing_study,      &reach_study,
    &flight_study, &budget_study, &convergence_study, &crossfire_study,
};

static const char *const optional_keys[] = {
    "by", "bins", "axes", "metric", "show", "fire-in", "tolerances", "repetitions", "batch"};

static const study_kind *find_kind(const options *asked) {
    const char *names[G_N_ELEMENTS(kinds) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        names[i] = kinds[i]->name;
    return asked->kind
               ? kinds[read_choice("kind", asked->kind, names, options_where(asked, "kind"))]
               : kinds[0];
}

const study_kind *study_kind_of(const options *asked) {
    const study_kind *kind = find_kind(asked);
    g_auto(GStrv) taken = g_strsplit(kind->keys ? kind->keys : "", " ", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(optional_keys); i++)
        if (options_given(asked, optional_keys[i]) &&
            !g_strv_contains((const char *const *)taken, optional_keys[i]))
            stop_at(options_where(asked, optional_keys[i]),
                    "the key '%s' does not apply to a %s study; remove it or change the kind",
                    optional_keys[i], kind->name);
    for (size_t i = 0; i < asked->show.count; i++)
        read_choice("thing to show", asked->show.at[i], kind->views, asked->show.where[i]);
    if (kind->check)
        kind->check(asked);
    return kind;
}

bool study_shows(const options *asked, const char *view, bool usually) {
    for (size_t i = 0; i < asked->show.count; i++)
        if (same_name(asked->show.at[i], view))
            return true;
    return asked->show.count == 0 && usually;
}

void study_refuse_keys(const options *asked, const char *keys) {
    g_auto(GStrv) unused = g_strsplit(keys, " ", -1);
    for (char **key = unused; *key; key++)
        if (options_given(asked, *key))
            stop_at(options_where(asked, *key), "%s does not apply to this %s study; remove it",
                    *key, asked->kind);
}

void study_require_engines(const options *asked) {
    for (size_t i = 0; i < asked->models.count; i++)
        if (asked->models.at[i] == DRAG_CONTINUOUS)
            stop_at(options_where(asked, options_given(asked, "model") ? "model" : "kind"),
                    "this %s study compares engines with continuous, so name only engines, as in: "
                    "model = physx",
                    asked->kind);
}
