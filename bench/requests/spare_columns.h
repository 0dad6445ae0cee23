/* The columns of a file of shots that a run does not read. None may change the answer in silence.
 */
#ifndef BENCH_REQUESTS_SPARE_COLUMNS_H
#define BENCH_REQUESTS_SPARE_COLUMNS_H

#include "bench/io/csv.h"
#include "bench/requests/setup.h"

typedef struct column_use {
    const setup_request *asked;
    const problem *posed; /* names the run in messages */
    input_set wanted;     /* the inputs that it reads */
    input_set supplied;   /* the columns that the file or the options give */
    bool follows_answer;  /* its launch is a solved one, which has the shooter's motion in it */
} column_use;

bool has_heading(const csv_reader *csv, const char *name);

/* Whether --ignore names the heading. */
bool heading_is_ignored(const setup_request *asked, const char *heading);

/* Stops on a heading that may stand for something that is wanted and not supplied. Returns those
 * that are harmless only while their cells are neutral, as a wind of 0 is, for g_array_unref. */
[[nodiscard]] GArray *spare_columns_review(const csv_reader *csv, const column_use *use);

/* Stops if the current row has another value in one of those. */
void spare_columns_check_row(const GArray *watched, const csv_reader *csv);

#endif
