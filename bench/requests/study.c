#include "bench/requests/study.h"

#include "bench/requests/option.h"

constexpr int STUDY_VERSION = 2;

static const char *metric_choice(int index) {
    return metric_names[index];
}

static void read_version(const option_row *row, void *field, const char *text, origin where) {
    read_count(row, field, text, where);
    if (*(uint64_t *)field > STUDY_VERSION)
        stop_at(where,
                "this dragbench reads study files up to version %d, not %s; use a newer release",
                STUDY_VERSION, text);
}

#define REQUEST study_request
const option_row study_options[] = {
    {"version", "N", FIELD(version), read_version, .usual = "1", .least = 1, .most = UINT64_MAX},
    {"kind", "NAME", FIELD(kind), .read = read_text},
    {"title", "TEXT", FIELD(title), .read = read_text},
    {"about", "TEXT", FIELD(about), .read = read_text},
    {PART(trials, trial_options), .except = "study"},
    {PART(timing, timing_options)},
    {"metric", "NAME", FIELD(metric), read_one_of, .choices = metric_choice},
    {"show", "A,B", FIELD(show), .read = read_words},
    {"axes", "X,Y", FIELD(axes), .read = read_words},
    {"tolerances", "A,B", FIELD(tolerances), .read = read_words},
    {},
};

study_request study_request_usual(void) {
    study_request usual = {};
    options_fill_usual(study_options, &usual);
    return usual;
}

static study_request with_section(study_request study, const ini_section *section) {
    g_autoptr(GArray) options = options_of(study_options, &study);
    options_apply(options, section);
    g_autoptr(GString) text = g_string_new(study.text);
    if (*section->name)
        g_string_append_printf(text, "\n[%s]\n", section->name);
    for (guint i = 0; i < section->entries->len; i++) {
        const ini_entry *entry = &g_array_index(section->entries, ini_entry, i);
        g_string_append_printf(text, "%s = %s\n", entry->key, entry->value);
    }
    study.heading = section->name;
    study.text = g_intern_string(text->str);
    return study;
}

GArray *study_requests_read(const GArray *sections, const study_request *common) {
    const ini_section *top = &g_array_index(sections, ini_section, 0);
    if (sections->len == 1 && top->entries->len == 0)
        stop("%s holds no study or region; each is a [name] with lines such as vary = speed=5:100",
             top->where.file);
    GArray *studies = g_array_new(false, false, sizeof(study_request));
    study_request shared = with_section(*common, top);
    g_array_append_val(studies, shared);
    shared.title = shared.about = nullptr;
    for (guint i = 1; i < sections->len; i++) {
        study_request own = with_section(shared, top + i);
        g_array_append_val(studies, own);
    }
    for (guint i = studies->len > 1; i < studies->len; i++) {
        study_request *each = &g_array_index(studies, study_request, i);
        if (each->version == 1)
            setup_assume_format_1(&each->trials.setup);
        if (!each->kind && each->show.count == 0)
            trial_request_refuse_idle_bins(&each->trials);
    }
    return studies;
}

mention study_first_given(const study_request *self, unsigned keys, input_set among) {
    const trial_request *trials = &self->trials;
    const mention of_key[] = {trials->from.by,
                              trials->from.bins,
                              self->from.axes,
                              self->from.metric,
                              self->from.show,
                              trials->from.fire_in,
                              self->from.tolerances,
                              self->timing.from.repetitions,
                              self->timing.from.shots_per_call,
                              trials->from.problems,
                              trials->setup.from.precisions,
                              trials->setup.from.landing,
                              trials->from.points,
                              trials->solvers.from.names,
                              trials->solvers.from.without,
                              trials->solvers.from.plugins,
                              trials->solvers.from.commands};
    for (size_t i = 0; i < G_N_ELEMENTS(of_key); i++)
        if (keys >> i & 1 && is_given(of_key[i]))
            return of_key[i];
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (among & trials->setup.region.given & INPUT_BIT(id))
            return trials->setup.from.input[id];
    return (mention){};
}
