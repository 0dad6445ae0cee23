/* The user's own shots: the rows of --input, with options filling in what they leave out. */
#ifndef BENCH_REQUESTS_SHOT_FILE_H
#define BENCH_REQUESTS_SHOT_FILE_H

#include "bench/requests/series.h"
#include "bench/requests/setup.h"

typedef struct shot_file shot_file;

/* `asked` outlives it, and `taken` are the inputs to look for. With no `path` it holds one shot,
 * that of the options. */
[[nodiscard]] shot_file *shot_file_open(const setup_request *asked, const char *path,
                                        input_set taken);
void shot_file_close(shot_file *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(shot_file, shot_file_close)

/* Repeats each shot with every value of the series, in place of any column of that input. The one
 * added last changes fastest. */
void shot_file_repeat(shot_file *self, const series *over);

/* The inputs and settings that the file has; see vocabulary.h. */
input_set shot_file_columns(const shot_file *self);

/* Whether the columns and options hold all that the problem requires. */
bool shot_file_poses(const shot_file *self, const problem *posed);

/* Has the problem's inputs read from now on. */
void shot_file_want(shot_file *self, const problem *posed);

/* Reads up to `capacity` shots that share their settings, and returns how many; 0 at the end.
 * `posed` gets those settings, and the problem that was wanted last. The first call stops if an
 * input is missing, or if a column that is not read may stand for one. */
size_t shot_file_read(shot_file *self, point *given, size_t capacity, task *posed);

/* Of the shots just read: the columns whose cells are an earlier run's defaults; the last line. */
input_set shot_file_assumed(const shot_file *self);
origin shot_file_where(const shot_file *self);

#endif
