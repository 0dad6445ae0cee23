/* The readers that turn an option's text into its field. */
#include <math.h>
#include <string.h>

#include "bench/io/words.h"
#include "bench/requests/option_table.h"

constexpr int MAX_SHARDS = 100000;

void read_flag(const option_spec *spec, void *field, const char *text, origin where) {
    static const char *const words[] = {"no", "yes", "false", "true", "off",
                                        "on", "0",   "1",     nullptr};
    g_autofree char *what = g_strconcat("value of ", spec->name, nullptr);
    *(bool *)field = read_choice(what, text, words, where) % 2;
}

void read_text(const option_spec *spec, void *field, const char *text, origin where) {
    if (!*text)
        stop_at(where, "%s needs a value", spec->name);
    *(const char **)field = g_intern_string(text);
}

void read_path(const option_spec *spec, void *field, const char *text, origin where) {
    read_text(spec, field, text, where);
    if (!where.file || g_path_is_absolute(text))
        return;
    g_autofree char *folder = g_path_get_dirname(where.file);
    g_autofree char *path = g_build_filename(folder, text, nullptr);
    read_text(spec, field, path, where);
}

void read_count(const option_spec *spec, void *field, const char *text, origin where) {
    *(uint64_t *)field = read_whole(spec->name, text, spec->least, spec->most, where);
}

void read_limit(const option_spec *spec, void *field, const char *text, origin where) {
    double limit = read_number(spec->name, text, where);
    if (limit < 0)
        stop_at(where, "%s must not be negative, but is %s", spec->name, text);
    *(double *)field = limit;
}

void read_one_of(const option_spec *spec, void *field, const char *text, origin where) {
    const char *names[MAX_LIST + 1] = {0};
    for (int i = 0; i < MAX_LIST && spec->choices(i); i++)
        names[i] = spec->choices(i);
    *(int *)field = (int)read_choice(spec->name, text, names, where);
}

void read_model(const option_spec *spec, void *field, const char *text, origin where) {
    (void)spec;
    *(int *)field = (int)model_read_name(text, where);
}

void read_isa(const option_spec *spec, void *field, const char *text, origin where) {
    read_one_of(spec, field, text, where);
    if (!drag_isa_available((drag_isa)(*(int *)field)))
        stop_at(where, "this processor or build has no %s; dragbench list isas shows what it has",
                text);
}

void read_input_id(const option_spec *spec, void *field, const char *text, origin where) {
    (void)spec;
    *(const char **)field = inputs[input_read_name(text, where)].name;
}

void read_shard(const option_spec *spec, void *field, const char *text, origin where) {
    g_auto(GStrv) parts = g_strsplit(text, "/", 3);
    if (g_strv_length(parts) != 2)
        stop_at(where, "%s '%s' is not I/N; the second of eight is 2/8", spec->name, text);
    shard *read = field;
    read->count = read_whole("the number of shards", parts[1], 1, MAX_SHARDS, where);
    read->number = read_whole("the shard's number", parts[0], 1, read->count, where);
}

static void add_word(option_reader *read, const option_spec *spec, word_list *list,
                     const char *text, origin where) {
    if (list->count == MAX_LIST)
        stop_at(where, "%s has more items than the limit of %d", spec->name, MAX_LIST);
    read(spec, &list->at[list->count], text, where);
    list->where[list->count++] = where;
}

void read_texts(const option_spec *spec, void *field, const char *text, origin where) {
    add_word(read_text, spec, field, text, where);
}

void read_paths(const option_spec *spec, void *field, const char *text, origin where) {
    add_word(read_path, spec, field, text, where);
}

void read_words(const option_spec *spec, void *field, const char *text, origin where) {
    word_list *list = field;
    size_t before = list->count;
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (char **word = words; *word; word++)
        if (*g_strstrip(*word))
            read_texts(spec, list, *word, where);
    if (list->count == before)
        stop_at(where, "%s needs a value", spec->name);
}

static void add_choices(option_reader *read, const option_spec *spec, choice_list *list,
                        const char *text, origin where) {
    word_list words = {0};
    read_words(spec, &words, text, where);
    for (size_t i = 0; i < words.count; i++) {
        int choice;
        read(spec, &choice, words.at[i], where);
        size_t place = 0;
        while (place < list->count && list->at[place] != choice)
            place++;
        if (place == list->count)
            list->at[list->count++] = choice;
    }
}

void read_some_of(const option_spec *spec, void *field, const char *text, origin where) {
    add_choices(read_one_of, spec, field, text, where);
}

void read_models(const option_spec *spec, void *field, const char *text, origin where) {
    add_choices(read_model, spec, field, text, where);
}

bool option_is_list(const option_spec *spec) {
    return spec->size == sizeof(word_list) || spec->size == sizeof(choice_list);
}
