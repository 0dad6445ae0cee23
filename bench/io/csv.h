/* Reads CSV as people save it, a row at a time and in constant memory. The header is the first
 * line that names a wanted column, and it sets the separator. */
#ifndef BENCH_IO_CSV_H
#define BENCH_IO_CSV_H

#include <stdio.h>

#include "bench/io/origin.h"

typedef struct csv_reader csv_reader;

/* The name that a heading stands for, or nullptr. */
typedef const char *csv_namer(const char *heading, const void *context);

/* `wanted` ends in nullptr and outlives the reader; a `column` below is an index into it, and ""
 * holds a place. The path "-" is standard input. */
csv_reader *csv_open_named(const char *path, const char *const *wanted, csv_namer *namer,
                           const void *context);

/* For headings that are spelt as `wanted` has them. It takes over `stream`, and calls it `name`. */
csv_reader *csv_from(FILE *stream, const char *name, const char *const *wanted);

void csv_close(csv_reader *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(csv_reader, csv_close)

/* For a file that a program printed, in which 1.234 or 1,234 is a decimal. */
void csv_assume_no_thousands(csv_reader *self);

bool csv_has(const csv_reader *self, size_t column);

/* By position in a row. The heading is nullptr past the last. */
const char *csv_heading_at(const csv_reader *self, size_t position);
const char *csv_text_at(const csv_reader *self, size_t position);
bool csv_is_wanted_at(const csv_reader *self, size_t position);

/* Stops if the column is missing while an unknown heading is one edit away from it. */
void csv_refuse_misspelling(const csv_reader *self, size_t column);

/* Moves to the next row that is not empty; false at the end. */
bool csv_next(csv_reader *self);

/* The line of the current row, or of the header before the first. */
origin csv_where(const csv_reader *self);

/* The current row's cell; "" if it is empty or there is no such column. */
const char *csv_text(const csv_reader *self, size_t column);

/* False for an empty cell. NaN and infinities are read as such; any other text stops. */
bool csv_read_number(csv_reader *self, size_t column, double *value);

#endif
