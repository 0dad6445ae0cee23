#include "bench/commands/check/baseline.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "bench/commands/worst/worst.h"
#include "bench/io/words.h"
#include "reports/files.h"
#include "reports/number.h"

constexpr int BASELINE_VERSION = 1;

const char *const figure_names[] = {"failures",   "declined", "median_ulp", "max_ulp",
                                    "max_scaled", "max_miss", nullptr};

static const char unscored[] = "none";

static void clear_record(void *cleared) {
    g_array_unref(((record *)cleared)->retries);
}

GArray *record_array_new(void) {
    GArray *records = g_array_new(false, false, sizeof(record));
    g_array_set_clear_func(records, clear_record);
    return records;
}

bool record_is_for(const record *self, const char *region_name, const task *asked) {
    const task *own = &self->task;
    return g_strcmp0(self->sampler.region.name, region_name) == 0 &&
           own->problem == asked->problem && own->rule.model == asked->rule.model &&
           own->precision == asked->precision && own->rule.landing == asked->rule.landing;
}

/* A retry is stored as the inputs in which it differs from this shot. */
static point corner_shot(const record *self) {
    point corner = region_corner(&self->sampler.region);
    return task_shot(&self->task, &corner);
}

/* Percent-encoding keeps a user's name from ending a heading or starting a comment. */
static void append_name(GString *text, const char *before, const char *name, const char *after) {
    g_string_append(text, before);
    g_string_append_uri_escaped(text, name, " ,:@()+/", TRUE);
    g_string_append(text, after);
}

static void append_trial(GString *text, const record *first) {
    const region *area = &first->sampler.region;
    const task *asked = &first->task;
    append_name(text, "\n[", case_title(area->name, asked), "]\n");
    if (area->name)
        append_name(text, "region = ", area->name, "\n");
    g_string_append_printf(text, "problem = %s\nmodel = %s\nprecision = %s\nlanding = %s\n",
                           asked->problem->name, drag_model_name(asked->rule.model),
                           precision_names[asked->precision],
                           drag_landing_name(asked->rule.landing));
    g_string_append_printf(text, "points = %" PRIu64 "\nseed = %" PRIu64 "\n", first->points,
                           first->sampler.seed);
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (region_varies(area, id))
            g_string_append_printf(text, "vary = %s\n", span_text(id, area->span[id]));
        else if (area->given & INPUT_BIT(id))
            g_string_append_printf(text, "%s = %s\n", inputs[id].name,
                                   number_exact(area->span[id].low).text);
}

static void append_record(GString *text, const record *self) {
    append_name(text, "\nsolver = ", self->solver, "\n");
    for (int i = 0; i < FIGURE_COUNT; i++)
        g_string_append_printf(text, "%s = %s\n", figure_names[i],
                               isnan(self->figure[i]) ? unscored
                                                      : number_exact(self->figure[i]).text);
    point corner = corner_shot(self);
    for (guint i = 0; i < self->retries->len; i++) {
        const point *shot = &g_array_index(self->retries, point, i);
        g_string_append(text, "retry =");
        for (input_id id = 0; id < INPUT_COUNT; id++)
            if (!isnan(shot->input[id]) && shot->input[id] != corner.input[id])
                g_string_append_printf(text, " %s=%s", inputs[id].name,
                                       number_exact(shot->input[id]).text);
        g_string_append_c(text, '\n');
    }
}

void baseline_put(baseline *self, record made) {
    guint place = self->records->len;
    for (guint i = 0; i < self->records->len; i++) {
        record *each = &g_array_index(self->records, record, i);
        if (!record_is_for(each, made.sampler.region.name, &made.task))
            continue;
        if (g_str_equal(each->solver, made.solver)) {
            clear_record(each);
            *each = made;
            return;
        }
        place = i + 1;
    }
    g_array_insert_val(self->records, place, made);
}

void baseline_write(const baseline *self, const char *path) {
    g_autoptr(GString) text = g_string_new("# A baseline, written by dragbench check --update.\n");
    g_string_append_printf(text, "version = %d\nslack = %s\n", BASELINE_VERSION,
                           number_exact(self->slack).text);
    for (guint i = 0; i < self->records->len; i++) {
        const record *each = &g_array_index(self->records, record, i);
        if (i == 0 || !record_is_for(each - 1, each->sampler.region.name, &each->task))
            append_trial(text, each);
        append_record(text, each);
    }
    file_write(path, text->str);
}

static const char *read_name(const ini_entry *entry) {
    g_autofree char *name = g_uri_unescape_string(entry->value, nullptr);
    if (!name || !*name || !g_utf8_validate(name, -1, nullptr))
        stop_at(entry->where, "'%s' is not a name; write a percent sign as %%25", entry->value);
    return g_intern_string(name);
}

static void read_trial_key(trial_request *asked, const ini_entry *entry) {
    if (same_name(entry->key, "region"))
        asked->setup.region.name = read_name(entry);
    else
        trial_request_take_recorded(asked, entry);
}

static record begin_record(const trial_request *asked, const ini_entry *entry) {
    const problem *posed = problems[asked->problems.at[0]];
    if (asked->problems.count != 1)
        stop_at(entry->where, "one problem must stand above this solver");
    region stored = asked->setup.region;
    stored.is_format_1 = true;
    record begun = {
        .solver = read_name(entry),
        .task = setup_only_task(&asked->setup, posed),
        .sampler = {region_for(&stored, &(task){.problem = posed}), asked->seed, SHOTS_PER_WORLD},
        .points = asked->points,
        .retries = g_array_new(false, false, sizeof(point))};
    setup_refuse_inputs(&asked->setup, problem_inputs(posed), posed->name);
    task_require_landing(&begun.task, entry->where);
    return begun;
}

static void read_retry(record *self, const ini_entry *entry) {
    point shot = corner_shot(self);
    g_auto(GStrv) words = g_strsplit_set(entry->value, " \t", -1);
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        g_auto(GStrv) sides = g_strsplit(*word, "=", 2);
        input_id id = input_read_name(sides[0], entry->where);
        shot.input[id] = read_number(sides[0], sides[1] ? sides[1] : "", entry->where);
        input_check(id, shot.input[id], entry->where);
    }
    g_array_append_val(self->retries, shot);
}

static void read_figure(record *self, bool *given, const ini_entry *entry) {
    size_t which = read_choice("key", entry->key, figure_names, entry->where);
    bool is_unscored = which >= FIGURE_MEDIAN_ULP && same_name(entry->value, unscored);
    double value = is_unscored ? (double)NAN : read_number(entry->key, entry->value, entry->where);
    if (value < 0 || given[which])
        stop_at(entry->where, "%s must be given once for a solver, and not be negative",
                entry->key);
    self->figure[which] = value;
    given[which] = true;
}

/* From a `solver` entry up to the next, which it returns. */
static const ini_entry *read_record(GArray *records, const trial_request *asked,
                                    const ini_entry *first, const ini_entry *end) {
    record read = begin_record(asked, first);
    bool given[FIGURE_COUNT] = {false};
    const ini_entry *entry = first + 1;
    for (; entry < end && !same_name(entry->key, "solver"); entry++)
        if (same_name(entry->key, "retry"))
            read_retry(&read, entry);
        else
            read_figure(&read, given, entry);
    for (int i = 0; i < FIGURE_COUNT; i++)
        if (!given[i])
            stop_at(first->where, "%s has no %s; restore the file", read.solver, figure_names[i]);
    g_array_append_val(records, read);
    return entry;
}

static void read_section(GArray *records, const ini_section *section) {
    trial_request asked = trial_request_usual();
    guint count = section->entries->len, first_solver = 0;
    const ini_entry *entries = (const void *)section->entries->data;
    for (; first_solver < count && !same_name(entries[first_solver].key, "solver"); first_solver++)
        read_trial_key(&asked, &entries[first_solver]);
    if (first_solver == count)
        stop_at(section->where, "[%s] records no solver; restore or remove it", section->name);
    for (const ini_entry *next = entries + first_solver; next < entries + count;)
        next = read_record(records, &asked, next, entries + count);
}

/* The version comes first, so that it is read before anything that it may change. */
static double read_slack(const ini_section *top) {
    const ini_entry *entries = (const void *)top->entries->data;
    if (top->entries->len == 0 || !same_name(entries[0].key, "version"))
        stop_at(top->where,
                "not a baseline, since it does not begin with 'version = %d'; "
                "dragbench check --update writes one",
                BASELINE_VERSION);
    if (read_whole("version", entries[0].value, 1, UINT32_MAX, entries[0].where) > BASELINE_VERSION)
        stop_at(entries[0].where, "version %s is newer than this dragbench reads (%d); upgrade it",
                entries[0].value, BASELINE_VERSION);
    if (top->entries->len != 2 || !same_name(entries[1].key, "slack"))
        stop_at(entries[top->entries->len - 1].where,
                "the slack, and nothing else, stands between the version and the first heading");
    double slack = read_number("slack", entries[1].value, entries[1].where);
    slack_check(slack, entries[1].where);
    return slack;
}

void slack_check(double slack, origin where) {
    if (slack < 1 || isinf(slack))
        stop_at(where, "the slack is a factor of at least 1, such as 1.5, not %g", slack);
}

baseline baseline_read(const char *path) {
    g_autoptr(GArray) sections = ini_read(path);
    baseline read = {read_slack(&g_array_index(sections, ini_section, 0)), record_array_new()};
    for (guint i = 1; i < sections->len; i++)
        read_section(read.records, &g_array_index(sections, ini_section, i));
    return read;
}
