#include "bench/requests/option.h"

#include <string.h>

#include "bench/io/words.h"
#include "bench/requests/vocabulary.h"

/* The rows of the parts that a row lies within, the innermost first. */
typedef struct nesting {
    const option_row *row;
    const struct nesting *outer;
} nesting;

static bool is_offered(const char *name, const nesting *within) {
    for (; within; within = within->outer)
        if ((within->row->only && !lists_word(within->row->only, name)) ||
            (within->row->except && lists_word(within->row->except, name)))
            return false;
    return true;
}

static void add_options(GArray *options, const option_row *rows, char *part,
                        const nesting *within) {
    for (const option_row *row = rows; row->name || row->part; row++) {
        if (row->part)
            add_options(options, row->part, part + row->offset, &(nesting){row, within});
        else if (!is_offered(row->name, within))
            continue;
        else if (!row->is_each_input)
            g_array_append_vals(options, &(option){row, row->name, part, INPUT_COUNT}, 1);
        else
            for (input_id id = 0; id < INPUT_COUNT; id++)
                g_array_append_vals(options,
                                    &(option){row, input_option(id) + strlen("--"), part, id}, 1);
    }
}

GArray *options_of(const option_row *rows, void *request) {
    GArray *options = g_array_new(false, false, sizeof(option));
    add_options(options, rows, request, nullptr);
    return options;
}

void options_fill_usual(const option_row *rows, void *request) {
    for (const option_row *row = rows; row->name || row->part; row++)
        if (row->part)
            options_fill_usual(row->part, (char *)request + row->offset);
        else if (row->usual)
            row->read(row, (char *)request + row->offset, row->usual, COMMAND_LINE);
}

/* The option that means what people mean by `key`, as --dt does for --fps; or nullptr. */
static const char *akin_name(const char *key, const char *const *names) {
    for (input_set hinted = heading_hints(key); hinted; hinted &= hinted - 1)
        for (const char *const *name = names; *name; name++)
            if (same_name(*name, column_name(__builtin_ctzll(hinted))))
                return *name;
    return nullptr;
}

const option *options_find(const GArray *options, const char *key, origin where) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(options->len, nullptr, true);
    for (guint i = 0; i < options->len; i++) {
        const option *each = &g_array_index(options, option, i);
        if (same_name(key, each->name))
            return each;
        g_ptr_array_add(names, (char *)each->name);
    }
    const unmodelled *beyond = find_unmodelled(key);
    if (beyond)
        stop_at(where, "there is no %s%s: %s", where.file ? "key " : "option --", key, beyond->why);
    const char *what = where.file ? "key" : "option", *dashes = where.file ? "" : "--";
    const char *nearest = nearest_name(key, (const char **)names->pdata);
    if (nearest)
        stop_at(where, "unknown %s '%s%s'; did you mean '%s%s'?", what, dashes, key, dashes,
                nearest);
    const char *akin = akin_name(key, (const char **)names->pdata);
    stop_at(where, "the %s '%s%s' is unknown, or does not apply to %s%s", what, dashes, key,
            where.file ? "this file; docs/file-formats.md gives the keys"
                       : "this command; --help lists those that do",
            akin ? interned(". The nearest in meaning is %s%s", dashes, akin) : "");
}

precedence precedence_of(mention earlier, origin where, long heading_line) {
    if (!is_given(earlier))
        return EARLIER_YIELDS;
    if (earlier.where.file != where.file)
        return earlier.where.file ? EARLIER_YIELDS : EARLIER_WINS;
    return earlier.where.line < heading_line ? EARLIER_YIELDS : SAME_LEVEL;
}

/* On a command line the last word wins, as scripts expect; in a file it is a slip. */
void refuse_repeat(mention earlier, origin where) {
    if (where.file)
        stop_at(where, "%s was already given on line %ld; remove one", earlier.key,
                earlier.where.line);
}

static bool is_list(const option_row *row) {
    return row->read != read_model &&
           (row->size == sizeof(word_list) || row->size == sizeof(choice_list));
}

mention *option_mention(const option *self) {
    return (void *)(self->part + self->row->from);
}

void option_set(const option *self, const char *text, origin where, long heading_line) {
    const option_row *row = self->row;
    if (row->set) {
        row->set(self, text, where, heading_line);
        return;
    }
    mention *from = option_mention(self);
    precedence order = precedence_of(*from, where, heading_line);
    if (order == EARLIER_WINS)
        return;
    if (order == EARLIER_YIELDS)
        memset(self->part + row->offset, 0, row->size);
    else if (!is_list(row))
        refuse_repeat(*from, where);
    row->read(row, self->part + row->offset, text, where);
    *from = (mention){row->name, where};
}

void options_apply(const GArray *options, const ini_section *section) {
    for (guint i = 0; i < section->entries->len; i++) {
        const ini_entry *entry = &g_array_index(section->entries, ini_entry, i);
        option_set(options_find(options, entry->key, entry->where), entry->value, entry->where,
                   section->where.line);
    }
}

void refuse_together(mention first, mention second) {
    const char *dashes = second.where.file ? "" : "--";
    if (is_given(first) && is_given(second))
        stop_at(second.where, "%s%s does not apply with %s%s; leave one out", dashes, second.key,
                dashes, first.key);
}
