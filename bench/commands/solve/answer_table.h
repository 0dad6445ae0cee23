/* What `solve` prints: a row for each answer, with all that it takes to get that answer again. */
#ifndef BENCH_COMMANDS_SOLVE_ANSWER_TABLE_H
#define BENCH_COMMANDS_SOLVE_ANSWER_TABLE_H

#include "bench/requests/solve.h"

typedef struct answer_table answer_table;

/* `varied` are the inputs and settings that may differ between rows, and so are shown to people. */
[[nodiscard]] answer_table *answer_table_new(const solve_request *asked, input_set varied,
                                             FILE *out);

/* Comes before each run of rows. `assumed` is from shot_file_assumed. */
void answer_table_set_task(answer_table *self, const task *posed, input_set assumed);

void answer_table_add(answer_table *self, const solver *by, const point *given,
                      const answer *found);

/* Writes the last rows and the notes below them, and frees it. */
void answer_table_close(answer_table *self);

#endif
