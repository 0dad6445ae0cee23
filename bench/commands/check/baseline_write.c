#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <sys/file.h>
#include <unistd.h>

#include "bench/commands/cells.h"
#include "bench/commands/check/baseline.h"
#include "reports/files.h"
#include "reports/number.h"

point record_corner(const record *self) {
    point corner = region_corner(&self->sampler.region);
    return task_shot(&self->task, &corner);
}

/* Percent-encoding keeps a user's name from ending a heading or starting a comment. */
static void append_name(GString *text, const char *before, const char *name, const char *after) {
    g_string_append(text, before);
    g_string_append_uri_escaped(text, name, " ,:@()+/", true);
    g_string_append(text, after);
}

static void append_trial(GString *text, const record *first) {
    const task *asked = &first->task;
    region area = region_in_full(&first->sampler.region, asked);
    append_name(text, "\n[", case_title(area.name, asked), "]\n");
    if (area.name)
        append_name(text, "region = ", area.name, "\n");
    g_string_append_printf(text, "problem = %s\nmodel = %s\nprecision = %s\nlanding = %s\n",
                           asked->problem->name, drag_model_name(asked->rule.model),
                           precision_names[asked->precision],
                           drag_landing_name(asked->rule.landing));
    task_key keys[MOST_TASK_KEYS];
    for (size_t i = 0, count = task_keys(asked, keys); i < count; i++)
        g_string_append_printf(text, "%s = %s\n", keys[i].name, keys[i].value);
    if (drag_rule_of(&asked->rule).sleep_speed > 0)
        g_string_append(text, "no-sleep = no\n");
    g_string_append_printf(text, "points = %" PRIu64 "\nseed = %" PRIu64 "\n", first->points,
                           first->sampler.seed);
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (region_varies(&area, id))
            g_string_append_printf(text, "vary = %s\n", span_text(id, area.span[id]));
        else if (area.given & INPUT_BIT(id))
            g_string_append_printf(text, "%s = %s\n", inputs[id].name,
                                   number_exact(area.span[id].low).text);
}

static void append_record(GString *text, const record *self) {
    append_name(text, "\nsolver = ", self->solver, self->chart.parts ? "\n" : "\nformat = 1\n");
    for (int i = 0; i < FIGURE_COUNT; i++)
        g_string_append_printf(text, "%s = %s\n", figure_names[i], figure_text(self->figure[i]));
    if (self->chart.parts)
        chart_append(text, &self->chart, self->task.problem);
    point corner = record_corner(self);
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

static void write_baseline(const baseline *self, const char *path) {
    g_autoptr(GString) text = g_string_new("# A baseline, written by dragbench check --update.\n");
    g_string_append_printf(text, "version = %d\nslack = %s\n", BASELINE_VERSION,
                           number_exact(self->slack).text);
    for (guint i = 0; i < self->records->len; i++) {
        const record *each = &g_array_index(self->records, record, i);
        if (i == 0 || !record_is_for(each - 1, each->sampler.region.name, &each->task))
            append_trial(text, each);
        else if (!record_has_shots(each - 1, &each->task, &each->sampler, each->points))
            stop("another run has meanwhile recorded %s in %s on other shots; run this one again",
                 case_title(each->sampler.region.name, &each->task), path);
        append_record(text, each);
    }
    file_write(path, text->str);
}

/* In place of that solver's record for the same trial, or else beside the trial's others. */
static void put_record(GArray *records, record *made) {
    guint place = records->len;
    for (guint i = 0; i < records->len; i++) {
        const record *each = &g_array_index(records, record, i);
        if (!record_is_for(each, made->sampler.region.name, &made->task))
            continue;
        place = i + 1;
        if (g_str_equal(each->solver, made->solver)) {
            g_array_remove_index(records, --place);
            break;
        }
    }
    g_array_insert_vals(records, place, made, 1);
    *made = (record){};
}

/* Writing replaces the file, so it is the folder that is locked. Closing it unlocks it. */
static int lock_folder_of(const char *path) {
    g_autofree char *target = realpath(path, nullptr);
    g_autofree char *folder = g_path_get_dirname(target ?: path);
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0 || flock(descriptor, LOCK_EX) != 0)
        stop("cannot lock %s, to update the baseline in it: %s", folder, g_strerror(errno));
    return descriptor;
}

void baseline_update(const char *path, baseline made, bool keeps_slack) {
    int lock = lock_folder_of(path);
    baseline stored = baseline_read_if_present(path, made.slack);
    stored.slack = keeps_slack ? stored.slack : made.slack;
    for (guint i = 0; i < made.records->len; i++)
        put_record(stored.records, &g_array_index(made.records, record, i));
    write_baseline(&stored, path);
    g_array_unref(stored.records);
    close(lock);
}
