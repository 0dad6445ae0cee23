/* Sets options by name, whether a command line or a study file names them. */
#include "bench/requests/options.h"

#include <string.h>

#include "bench/io/words.h"
#include "bench/requests/option_table.h"

const option_spec *option_find(const char *key, unsigned uses) {
    for (const option_spec *spec = option_table; spec->name; spec++)
        if (spec->uses & uses && same_name(key, spec->name))
            return spec;
    return nullptr;
}

static const char *nearest_key(const char *key, option_use use) {
    const char *keys[MAX_OPTIONS + INPUT_COUNT + 1] = {0};
    size_t count = 0;
    for (const option_spec *spec = option_table; spec->name; spec++)
        if (spec->uses & use)
            keys[count++] = spec->name;
    for (input_id id = 0; use & input_uses && id < INPUT_COUNT; id++)
        keys[count++] = input_option(id) + strlen("--");
    return nearest_name(key, keys);
}

void options_refuse_key(option_use use, const char *key, origin where) {
    const char *what = where.file ? "key" : "option", *dashes = where.file ? "" : "--";
    const char *nearest = nearest_key(key, use);
    bool known = option_find(key, ~0U) || input_find(key) != INPUT_COUNT;
    if (known && !(nearest && same_name(key, nearest)))
        stop_at(where, "the %s '%s%s' does not apply to %s", what, dashes, key,
                where.file ? "a study file; remove it"
                           : "this command; --help lists those that do");
    if (nearest)
        stop_at(where, "unknown %s '%s%s'; did you mean '%s%s'?", what, dashes, key, dashes,
                nearest);
    stop_at(where, "unknown %s '%s%s'; %s", what, dashes, key,
            where.file ? "docs/write-ups.md lists the keys" : "--help lists them");
}

static bool same_layer(option_source a, option_source b) {
    return a.layer == b.layer && a.where.file == b.where.file;
}

/* On a command line the last word wins, as scripts expect; in a file it is a slip. */
static void refuse_repeat(const char *key, option_source earlier, option_source from) {
    if (same_layer(earlier, from) && from.where.file)
        stop_at(from.where, "%s was already given on line %ld; remove one", key,
                earlier.where.line);
}

static void set_input(options *self, input_id id, span value, option_source from) {
    input_id twin = input_twin(id);
    option_source earlier = self->input_source[id], of_twin = self->input_source[twin];
    if (earlier.layer > from.layer || of_twin.layer > from.layer)
        return;
    refuse_repeat(inputs[id].name, earlier, from);
    if (same_layer(earlier, from) && (region_varies(&self->region, id) || value.low != value.high))
        stop_at(from.where, "%s is given twice; either set it or vary it", inputs[id].name);
    if (twin != id && same_layer(of_twin, from))
        stop_at(from.where, "both %s and %s are given; keep one", inputs[twin].name,
                inputs[id].name);

    self->input_source[twin] = (option_source){0};
    self->input_source[id] = from;
    self->region.given = (self->region.given & ~INPUT_BIT(twin)) | INPUT_BIT(id);
    self->region.span[id] = value;
}

static void vary_inputs(options *self, const option_spec *spec, const char *text,
                        option_source from) {
    word_list spans = {0};
    read_words(spec, &spans, text, from.where);
    for (size_t i = 0; i < spans.count; i++) {
        span read;
        input_id id = span_read(spans.at[i], &read, from.where);
        set_input(self, id, read, from);
    }
}

static void set_field(options *self, const option_spec *spec, const char *text,
                      option_source from) {
    option_source earlier = self->source[spec - option_table];
    void *field = (char *)self + spec->offset;
    if (!option_is_list(spec))
        refuse_repeat(spec->name, earlier, from);
    else if (!same_layer(earlier, from))
        memset(field, 0, spec->size);
    spec->read(spec, field, text, from.where);
}

void options_set(options *self, option_use use, const char *key, const char *value,
                 option_source from) {
    const option_spec *spec = option_find(key, use);
    if (!spec) {
        input_id id = input_find(key);
        if (id == INPUT_COUNT || !(use & input_uses))
            options_refuse_key(use, key, from.where);
        double number = read_number(inputs[id].name, value, from.where);
        input_check(id, number, from.where);
        set_input(self, id, (span){.low = number, .high = number}, from);
        return;
    }
    option_source *source = &self->source[spec - option_table];
    if (!spec->read)
        vary_inputs(self, spec, value, from);
    else if (source->layer <= from.layer)
        set_field(self, spec, value, from);
    if (source->layer <= from.layer)
        *source = from;
}

void options_apply(options *self, const ini_section *section) {
    option_layer layer = *section->name ? FROM_SECTION : FROM_FILE;
    for (guint i = 0; i < section->entries->len; i++) {
        const ini_entry *entry = &g_array_index(section->entries, ini_entry, i);
        options_set(self, USE_STUDY, entry->key, entry->value,
                    (option_source){layer, entry->where});
    }
}

static option_source source_of(const options *self, const char *key) {
    input_id id = input_find(key);
    option_source found = id == INPUT_COUNT ? (option_source){0} : self->input_source[id];
    for (const option_spec *spec = option_table; spec->name; spec++)
        if (same_name(key, spec->name) && self->source[spec - option_table].layer > found.layer)
            found = self->source[spec - option_table];
    return found;
}

bool options_given(const options *self, const char *key) {
    return source_of(self, key).layer != NOT_GIVEN;
}

origin options_where(const options *self, const char *key) {
    return source_of(self, key).where;
}

void options_forget(options *self, const char *key) {
    const option_spec *spec = option_find(key, ~0U);
    options usual = options_default();
    memcpy((char *)self + spec->offset, (char *)&usual + spec->offset, spec->size);
    self->source[spec - option_table] = (option_source){0};
}

void options_exclude(const options *self, const char *key, const char *other) {
    if (!options_given(self, key) || !options_given(self, other))
        return;
    origin where = options_where(self, other);
    const char *dashes = where.file ? "" : "--";
    stop_at(where, "%s%s does not apply with %s%s; leave one out", dashes, other, dashes, key);
}

void options_refuse_inputs(const options *self, input_set taken, const char *taker) {
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (self->region.given & ~taken & INPUT_BIT(id))
            stop_at(self->input_source[id].where, "%s is not an input of `%s`; leave it out",
                    inputs[id].name, taker);
}

task options_task(const options *self, const problem *asked) {
    if (self->models.count > 1 || self->precisions.count > 1) {
        const char *key = self->models.count > 1 ? "model" : "precision";
        stop_at(options_where(self, key), "only one %s applies here; run once for each", key);
    }
    return (task){.problem = asked,
                  .rule = {.model = (drag_model)self->models.at[0],
                           .landing = (drag_landing)self->landing,
                           .isa = (drag_isa)self->isa},
                  .precision = (drag_precision)self->precisions.at[0]};
}
