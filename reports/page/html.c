#include "reports/page/html.h"

#include <math.h>

#include "reports/escape.h"
#include "reports/number.h"
#include "reports/typeset.h"

/* The characters of a row that fit across a phone, and across a sheet of paper. */
constexpr size_t ON_A_PHONE = 40;
constexpr size_t ON_PAPER = 116;
constexpr size_t CELL_PADDING = 2;
constexpr size_t WRAPPED_TEXT = 20;

void html_quoted(GString *out, const char *before, const char *text, const char *after) {
    g_string_append(out, before);
    escape_html(out, text);
    g_string_append(out, after);
}

void html_text(GString *out, const char *before, const char *text, const char *after) {
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_autoptr(GString) power = g_string_new(nullptr);
    g_string_append(out, before);
    for (const char *at = escaped; *at;) {
        if (read_superscript(&at, power)) {
            g_string_replace(power, "-", "−", 0);
            g_string_append_printf(out, "<sup>%s</sup>", power->str);
        } else {
            g_string_append_c(out, *at++);
        }
    }
    g_string_append(out, after);
}

/* The style sheet turns each row into a block wherever the table would not fit. */
static const char *width_class(const GArray *columns) {
    size_t width = 0;
    for (guint i = 0; i < columns->len; i++) {
        const typeset_column *each = &g_array_index(columns, typeset_column, i);
        width += MAX(each->longest_word, MIN(each->longest_cell, WRAPPED_TEXT)) + CELL_PADDING;
    }
    return width <= ON_A_PHONE ? "narrow" : width <= ON_PAPER ? "wide" : "huge";
}

static void put_cell(GString *out, const table *data, size_t row, const typeset_column *in) {
    double value = cell_number(table_cell(data, row, in->index));
    bool is_name = in->longest_cell <= MIN(in->longest_word, WRAPPED_TEXT);
    html_quoted(out, "<td data-label=\"", in->heading,
                in->numeric ? "\" class=n"
                : is_name   ? "\" class=name"
                            : "\"");
    if (!isnan(value))
        g_string_append_printf(out, " data-value=%s",
                               isinf(value) ? (value > 0 ? "Infinity" : "-Infinity")
                                            : number_rounded(value, 6).text);
    html_text(out, ">", typeset_cell(data, row, in->index), "");
}

/* HTML closes cells and rows by itself. */
void html_table(GString *out, const table *data, const char *rivals) {
    g_autoptr(GArray) columns = typeset_columns(data);
    const typeset_column *all = (const typeset_column *)columns->data;
    g_string_append_printf(out, "<table class=%s>\n<thead><tr>", width_class(columns));
    for (guint i = 0; i < columns->len; i++) {
        bool holds_rivals = table_find(data, rivals) == (int)all[i].index;
        html_text(out,
                  all[i].numeric ? "<th class=n>"
                  : holds_rivals ? "<th class=rivals>"
                                 : "<th>",
                  all[i].heading, "");
    }
    g_string_append(out, "\n<tbody>");
    for (size_t row = 0; row < table_row_count(data); row++) {
        g_string_append(out, "\n<tr>");
        for (guint i = 0; i < columns->len; i++)
            put_cell(out, data, row, &all[i]);
    }
    g_string_append(out, "</table>\n");
}
