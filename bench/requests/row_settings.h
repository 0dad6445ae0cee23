/* The model, precision, landing and rule of each row in a file of shots. An option overrides the
 * column of its name. */
#ifndef BENCH_REQUESTS_ROW_SETTINGS_H
#define BENCH_REQUESTS_ROW_SETTINGS_H

#include "bench/io/csv.h"
#include "bench/requests/setup.h"
#include "bench/requests/vocabulary.h"

typedef struct row_settings {
    task task;         /* of the current row, with no problem */
    input_set given;   /* the settings that options give */
    input_set assumed; /* the columns that the row lists as defaults */
    input_set dropped; /* those of them that the options have made void */

    const setup_request *asked;
    const csv_reader *csv;
    const char *united;        /* a heading that has a unit of length or time, or nullptr */
    char *cells[COLUMN_COUNT]; /* of the row before */
    setup_request own;
    GArray *options; /* that fill `own` */
} row_settings;

/* `csv` has the columns of vocabulary.h, and may be nullptr. `self` must stay where it is. */
void row_settings_init(row_settings *self, const setup_request *asked, const csv_reader *csv);
void row_settings_clear(row_settings *self);

/* Reads the current row. False if its settings are those of the row before. */
bool row_settings_update(row_settings *self);

#endif
