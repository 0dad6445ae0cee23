/* Inputs, results and figures as the columns and cells of a table. */
#ifndef BENCH_COMMANDS_CELLS_H
#define BENCH_COMMANDS_CELLS_H

#include "bench/scoring/score.h"
#include "reports/table.h"

/* With the digits of that precision; empty for NaN. */
cell cell_in(drag_precision precision, double value);

double in_degrees(double radians);

/* An angle is turned into degrees. */
cell result_cell(const result *shown, drag_precision precision, double value);

/* Three cells: the problem, the model and the precision. */
void add_task_cells(table *rows, const task *posed);

/* With their SI units turned into those of the model. */
void add_columns_under(table *rows, const drag_settings *rule, const column *added, size_t count);

column input_column(input_id id);

/* With its unit in those of the tasks' models, or with none if they disagree. */
column column_under(column heading, const GPtrArray *tasks);

/* Named as the metric is, or "max_ulp" for the prefix "max_". */
column metric_column(const char *prefix, metric which);

/* "range, physx, f32", with the region's name in front and the landing behind if they matter. */
const char *case_title(const char *region_name, const task *asked);

/* "only 4 of 4000 shots had an answer to score". The text is interned. */
const char *scored_text(uint64_t scored, uint64_t points);

static inline bool is_for_people(table_format format) {
    return format != FORMAT_CSV && format != FORMAT_JSON;
}

/* Whether sentences can follow the table. */
static inline bool takes_sentences(table_format format) {
    return format == FORMAT_TABLE || format == FORMAT_MARKDOWN;
}

/* Headings for people have units, so this stops if a row's model has others than the rows above.
 * `speed_unit` remembers them, and starts as nullptr. */
void keep_units(const char **speed_unit, const drag_settings *rule, table_format format);

#endif
