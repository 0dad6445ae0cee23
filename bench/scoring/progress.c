#include "bench/scoring/progress.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

constexpr int MICROSECONDS_BETWEEN_LINES = 500000;

/* There is one terminal, so there is one of these. */
static struct {
    uint64_t total, done;
    gint64 started, shown;
} progress;

void progress_begin(uint64_t points) {
    progress.total = isatty(STDERR_FILENO) ? points : 0;
    progress.done = 0;
    progress.started = progress.shown = g_get_monotonic_time();
}

static void show(gint64 now) {
    double share = (double)MIN(progress.done, progress.total) / (double)progress.total;
    long left = (long)((double)(now - progress.started) / G_USEC_PER_SEC * (1 - share) / share);
    fprintf(stderr, CLEAR_LINE "%.0f%% of %" PRIu64 " points, %ld:%02ld:%02ld left", 100 * share,
            progress.total, left / 3600, left / 60 % 60, left % 60);
    progress.shown = now;
}

void progress_advance(uint64_t points) {
    if (progress.total == 0 || points == 0)
        return;
#pragma omp critical(progress)
    {
        progress.done += points;
        gint64 now = g_get_monotonic_time();
        if (now - progress.shown >= MICROSECONDS_BETWEEN_LINES)
            show(now);
    }
}

void progress_end(void) {
    if (progress.shown != progress.started)
        fputs(CLEAR_LINE, stderr);
    progress.total = 0;
}
