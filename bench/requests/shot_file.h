/* The user's own shots: the rows of --input, with options filling in what they leave out. */
#ifndef BENCH_REQUESTS_SHOT_FILE_H
#define BENCH_REQUESTS_SHOT_FILE_H

#include "bench/io/csv.h"
#include "bench/requests/setup.h"

typedef struct shot_file shot_file;

/* `asked` outlives it, and `taken` are the columns to look for. With no `path` it holds one shot,
 * that of the options. */
shot_file *shot_file_open(const setup_request *asked, const char *path, input_set taken);

/* The same with up to 8 more columns, which the caller reads from shot_file_csv after each single
 * row. `extra` ends in nullptr, and its columns are numbered from SHOT_FILE_EXTRA. */
constexpr int SHOT_FILE_EXTRA = INPUT_COUNT;
shot_file *shot_file_open_with(const setup_request *asked, const char *path, input_set taken,
                               const char *const *extra);
csv_reader *shot_file_csv(const shot_file *self);

void shot_file_close(shot_file *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(shot_file, shot_file_close)

input_set shot_file_columns(const shot_file *self);

/* Whether the columns and options hold all that the problem requires. */
bool shot_file_poses(const shot_file *self, const problem *posed);

/* Has the problem's inputs read from now on. Stops if one is missing or misspelt. */
void shot_file_want(shot_file *self, const problem *posed);

/* Reads up to `capacity` rows that share a model, and returns how many; 0 at the end. A `model`
 * column counts unless --model is given. */
size_t shot_file_read(shot_file *self, point *given, size_t capacity, drag_model *model);

#endif
