/* Where a piece of the user's text came from, so that a message can point at it. */
#ifndef BENCH_IO_ORIGIN_H
#define BENCH_IO_ORIGIN_H

#include <glib.h>

#include "reports/fail.h"

typedef struct origin {
    const char *file; /* nullptr: the command line */
    long line;        /* 0: the file as a whole */
} origin;

#define COMMAND_LINE ((origin){nullptr, 0})

/* Like stop, with "FILE, line N: " in front. */
[[noreturn]] void stop_at(origin where, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Stops with the objection, unless it is nullptr. */
static inline void stop_on(const char *objection, origin where) {
    if (objection)
        stop_at(where, "%s", objection);
}

#endif
