#include "reports/table.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include "reports/fail.h"
#include "reports/table_writer.h"

/* A stream holds this many rows at a time; the first of them set the widths of aligned columns. */
constexpr int STREAM_ROWS = 1024;

struct table {
    GArray *columns, *cells;
    GStringChunk *column_texts, *cell_texts;
    table_writer *stream;
    FILE *out;
};

const char *const table_format_names[] = {"table", "csv", "json", "markdown", "latex", nullptr};

const char *const table_extensions[] = {"txt", "csv", "json", "md", "tex", nullptr};

double cell_number(cell value) {
    switch (value.kind) {
    case CELL_INTEGER:
        return (double)value.integer;
    case CELL_F32:
    case CELL_F64:
        return value.number;
    case CELL_DIGITS:
        return g_ascii_strtod(value.text, nullptr);
    default:
        return (double)NAN;
    }
}

char *column_heading(const column *self) {
    return self->unit ? g_strdup_printf("%s (%s)", self->label, self->unit) : g_strdup(self->label);
}

table *table_new(void) {
    table *self = g_new0(table, 1);
    self->columns = g_array_new(false, false, sizeof(column));
    self->cells = g_array_new(false, false, sizeof(cell));
    self->column_texts = g_string_chunk_new(256);
    self->cell_texts = g_string_chunk_new(4096);
    return self;
}

void table_free(table *self) {
    if (!self)
        return;
    g_clear_pointer(&self->stream, table_writer_free);
    g_array_unref(self->columns);
    g_array_unref(self->cells);
    g_string_chunk_free(self->column_texts);
    g_string_chunk_free(self->cell_texts);
    g_free(self);
}

/* Every format is UTF-8, so that is all a table holds. */
static const char *keep_text(GStringChunk *texts, const char *text) {
    if (!text)
        return nullptr;
    g_autofree char *mended =
        g_utf8_validate(text, -1, nullptr) ? nullptr : g_utf8_make_valid(text, -1);
    return g_string_chunk_insert(texts, mended ? mended : text);
}

void table_add_column(table *self, column added) {
    added.name = keep_text(self->column_texts, added.name);
    added.label = added.label ? keep_text(self->column_texts, added.label) : added.name;
    added.unit = added.unit && *added.unit ? keep_text(self->column_texts, added.unit) : nullptr;
    added.digits = added.digits ? added.digits : DIGITS_USUAL;
    g_array_append_val(self->columns, added);
}

void table_add_columns(table *self, const column *added, size_t count) {
    for (size_t i = 0; i < count; i++)
        table_add_column(self, added[i]);
}

void table_add_names(table *self, const char *const *names) {
    for (; *names; names++)
        table_add_column(self, (column){.name = *names});
}

static void write_text(GString *text, FILE *out) {
    if (fwrite(text->str, 1, text->len, out) != text->len || fflush(out) != 0)
        stop("cannot write the table: %s", g_strerror(errno));
    g_string_truncate(text, 0);
}

static void flush_stream(table *self) {
    write_text(table_writer_rows(self->stream, self), self->out);
    g_array_set_size(self->cells, 0);
    g_string_chunk_clear(self->cell_texts);
}

void table_add_cells(table *self, const cell *added, size_t count) {
    size_t first = self->cells->len;
    g_array_append_vals(self->cells, added, (guint)count);
    for (size_t i = first; i < first + count; i++) {
        cell *kept = &g_array_index(self->cells, cell, i);
        if (kept->kind != CELL_TEXT && kept->kind != CELL_DIGITS)
            continue;
        const cell *above = i < self->columns->len ? nullptr : kept - self->columns->len;
        bool repeats =
            above && above->kind == kept->kind && g_strcmp0(above->text, kept->text) == 0;
        kept->text = repeats ? above->text : keep_text(self->cell_texts, kept->text);
        if (!kept->text)
            *kept = cell_empty();
    }
    if (self->stream && self->cells->len >= STREAM_ROWS * self->columns->len &&
        self->cells->len % self->columns->len == 0)
        flush_stream(self);
}

void table_add(table *self, cell added) {
    table_add_cells(self, &added, 1);
}

size_t table_column_count(const table *self) {
    return self->columns->len;
}

size_t table_row_count(const table *self) {
    return self->columns->len ? self->cells->len / self->columns->len : 0;
}

const column *table_column(const table *self, size_t index) {
    return &g_array_index(self->columns, column, index);
}

cell table_cell(const table *self, size_t row, size_t index) {
    return g_array_index(self->cells, cell, row * self->columns->len + index);
}

int table_find(const table *self, const char *name) {
    for (size_t i = 0; name && i < self->columns->len; i++)
        if (strcmp(table_column(self, i)->name, name) == 0)
            return (int)i;
    return -1;
}

char *table_to_string(const table *self, table_format format) {
    table_writer *writer = table_writer_new(format);
    table_writer_rows(writer, self);
    char *text = g_strdup(table_writer_end(writer)->str);
    table_writer_free(writer);
    return text;
}

void table_write(const table *self, table_format format, FILE *out) {
    table_writer *writer = table_writer_new(format);
    table_writer_rows(writer, self);
    write_text(table_writer_end(writer), out);
    table_writer_free(writer);
}

void table_stream(table *self, table_format format, FILE *out) {
    self->stream = table_writer_new(format);
    self->out = out;
}

void table_finish(table *self) {
    flush_stream(self);
    write_text(table_writer_end(self->stream), self->out);
    g_clear_pointer(&self->stream, table_writer_free);
}
