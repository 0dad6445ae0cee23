#include "reports/table_writer.h"

#include <math.h>
#include <string.h>

#include "reports/escape.h"
#include "reports/number.h"

typedef struct shown_column {
    size_t index;
    int digits;
    bool numeric;
    size_t width;      /* in characters; 0 where the format does not align */
    GString *start;    /* what goes before each of its cells */
    cell last;         /* in the row above, */
    size_t begin, end; /* and where its text is */
} shown_column;

typedef struct syntax {
    void (*head)(table_writer *self, const table *batch);
    void (*text)(GString *out, const char *text);
    /* What stands for the "e" of a number and what follows its exponent; nullptr keeps the "e". */
    const char *power_start, *power_end;
    const char *missing, *not_a_number, *infinity, *minus_infinity;
    const char *row_start, *between_cells, *row_end, *between_rows, *end;
    bool exact, aligned;
} syntax;

struct table_writer {
    const syntax *syntax;
    GString *out;
    shown_column *columns;
    size_t column_count, rows_written;
};

static void append(GString *out, const char *text) {
    if (text && text[0] && text[1])
        g_string_append(out, text);
    else if (text && text[0]) /* several times faster, and separators are often this short */
        g_string_append_c(out, text[0]);
}

static void append_number(GString *out, const syntax *in, cell value, int digits) {
    if (isnan(value.number)) {
        append(out, in->not_a_number);
    } else if (isinf(value.number)) {
        append(out, value.number > 0 ? in->infinity : in->minus_infinity);
    } else {
        number_text written = value.kind == CELL_F32 ? number_roundedf((float)value.number, digits)
                                                     : number_rounded(value.number, digits);
        const char *power = in->power_start ? strchr(written.text, 'e') : nullptr;
        if (power)
            g_string_append_printf(out, "%.*s%s%s%s", (int)(power - written.text), written.text,
                                   in->power_start, power + 1, in->power_end);
        else
            g_string_append_len(out, written.text, written.length);
    }
}

static void append_cell(GString *out, const syntax *in, cell value, int digits) {
    switch (value.kind) {
    case CELL_EMPTY:
        append(out, in->missing);
        break;
    case CELL_TEXT:
        in->text(out, value.text);
        break;
    case CELL_INTEGER:
        append(out, number_integer(value.integer).text);
        break;
    case CELL_DIGITS:
        if (g_ascii_isdigit(value.text[*value.text == '-']))
            append(out, value.text);
        else
            append_number(out, in, cell_f64(cell_number(value)), digits);
        break;
    default:
        append_number(out, in, value, digits);
    }
}

static size_t width_from(const GString *out, size_t start) {
    size_t width = 0;
    for (size_t i = start; i < out->len; i++)
        width += (out->str[i] & 0xC0) != 0x80;
    return width;
}

/* Numbers go to the right and text to the left. */
static void align(GString *out, size_t start, const shown_column *shown, bool is_text) {
    size_t length = out->len - start, width = is_text ? width_from(out, start) : length;
    if (width >= shown->width)
        return;
    size_t padding = shown->width - width;
    char *field = g_string_set_size(out, out->len + padding)->str + start;
    if (shown->numeric)
        memmove(field + padding, field, length);
    memset(shown->numeric ? field : field + length, ' ', padding);
}

static void append_field(table_writer *self, const shown_column *shown, cell value) {
    append(self->out, shown->start->str);
    size_t start = self->out->len;
    append_cell(self->out, self->syntax, value, shown->digits);
    if (shown->width)
        align(self->out, start, shown, value.kind == CELL_TEXT);
}

static void end_row(table_writer *self) {
    while (self->syntax->aligned && self->out->len && self->out->str[self->out->len - 1] == ' ')
        g_string_truncate(self->out, self->out->len - 1);
    append(self->out, self->syntax->row_end);
}

static char *heading(const syntax *in, const column *of) {
    return in->exact ? g_strdup(of->name) : column_heading(of);
}

static void head_plain(table_writer *self, const table *batch) {
    for (size_t i = 0; i < self->column_count; i++) {
        g_autofree char *text = heading(self->syntax, table_column(batch, self->columns[i].index));
        append_field(self, &self->columns[i], cell_text(text));
    }
    end_row(self);
}

static void head_json(table_writer *self, const table *batch) {
    append(self->out, "[");
    for (size_t i = 0; i < self->column_count; i++) {
        escape_json(self->columns[i].start, table_column(batch, self->columns[i].index)->name);
        append(self->columns[i].start, ": ");
    }
}

static void head_markdown(table_writer *self, const table *batch) {
    head_plain(self, batch);
    for (size_t i = 0; i < self->column_count; i++) {
        g_autofree char *dashes = g_strnfill(MAX(self->columns[i].width, 3) - 1, '-');
        g_string_append_printf(self->out, "| %s%c ", dashes, self->columns[i].numeric ? ':' : '-');
    }
    append(self->out, "|\n");
}

static void head_latex(table_writer *self, const table *batch) {
    append(self->out, "\\begin{tabular}{");
    for (size_t i = 0; i < self->column_count; i++)
        append(self->out, self->columns[i].numeric ? "r" : "l");
    append(self->out, "}\n\\toprule\n");
    head_plain(self, batch);
    append(self->out, "\\midrule\n");
}

// clang-format off
static const syntax syntaxes[] = {
    [FORMAT_TABLE] = {
        .head = head_plain, .text = escape_terminal, .aligned = true,
        .missing = "-", .not_a_number = "-", .infinity = "inf", .minus_infinity = "-inf",
        .between_cells = "  ", .row_end = "\n"},
    [FORMAT_CSV] = {
        .head = head_plain, .text = escape_csv, .exact = true,
        .not_a_number = "nan", .infinity = "inf", .minus_infinity = "-inf",
        .between_cells = ",", .row_end = "\n"},
    [FORMAT_JSON] = {
        .head = head_json, .text = escape_json, .exact = true,
        .missing = "null", .not_a_number = "null",
        .infinity = "\"inf\"", .minus_infinity = "\"-inf\"",
        .row_start = "\n  {", .between_cells = ", ", .row_end = "}", .between_rows = ",",
        .end = "\n]\n"},
    [FORMAT_MARKDOWN] = {
        .head = head_markdown, .text = escape_markdown, .aligned = true,
        .missing = "-", .not_a_number = "-", .infinity = "inf", .minus_infinity = "-inf",
        .row_start = "| ", .between_cells = " | ", .row_end = " |\n"},
    [FORMAT_LATEX] = {
        .head = head_latex, .text = escape_latex,
        .power_start = "$\\times10^{", .power_end = "}$",
        .missing = "--", .not_a_number = "--",
        .infinity = "$\\infty$", .minus_infinity = "$-\\infty$",
        .between_cells = " & ", .row_end = " \\\\\n", .end = "\\bottomrule\n\\end{tabular}\n"},
};
// clang-format on

static size_t cell_width(const syntax *in, cell value, int digits) {
    g_autoptr(GString) text = g_string_new(nullptr);
    append_cell(text, in, value, digits);
    return width_from(text, 0);
}

static shown_column measure_column(const syntax *in, const table *batch, size_t index) {
    const column *described = table_column(batch, index);
    g_autofree char *head = heading(in, described);
    shown_column shown = {.index = index, .digits = in->exact ? DIGITS_ALL : described->digits};
    shown.width = in->aligned ? cell_width(in, cell_text(head), 0) : 0;
    for (size_t row = 0; row < table_row_count(batch); row++) {
        cell value = table_cell(batch, row, index);
        shown.numeric |= value.kind != CELL_TEXT && value.kind != CELL_EMPTY;
        size_t width = in->aligned ? cell_width(in, value, shown.digits) : 0;
        shown.width = MAX(shown.width, width);
    }
    return shown;
}

static void begin(table_writer *self, const table *batch) {
    const syntax *in = self->syntax;
    self->columns = g_new(shown_column, table_column_count(batch));
    for (size_t i = 0; i < table_column_count(batch); i++) {
        if (table_column(batch, i)->data_only && !in->exact)
            continue;
        shown_column shown = measure_column(in, batch, i);
        shown.start = g_string_new(self->column_count ? in->between_cells : in->row_start);
        self->columns[self->column_count++] = shown;
    }
    in->head(self, batch);
}

table_writer *table_writer_new(table_format format) {
    table_writer *self = g_new0(table_writer, 1);
    self->syntax = &syntaxes[format];
    self->out = g_string_new(nullptr);
    return self;
}

void table_writer_free(table_writer *self) {
    for (size_t i = 0; i < self->column_count; i++)
        g_string_free(self->columns[i].start, true);
    g_string_free(self->out, true);
    g_free(self->columns);
    g_free(self);
}

static void repeat_text(GString *out, size_t begin, size_t end) {
    size_t at = out->len;
    if (end == begin)
        return;
    g_string_set_size(out, at + end - begin);
    memcpy(out->str + at, out->str + begin, end - begin);
}

/* Most cells of a long table repeat the one above, so their text is copied, a run at a time. */
static void append_row(table_writer *self, const table *batch, size_t row) {
    const shown_column *trimmed =
        self->syntax->aligned ? self->columns + self->column_count - 1 : nullptr;
    size_t begin = 0, end = 0;
    for (shown_column *each = self->columns; each < self->columns + self->column_count; each++) {
        cell value = table_cell(batch, row, each->index);
        size_t at = self->out->len + end - begin;
        if (row > 0 && each != trimmed && value.kind == each->last.kind &&
            value.integer == each->last.integer) {
            begin = end > begin ? begin : each->begin;
            end = each->end;
        } else {
            repeat_text(self->out, begin, end);
            begin = end = 0;
            append_field(self, each, value);
        }
        each->last = value;
        each->begin = at;
        each->end = self->out->len + end - begin;
    }
    repeat_text(self->out, begin, end);
}

GString *table_writer_rows(table_writer *self, const table *batch) {
    if (!self->columns)
        begin(self, batch);
    for (size_t row = 0, rows = table_row_count(batch); row < rows; row++) {
        if (self->rows_written++)
            append(self->out, self->syntax->between_rows);
        append_row(self, batch, row);
        end_row(self);
    }
    return self->out;
}

GString *table_writer_end(table_writer *self) {
    append(self->out, self->syntax->end);
    return self->out;
}
