#include "bench/commands/sweep/shard.h"

#include <inttypes.h>

#include "bench/commands/sweep/finding_json.h"
#include "bench/io/lines.h"
#include "bench/io/words.h"

constexpr int SHARD_VERSION = 2;

void shard_write(const GArray *findings, shard part, table_format format, FILE *out) {
    json_t *labels = json_array(), *summaries = json_array();
    for (guint i = 0; i < findings->len; i++) {
        const finding *row = &g_array_index(findings, finding, i);
        json_array_append_new(labels, labels_to_json(row));
        json_t *kept = summary_to_json(&row->summary);
        if (row->fault)
            json_object_set_new(kept, "fault", json_string(row->fault));
        json_array_append_new(summaries, kept);
    }
    g_autofree char *place = g_strdup_printf("%" PRIu64 "/%" PRIu64, part.number, part.count);
    json_auto_t *whole =
        json_pack("{s:i, s:s, s:s, s:s, s:o, s:o}", "dragbench_shard", SHARD_VERSION, "release",
                  DRAG_VERSION, "shard", place, "format", table_format_names[format], "rows",
                  labels, "summaries", summaries);
    json_dumpf(whole, out, JSON_COMPACT);
    fputc('\n', out);
}

/* What the first shard said, which every other must repeat. */
typedef struct merger {
    GArray *findings;
    json_t *release, *rows;
    table_format format;
    uint64_t count;
    const char *first_file;
    const char **file_of; /* for each shard seen so far */
} merger;

static void upgrade(json_t *whole, origin file) {
    json_int_t version = json_integer_value(json_object_get(whole, "dragbench_shard"));
    if (version < 1)
        stop_at(file, "not a shard; merge takes what dragbench sweep --shard I/N prints");
    if (version > SHARD_VERSION)
        stop_at(file, "a shard of version %lld, and this release reads up to %d; upgrade dragbench",
                version, SHARD_VERSION);
    json_t *rows = json_object_get(whole, "rows");
    for (size_t i = 0; version == 1 && i < json_array_size(rows); i++)
        labels_upgrade(json_array_get(rows, i), file);
}

static void adopt_first(merger *self, json_t *whole, shard part, origin file) {
    const char *format;
    unpack_or_stop(whole, file, "{s:O, s:O, s:s}", "release", &self->release, "rows", &self->rows,
                   "format", &format);
    self->format = (table_format)read_choice("format", format, table_format_names, file);
    self->count = part.count;
    self->first_file = file.file;
    self->file_of = g_new0(const char *, part.count);
    for (size_t i = 0; i < json_array_size(self->rows); i++) {
        finding row = labels_from_json(json_array_get(self->rows, i), file);
        g_array_append_val(self->findings, row);
    }
}

static void require_equal(const merger *self, const char *what, json_t *first, json_t *own,
                          origin file) {
    if (json_equal(first, own))
        return;
    char *texts[] = {json_dumps(own, JSON_ENCODE_ANY), json_dumps(first, JSON_ENCODE_ANY)};
    stop_at(file, "does not match %s: its %s is %s, not %s; run every shard with the same options",
            self->first_file, what, texts[0] ? texts[0] : "absent", texts[1] ? texts[1] : "absent");
}

static void require_same_sweep(const merger *self, json_t *whole, shard part, origin file) {
    json_t *rows = json_object_get(whole, "rows"), *value;
    if (part.count != self->count)
        stop_at(file, "does not match %s: it is one of %" PRIu64 " shards, not of %" PRIu64,
                self->first_file, part.count, self->count);
    require_equal(self, "release", self->release, json_object_get(whole, "release"), file);
    for (size_t i = 0; i < MIN(json_array_size(rows), self->findings->len); i++) {
        const char *key;
        json_object_foreach (json_array_get(self->rows, i), key, value)
            require_equal(self, key, value, json_object_get(json_array_get(rows, i), key), file);
    }
    if (!json_equal(self->rows, rows))
        stop_at(file, "does not match %s: it has other rows; run every shard with the same options",
                self->first_file);
}

static void merge_shard(merger *self, json_t *whole, origin file) {
    upgrade(whole, file);
    const char *place;
    json_t *summaries;
    unpack_or_stop(whole, file, "{s:s, s:o}", "shard", &place, "summaries", &summaries);
    shard part = shard_read(place, file);
    if (!self->file_of)
        adopt_first(self, whole, part, file);
    require_same_sweep(self, whole, part, file);
    if (self->file_of[part.number - 1])
        stop_at(file, "shard %s is repeated: %s has it too", place, self->file_of[part.number - 1]);
    self->file_of[part.number - 1] = file.file;

    for (guint i = 0; i < self->findings->len; i++) {
        g_auto(summary) read = summary_from_json(json_array_get(summaries, i), file);
        finding *row = &g_array_index(self->findings, finding, i);
        summary_merge(&row->summary, &read);
        json_t *fault = json_object_get(json_array_get(summaries, i), "fault");
        row->fault = row->fault ? row->fault : g_intern_string(json_string_value(fault));
    }
}

/* Counts the lines between shards, each of which is one line. */
static bool more_follows(FILE *stream, long *lines) {
    int next = getc(stream);
    for (; g_ascii_isspace(next); next = getc(stream))
        *lines += next == '\n';
    return ungetc(next, stream) != EOF;
}

static void merge_file(merger *self, const char *path) {
    line_reader input = lines_open(path);
    long lines = 0;
    do {
        json_error_t error;
        json_auto_t *whole = json_loadf(input.stream, JSON_DISABLE_EOF_CHECK, &error);
        if (!whole)
            stop_at((origin){input.where.file, lines + MAX(error.line, 1)},
                    "not a whole shard (%s); make it with dragbench sweep --shard I/N", error.text);
        merge_shard(self, whole, input.where);
    } while (more_follows(input.stream, &lines));
    lines_close(&input);
}

static void require_all(const merger *self) {
    uint64_t missing = 0, first = 0;
    for (uint64_t number = self->count; number > 0; number--)
        if (!self->file_of[number - 1]) {
            missing++;
            first = number;
        }
    if (missing > 0)
        stop("shard %" PRIu64 "/%" PRIu64 " is missing (%" PRIu64 " missing in all); run sweep "
             "with --shard %" PRIu64 "/%" PRIu64 " and add its file",
             first, self->count, missing, first, self->count);
}

GArray *shards_merge(char *const *paths, table_format *format) {
    merger self = {.findings = findings_new()};
    for (; *paths; paths++)
        merge_file(&self, *paths);
    require_all(&self);
    *format = self.format;
    json_decref(self.release);
    json_decref(self.rows);
    g_free((void *)self.file_of);
    return self.findings;
}
