/* A table of typed cells: what every command prints and every study returns.
 *
 *     table *t = table_new();
 *     table_add_column(t, (column){.name = "solver"});
 *     table_add_column(t, (column){.name = "max_miss", .unit = "m", .digits = 3});
 *     table_add_row(t, cell_text(name), cell_f64(miss));
 *     table_write(t, FORMAT_CSV, stdout);
 */
#ifndef REPORTS_TABLE_H
#define REPORTS_TABLE_H

#include <glib.h>
#include <stdint.h>
#include <stdio.h>

typedef enum cell_kind {
    CELL_EMPTY,
    CELL_TEXT,
    CELL_INTEGER,
    CELL_F32,
    CELL_F64,
    CELL_DIGITS /* a number already written out, such as the reference's with --digits */
} cell_kind;

typedef struct cell {
    cell_kind kind;
    union {
        const char *text;
        int64_t integer;
        double number;
    };
} cell;

#define cell_empty() ((cell){.kind = CELL_EMPTY})
#define cell_text(value) ((cell){.kind = CELL_TEXT, .text = (value)})
#define cell_integer(value) ((cell){.kind = CELL_INTEGER, .integer = (int64_t)(value)})
#define cell_f32(value) ((cell){.kind = CELL_F32, .number = (double)(float)(value)})
#define cell_f64(value) ((cell){.kind = CELL_F64, .number = (value)})
#define cell_digits(value) ((cell){.kind = CELL_DIGITS, .text = (value)})

/* NaN for a cell that is empty or holds text. */
double cell_number(cell value);

constexpr int DIGITS_USUAL = 4;
constexpr int DIGITS_ALL = 17;

/* CSV and JSON use `name` and every digit; the rest shapes the formats that people read. */
typedef struct column {
    const char *name;
    const char *label; /* nullptr: the name */
    const char *unit;  /* nullptr: none */
    int digits;        /* significant; 0: DIGITS_USUAL */
    bool data_only;    /* left out of all formats but CSV and JSON */
} column;

/* "label (unit)", to be freed. */
char *column_heading(const column *self);

typedef enum table_format {
    FORMAT_TABLE,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_MARKDOWN,
    FORMAT_LATEX
} table_format;

/* What --format takes, indexed by table_format and ending in nullptr. */
extern const char *const table_format_names[];

/* Of a file in each of those formats; likewise. */
extern const char *const table_extensions[];

typedef struct table table;

table *table_new(void);
void table_free(table *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(table, table_free)

/* All columns come before any cell. Texts are copied, and cells fill rows from left to right. */
void table_add_column(table *self, column added);
void table_add_columns(table *self, const column *added, size_t count);
void table_add_names(table *self, const char *const *names);
#define table_add_named_columns(self, ...)                                                         \
    table_add_names(self, (const char *[]){__VA_ARGS__, nullptr})
void table_add(table *self, cell added);
void table_add_cells(table *self, const cell *added, size_t count);
#define table_add_row(self, ...)                                                                   \
    table_add_cells(self, (cell[]){__VA_ARGS__}, sizeof((cell[]){__VA_ARGS__}) / sizeof(cell))

size_t table_column_count(const table *self);
size_t table_row_count(const table *self);
const column *table_column(const table *self, size_t index);
cell table_cell(const table *self, size_t row, size_t index);

/* The index of the column of that name, or -1. */
int table_find(const table *self, const char *name);

/* A failed write, here and below, stops the program. */
void table_write(const table *self, table_format format, FILE *out);
/* The same text as a string, to be freed. */
char *table_to_string(const table *self, table_format format);

/* For any number of rows in constant memory: after table_stream, rows are written and forgotten
 * as they are added. table_finish writes the last ones; the table must still be freed. */
void table_stream(table *self, table_format format, FILE *out);
void table_finish(table *self);

#endif
