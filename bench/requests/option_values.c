/* The readers that turn an option's text into its field. */

#include "bench/io/words.h"
#include "bench/problems/task.h"
#include "bench/requests/option.h"
#include "reports/files.h"
#include "reports/table.h"

void read_flag(const option_row *row, void *field, const char *text, origin where) {
    static const char *const words[] = {"no", "yes", "false", "true", "off",
                                        "on", "0",   "1",     nullptr};
    g_autofree char *what = g_strconcat("value of ", row->name, nullptr);
    *(bool *)field = read_choice(what, text, words, where) % 2;
}

void read_text(const option_row *row, void *field, const char *text, origin where) {
    if (!*text)
        stop_at(where, "%s needs a value", row->name);
    *(const char **)field = g_intern_string(text);
}

void read_path(const option_row *row, void *field, const char *text, origin where) {
    g_autofree char *folder = g_path_get_dirname(where.file ? where.file : "");
    g_autofree char *beside = g_build_filename(folder, text, nullptr);
    read_text(row, field, where.file && *text && !g_path_is_absolute(text) ? beside : text, where);
    file_protect(*(const char **)field);
}

void read_output(const option_row *row, void *field, const char *text, origin where) {
    read_text(row, field, text, where);
    file_reserve(text);
}

void read_count(const option_row *row, void *field, const char *text, origin where) {
    *(uint64_t *)field = read_whole(row->name, text, row->least, row->most, where);
}

void read_limit(const option_row *row, void *field, const char *text, origin where) {
    double limit = read_number(row->name, text, where);
    if (limit < 0)
        stop_at(where, "%s must not be negative, but is %s", row->name, text);
    *(double *)field = limit;
}

int read_named_choice(const char *what, const char *text, choice_namer *choices, origin where) {
    const char *names[MAX_LIST + 1] = {};
    for (int i = 0; i < MAX_LIST && choices(i); i++)
        names[i] = choices(i);
    return (int)read_choice(what, text, names, where);
}

void read_one_of(const option_row *row, void *field, const char *text, origin where) {
    *(int *)field = read_named_choice(row->name, text, row->choices, where);
}

static void read_model_name(const option_row *, void *field, const char *text, origin where) {
    *(int *)field = (int)model_read_name(text, where);
}

void read_model(const option_row *row, void *field, const char *text, origin where) {
    choice_list *list = field;
    list->count = 1;
    read_model_name(row, list->at, text, where);
}

void read_input_id(const option_row *, void *field, const char *text, origin where) {
    *(const char **)field = inputs[input_read_name(text, where)].name;
}

static void add_word(option_reader *read, const option_row *row, word_list *list, const char *text,
                     origin where) {
    if (list->count == MAX_LIST)
        stop_at(where, "%s has more items than the limit of %d", row->name, MAX_LIST);
    read(row, (void *)&list->at[list->count], text, where);
    list->where[list->count++] = where;
}

void read_texts(const option_row *row, void *field, const char *text, origin where) {
    add_word(read_text, row, field, text, where);
}

void read_paths(const option_row *row, void *field, const char *text, origin where) {
    add_word(read_path, row, field, text, where);
}

void read_words(const option_row *row, void *field, const char *text, origin where) {
    word_list *list = field;
    size_t before = list->count;
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (char **word = words; *word; word++)
        if (*g_strstrip(*word))
            read_texts(row, list, *word, where);
    if (list->count == before)
        stop_at(where, "%s needs a value", row->name);
}

static void add_choices(option_reader *read, const option_row *row, choice_list *list,
                        const char *text, origin where) {
    word_list words = {};
    read_words(row, &words, text, where);
    for (size_t i = 0; i < words.count; i++) {
        int choice;
        read(row, &choice, words.at[i], where);
        size_t place = 0;
        while (place < list->count && list->at[place] != choice)
            place++;
        if (place == list->count)
            list->at[list->count++] = choice;
    }
}

void read_some_of(const option_row *row, void *field, const char *text, origin where) {
    add_choices(read_one_of, row, field, text, where);
}

void read_models(const option_row *row, void *field, const char *text, origin where) {
    add_choices(read_model_name, row, field, text, where);
}

const char *format_choice(int index) {
    return table_format_names[index];
}
