#include <glib/gstdio.h>
#include <math.h>

#include "bench/commands/check/baseline.h"
#include "bench/io/words.h"
#include "bench/requests/trial.h"

static const char *read_name(const ini_entry *entry) {
    g_autofree char *name = g_uri_unescape_string(entry->value, nullptr);
    if (!name || !*name || !g_utf8_validate(name, -1, nullptr))
        stop_at(entry->where, "'%s' is not a name; write a percent sign as %%25", entry->value);
    return g_intern_string(name);
}

/* The solver is only a name here, so that a baseline can never load or run anything. */
static record begin_record(const trial_request *asked, const ini_entry *entry) {
    if (asked->problems.count != 1)
        stop_at(entry->where, "one problem must stand above this solver");
    const problem *posed = problems[asked->problems.at[0]];
    record begun = {.solver = read_name(entry),
                    .task = setup_only_task(&asked->setup, posed),
                    .points = asked->points,
                    .retries = g_array_new(false, false, sizeof(point))};
    if (asked->results.count &&
        !task_keep_results(&begun.task, asked->results.at, asked->results.count))
        stop_at(asked->from.results.where, "`%s` has none of these results", posed->name);
    setup_refuse_inputs(&asked->setup, problem_inputs(posed), posed->name);
    task_require_landing(&begun.task, entry->where);
    begun.sampler =
        (sampler){region_for(&asked->setup.region, &begun.task), asked->seed, SHOTS_PER_WORLD};
    stop_on(region_objection(&begun.sampler.region, &begun.task), entry->where);
    task_drop_idle_settings(&begun.task);
    return begun;
}

static void read_retry(record *self, const ini_entry *entry) {
    point shot = record_corner(self);
    g_auto(GStrv) words = g_strsplit_set(entry->value, " \t", -1);
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        g_auto(GStrv) sides = g_strsplit(*word, "=", 2);
        input_id id = input_read_name(sides[0], entry->where);
        shot.input[input_twin(id)] = (double)NAN;
        shot.input[id] = read_number(sides[0], sides[1] ? sides[1] : "", entry->where);
        input_check(id, shot.input[id], entry->where);
    }
    shot = task_shot(&self->task, &shot);
    g_array_append_val(self->retries, shot);
}

static void read_figure(record *self, bool *given, const ini_entry *entry) {
    size_t which = read_choice("key", entry->key, figure_names, entry->where);
    bool is_unscored =
        which >= FIGURE_MEDIAN_ULP && same_name(entry->value, figure_text((double)NAN));
    double value = is_unscored ? (double)NAN : read_number(entry->key, entry->value, entry->where);
    if (value < 0 || given[which])
        stop_at(entry->where, "%s must be given once for a solver, and not be negative",
                entry->key);
    self->figure[which] = value;
    given[which] = true;
}

static void read_line(record *self, bool *given, const ini_entry *entry) {
    if (same_name(entry->key, "retry")) {
        read_retry(self, entry);
    } else if (self->chart.parts && self->chart.parts->len == 0 &&
               same_name(entry->key, "format")) {
        read_whole(entry->key, entry->value, 1, 1, entry->where);
        chart_clear(&self->chart);
    } else if (!self->chart.parts || !chart_read(self, entry)) {
        read_figure(self, given, entry);
    }
}

/* No shot may be in want of a part, and the list must be as long as the parts that it sifts say. */
static void require_whole_chart(const record *self, origin where) {
    const GArray *parts = self->chart.parts;
    uint64_t held = 0, listed = 0;
    for (guint i = 0; i < parts->len; i++) {
        const part *each = &g_array_index(parts, part, i);
        held += part_size(each);
        if (each->takes == LISTED_SHOTS ||
            (i > 0 && each->takes == ANY_SHOT && each[-1].takes == UNLISTED_SHOTS))
            listed += part_size(each);
    }
    if (held < survey_size(&self->sampler.region, self->points))
        stop_at(where, "the parts of %s hold fewer shots than its points; restore the file",
                self->solver);
    if (listed != self->chart.listed->len)
        stop_at(where, "the listed shots of %s do not match its parts; restore the file",
                self->solver);
}

/* From a `solver` entry up to the next, which it returns. */
static const ini_entry *read_record(GArray *records, const trial_request *asked,
                                    const ini_entry *first, const ini_entry *end,
                                    uint64_t version) {
    record read = begin_record(asked, first);
    read.chart = version > 1 ? chart_new() : (chart){};
    bool given[FIGURE_COUNT] = {};
    const ini_entry *entry = first + 1;
    for (; entry < end && !same_name(entry->key, "solver"); entry++)
        read_line(&read, given, entry);
    for (int i = 0; i < FIGURE_COUNT; i++)
        if (!given[i])
            stop_at(first->where, "%s has no %s; restore the file", read.solver, figure_names[i]);
    if (read.chart.parts)
        require_whole_chart(&read, first->where);
    for (guint i = 0; i < records->len; i++) {
        const record *other = &g_array_index(records, record, i);
        if (record_is_for(other, read.sampler.region.name, &read.task) &&
            other->solver == read.solver)
            stop_at(first->where, "%s is recorded twice for these shots; keep one", read.solver);
    }
    g_array_append_val(records, read);
    return entry;
}

static void read_section(GArray *records, const ini_section *section, uint64_t version) {
    trial_request asked = trial_request_usual();
    const ini_entry *entry = (const void *)section->entries->data;
    const ini_entry *end = section->entries->len ? entry + section->entries->len : entry;
    for (; entry < end && !same_name(entry->key, "solver"); entry++)
        if (same_name(entry->key, "region"))
            asked.setup.region.name = read_name(entry);
        else
            trial_request_take_recorded(&asked, entry);
    if (entry == end)
        stop_at(section->where, "[%s] records no solver; restore or remove it", section->name);
    if (version == 1)
        setup_assume_format_1(&asked.setup);
    while (entry < end)
        entry = read_record(records, &asked, entry, end, version);
}

/* It comes first, so that it is read before anything that it may change. */
static uint64_t read_version(const ini_section *top) {
    const ini_entry *first = (const void *)top->entries->data;
    if (top->entries->len == 0 || !same_name(first->key, "version"))
        stop_at(top->where,
                "not a baseline, since it does not begin with 'version = %d'; "
                "dragbench check --update writes one",
                BASELINE_VERSION);
    uint64_t version = read_whole("version", first->value, 1, UINT32_MAX, first->where);
    if (version > BASELINE_VERSION)
        stop_at(first->where, "version %s is newer than this dragbench reads (%d); upgrade it",
                first->value, BASELINE_VERSION);
    return version;
}

static double read_slack(const ini_section *top) {
    const ini_entry *last = &g_array_index(top->entries, ini_entry, top->entries->len - 1);
    if (top->entries->len != 2 || !same_name(last->key, "slack"))
        stop_at(last->where,
                "the slack, and nothing else, stands between the version and the first heading");
    double slack = read_number("slack", last->value, last->where);
    slack_check(slack, last->where);
    return slack;
}

void slack_check(double slack, origin where) {
    if (slack < 1 || isinf(slack))
        stop_at(where, "the slack is a factor of at least 1, such as 1.5, not %g", slack);
}

baseline baseline_read(const char *path) {
    g_autoptr(GArray) sections = ini_read(path);
    const ini_section *top = &g_array_index(sections, ini_section, 0);
    uint64_t version = read_version(top);
    baseline read = {read_slack(top), record_array_new()};
    for (guint i = 1; i < sections->len; i++)
        read_section(read.records, top + i, version);
    return read;
}

baseline baseline_read_if_present(const char *path, double usual_slack) {
    GStatBuf file;
    if (g_stat(path, &file) != 0 || file.st_size == 0)
        return (baseline){usual_slack, record_array_new()};
    return baseline_read(path);
}
