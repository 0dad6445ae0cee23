/* A logged flight, read from CSV. */
#ifndef BENCH_COMMANDS_FIT_FLIGHT_LOG_H
#define BENCH_COMMANDS_FIT_FLIGHT_LOG_H

#include "bench/io/origin.h"
#include "solvers/drag_fit.h"

typedef enum log_column {
    LOG_STEP,
    LOG_TIME,
    LOG_X,
    LOG_VX = LOG_X + 3,
    LOG_COLUMNS = LOG_VX + 3
} log_column;

typedef struct flight_log {
    drag_flight_log rows;
    const char *file, *clock_name; /* interned; the heading of the steps, or else of the times */
    GArray *column[LOG_COLUMNS];   /* of double; nullptr where the log has none */
    GArray *lines;                 /* of long */
} flight_log;

/* Stops on anything that drag_fit would call invalid, and names the line. */
[[nodiscard]] flight_log flight_log_read(const char *path);
void flight_log_clear(flight_log *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(flight_log, flight_log_clear)

/* The step of a row, or else its time. */
double flight_log_stamp(const flight_log *self, size_t row);

/* "frame 12 (line 14)", interned. */
const char *flight_log_place(const flight_log *self, size_t row);

#endif
