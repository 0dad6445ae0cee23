#include "reports/typeset.h"

#include <math.h>
#include <string.h>

#include "reports/number.h"

static const char lowered[] = "0123456789-";
static const gunichar raised[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

const char *typeset_number(double value, int digits) {
    if (!isfinite(value))
        return g_intern_string(isnan(value) ? "–" : value > 0 ? "∞" : "−∞");
    g_autoptr(GString) text = g_string_new(nullptr);
    number_text plain = number_rounded(value, digits);
    size_t before = strcspn(plain.text, "e");
    g_string_append_len(text, plain.text, (gssize)before);
    g_string_replace(text, "-", "−", 1);
    if (before < plain.length)
        g_string_append(text, "×10");
    for (size_t i = before + 1; i < plain.length; i++)
        g_string_append_unichar(text, raised[strchr(lowered, plain.text[i]) - lowered]);
    return g_intern_string(text->str);
}

bool read_superscript(const char **text, GString *plain) {
    g_string_truncate(plain, 0);
    for (size_t i = 0; raised[i];) {
        if (g_utf8_get_char_validated(*text, -1) != raised[i++])
            continue;
        g_string_append_c(plain, lowered[i - 1]);
        *text = g_utf8_next_char(*text);
        i = 0;
    }
    return plain->len > 0;
}

const char *typeset_cell(const table *data, size_t row, size_t index) {
    cell value = table_cell(data, row, index);
    if (value.kind == CELL_TEXT || (value.kind == CELL_DIGITS && isfinite(cell_number(value))))
        return value.text;
    return typeset_number(cell_number(value), value.kind == CELL_INTEGER
                                                  ? DIGITS_ALL
                                                  : table_column(data, index)->digits);
}

static size_t longest_word(const char *text, size_t so_far) {
    for (size_t length = 0; *text; text = g_utf8_next_char(text)) {
        length = *text == ' ' ? 0 : length + 1;
        so_far = MAX(so_far, length);
    }
    return so_far;
}

GArray *typeset_columns(const table *data) {
    GArray *columns = g_array_new(false, false, sizeof(typeset_column));
    for (size_t i = 0; i < table_column_count(data); i++) {
        if (table_column(data, i)->data_only)
            continue;
        g_autofree char *heading = column_heading(table_column(data, i));
        typeset_column shown = {i, g_intern_string(heading), false, longest_word(heading, 1), 1};
        for (size_t row = 0; row < table_row_count(data); row++) {
            cell_kind kind = table_cell(data, row, i).kind;
            const char *text = typeset_cell(data, row, i);
            shown.numeric |= kind != CELL_TEXT && kind != CELL_EMPTY;
            shown.longest_word = longest_word(text, shown.longest_word);
            shown.longest_cell = MAX(shown.longest_cell, (size_t)g_utf8_strlen(text, -1));
        }
        g_array_append_val(columns, shown);
    }
    return columns;
}
