/* A line on standard error, if that is a terminal, with the share done and the time left. */
#ifndef BENCH_SCORING_PROGRESS_H
#define BENCH_SCORING_PROGRESS_H

#include <stdint.h>

/* Any thread may advance it, and sweep_run does. Outside begin and end that shows nothing. */
void progress_begin(uint64_t points);
void progress_advance(uint64_t points);
void progress_end(void);

#endif
