/* Times C callbacks with Google Benchmark, their repetitions interleaved in a random order. */
#ifndef BENCH_SCORING_TIMING_STOPWATCH_H
#define BENCH_SCORING_TIMING_STOPWATCH_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Processor time for one item, over the repetitions. */
typedef struct duration {
    double median_ns, least_ns, most_ns;
    double spread; /* the interquartile range as a share of the median */
} duration;

typedef struct timed_job {
    const char *name;
    void (*run)(void *context); /* called over and over; a microsecond or more of work is best */
    void *context;
    double items; /* in one call */
    duration result;
    /* In place of `run`, for a job that times itself: the seconds that so many calls took. */
    double (*measure)(void *context, size_t calls);
} timed_job;

/* Fills in each job's result. A repetition lasts at least `seconds`, and at least one call. */
void stopwatch_run(timed_job *jobs, size_t count, int repetitions, double seconds);

#ifdef __cplusplus
}
#endif

#endif
