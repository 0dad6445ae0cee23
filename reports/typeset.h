/* Numbers and tables as a page or a paper shows them, in plain text and in one notation. */
#ifndef REPORTS_TYPESET_H
#define REPORTS_TYPESET_H

#include "reports/table.h"

/* As 0.012, 1.2×10⁻⁹ or ∞. It is interned. */
const char *typeset_number(double value, int digits);

/* Widths are in characters: of the longest word in the heading or a cell, and of the longest cell.
 */
typedef struct typeset_column {
    size_t index; /* in the table */
    const char *heading;
    bool numeric;
    size_t longest_word, longest_cell;
} typeset_column;

/* Of typeset_column: those that are not data only. */
[[nodiscard]] GArray *typeset_columns(const table *data);
const char *typeset_cell(const table *data, size_t row, size_t index);

/* Reads a run of superscript characters at `*text` into `plain`, as "-9", and steps past it. */
bool read_superscript(const char **text, GString *plain);

#endif
