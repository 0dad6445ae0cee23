#include "bench/commands/sweep/finding_json.h"

#include <math.h>
#include <string.h>

#include "bench/io/words.h"
#include "reports/number.h"

#define DAMAGED "not a sound shard (%s); make it again with sweep --shard"

void unpack_or_stop(json_t *value, origin file, const char *format, ...) {
    json_error_t error;
    va_list arguments;
    va_start(arguments, format);
    int failed = json_vunpack_ex(value, &error, 0, format, arguments);
    va_end(arguments);
    if (failed)
        stop_at(file, DAMAGED, error.text);
}

static json_t *text_to_json(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : nullptr;
    return json_string(valid);
}

/* As text, because JSON has no infinity. */
static json_t *number_to_json(double value) {
    return json_string(number_exact(value).text);
}

static double number_from_json(json_t *text, origin file) {
    const char *digits;
    unpack_or_stop(text, file, "s", &digits);
    return read_number("the figure", digits, file);
}

static uint64_t count_from_json(json_t *count, uint64_t most, origin file) {
    json_int_t value;
    unpack_or_stop(count, file, "I", &value);
    if (value < 0 || (uint64_t)value > most)
        stop_at(file, DAMAGED, "a count is out of range");
    return (uint64_t)value;
}

json_t *labels_to_json(const finding *row) {
    json_t *varied = json_array();
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (row->varied & INPUT_BIT(id))
            json_array_append_new(varied, json_string(inputs[id].name));
    const task *asked = &row->task;
    json_t *rest = json_object();
    task_key keys[MOST_TASK_KEYS];
    for (size_t i = 0, count = task_keys(asked, keys); i < count; i++)
        json_object_set_new(rest, keys[i].name, json_string(keys[i].value));
    /* clang-format off */
    return json_pack(
        "{s:s, s:s, s:o*, s:o, s:o, s:s, s:s, s:s, s:s, s:s, s:o, s:s*, s:s*, s:s, s:o}",
        "sample", row->sample, "spans", row->spans, "region", text_to_json(row->region),
        "solver", text_to_json(row->solver), "arguments", text_to_json(row->arguments),
        "problem", asked->problem->name, "model", drag_model_name(asked->rule.model),
        "precision", precision_names[asked->precision],
        "landing", drag_landing_name(asked->rule.landing), "isa", drag_isa_name(asked->rule.isa),
        "options", rest, "fired_in", row->fired_in,
        "bin", row->by ? span_text(input_find(row->by), row->bin) : nullptr,
        "ranked_by", metric_names[row->ranked_by], "varied", varied);
    /* clang-format on */
}

/* Format 1 ran the spans on from the seed, and left out the defaults of its time. */
void labels_upgrade(json_t *labels, origin file) {
    const char *sample, *model;
    unpack_or_stop(labels, file, "{s:s, s:s}", "sample", &sample, "model", &model);
    g_auto(GStrv) parts = g_strsplit(sample, " ", 3);
    if (g_strv_length(parts) != 3)
        stop_at(file, DAMAGED, "a sample has no spans");
    const drag_preset *preset = drag_model_preset(model_read_name(model, file));
    bool sleeps = preset->rule.sleep_speed > 0;
    const char *spans = interned(
        "%s%s%s%s%s", strstr(parts[2], "gravity=") ? "" : "gravity=9.81 ",
        strstr(parts[2], "dt=") ? "" : interned("dt=%s ", number_exact(preset->dt).text),
        strstr(parts[2], "height=") ? "" : "height=0 ", parts[2], sleeps ? " no-sleep=yes" : "");
    json_object_set_new(labels, "spans", json_string(spans));
    json_object_set_new(labels, "sample", json_sprintf("%s %s", parts[0], parts[1]));
    json_object_set_new(labels, "options",
                        json_pack("{s:s*}", "no-sleep", sleeps ? "yes" : nullptr));
}

static void take_key(trial_request *asked, const char *key, json_t *text, origin file) {
    ini_entry entry = {g_intern_string(key), .where = file};
    unpack_or_stop(text, file, "s", &entry.value);
    entry.value = g_intern_string(entry.value);
    trial_request_take_recorded(asked, &entry);
}

static task task_from_json(json_t *labels, origin file) {
    const char *posed, *isa, *key;
    json_t *rest, *value;
    unpack_or_stop(labels, file, "{s:s, s:s, s:o}", "problem", &posed, "isa", &isa, "options",
                   &rest);
    trial_request asked = trial_request_usual();
    const char *const usual[] = {"model", "precision", "landing"};
    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++)
        take_key(&asked, usual[i], json_object_get(labels, usual[i]), file);
    json_object_foreach (rest, key, value)
        take_key(&asked, key, value, file);
    asked.setup.isa = isa_read_name(isa, file);
    task read = setup_only_task(&asked.setup, problem_read_name(posed, file));
    task_keep_results(&read, asked.results.at, asked.results.count);
    return read;
}

finding labels_from_json(json_t *labels, origin file) {
    finding row = {.task = task_from_json(labels, file)};
    const char *bin = nullptr, *ranked_by, *name;
    json_t *varied;
    unpack_or_stop(labels, file, "{s:s, s:s, s?s, s:s, s:s, s?s, s?s, s:s, s:o}", "sample",
                   &row.sample, "spans", &row.spans, "region", &row.region, "solver", &row.solver,
                   "arguments", &row.arguments, "fired_in", &row.fired_in, "bin", &bin, "ranked_by",
                   &ranked_by, "varied", &varied);
    const char **texts[] = {&row.sample, &row.spans,     &row.region,
                            &row.solver, &row.arguments, &row.fired_in};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_intern_string(*texts[i]);
    if (bin)
        row.by = inputs[span_read(bin, &row.bin, file)].name;
    row.ranked_by = (metric)read_choice("metric", ranked_by, metric_names, file);
    for (size_t i = 0; i < json_array_size(varied); i++) {
        unpack_or_stop(json_array_get(varied, i), file, "s", &name);
        row.varied |= INPUT_BIT(input_read_name(name, file));
    }
    return row;
}

static json_t *peak_to_json(const peak *kept) {
    if (!kept->found)
        return json_null();
    json_t *shot = json_object();
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (!isnan(kept->shot.input[id]))
            json_object_set_new(shot, inputs[id].name, number_to_json(kept->shot.input[id]));
    const call_place *where = &kept->call;
    return json_pack("{s:o, s:I, s:o, s:o*}", "value", number_to_json(kept->value), "point",
                     (json_int_t)kept->index, "shot", shot, "call",
                     where->matters ? json_pack("[i, i]", (int)where->place, (int)where->length)
                                    : nullptr);
}

static peak peak_from_json(json_t *kept, origin file) {
    if (json_is_null(kept))
        return (peak){};
    json_t *value, *index, *shot;
    unpack_or_stop(kept, file, "{s:o, s:o, s:o}", "value", &value, "point", &index, "shot", &shot);
    peak read = {true, number_from_json(value, file), count_from_json(index, MAX_POINTS, file),
                 .shot = point_empty()};
    json_t *where = json_object_get(kept, "call");
    if (where)
        read.call = (call_place){
            (uint32_t)count_from_json(json_array_get(where, 0), INT32_MAX, file),
            (uint32_t)count_from_json(json_array_get(where, 1), INT32_MAX, file), true};
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        value = json_object_get(shot, inputs[id].name);
        if (value)
            read.shot.input[id] = number_from_json(value, file);
    }
    return read;
}

static json_t *metric_to_json(const summary *kept, metric which) {
    const histogram *spread = &kept->spread[which];
    json_t *bins = json_array();
    for (uint32_t i = 0; i < spread->length; i++)
        if (spread->counts[i]) {
            json_array_append_new(bins, json_integer(spread->first + i));
            json_array_append_new(bins, json_integer((json_int_t)spread->counts[i]));
        }
    return json_pack("{s:o, s:I, s:o}", "largest", peak_to_json(&kept->largest[which]), "zeros",
                     (json_int_t)spread->zeros, "bins", bins);
}

static void metric_from_json(summary *read, metric which, json_t *kept, origin file) {
    json_t *largest, *zeros, *bins;
    unpack_or_stop(kept, file, "{s:{s:o, s:o, s:o}}", metric_names[which], "largest", &largest,
                   "zeros", &zeros, "bins", &bins);
    read->largest[which] = peak_from_json(largest, file);
    histogram *spread = &read->spread[which];
    spread->total = spread->zeros = count_from_json(zeros, read->points, file);
    for (size_t i = 0; i < json_array_size(bins); i += 2)
        histogram_add_to_bin(
            spread, (uint32_t)count_from_json(json_array_get(bins, i), HISTOGRAM_LAST_BIN, file),
            count_from_json(json_array_get(bins, i + 1), read->points - spread->total, file));
}

json_t *summary_to_json(const summary *kept) {
    json_t *written = json_pack("{s:I, s:o}", "total_rounds", (json_int_t)kept->total_rounds,
                                "first_failure", peak_to_json(&kept->first_failure));
    for (verdict each = 0; each < VERDICT_COUNT; each++)
        json_object_set_new(written, verdict_names[each],
                            json_integer((json_int_t)kept->verdicts[each]));
    for (metric which = 0; which < METRIC_COUNT; which++)
        json_object_set_new(written, metric_names[which], metric_to_json(kept, which));
    return written;
}

summary summary_from_json(json_t *kept, origin file) {
    json_t *rounds, *failure, *count;
    unpack_or_stop(kept, file, "{s:o, s:o}", "total_rounds", &rounds, "first_failure", &failure);
    summary read = {.total_rounds = count_from_json(rounds, INT64_MAX, file),
                    .first_failure = peak_from_json(failure, file)};
    for (verdict each = 0; each < VERDICT_COUNT; each++) {
        unpack_or_stop(kept, file, "{s:o}", verdict_names[each], &count);
        read.points += read.verdicts[each] = count_from_json(count, MAX_POINTS, file);
    }
    for (metric which = 0; which < METRIC_COUNT; which++)
        metric_from_json(&read, which, kept, file);
    read.scored = read.spread[METRIC_ULP].total;
    return read;
}
