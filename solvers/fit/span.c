#include "span.h"

enum { MOST_ODD_ROWS = 3, LEAST_ROWS_AFTER_A_CUT = 8, LEAST_ROWS_AT_REST = 3 };

static int stays_put(const fit_log *log, size_t row) {
    for (int i = 0; i < FIT_AXES; i++)
        if (log->channel[i] && log->channel[i][row + 1] != log->channel[i][row])
            return 0;
    return 1;
}

/* A body that starts from rest, or a log of very short steps, also repeats its first row. It was
 * waiting only if it then moves by more than the rounding could hide. */
fit_span drag_fit_moving_rows(const fit_log *log) {
    fit_span span = {0, log->count, 1, 0};
    while (span.first + 1 < span.end && stays_put(log, span.first))
        span.first++;
    int jumps = span.first + 1 == span.end;
    for (int i = 0; i < FIT_AXES && !jumps; i++)
        jumps = log->channel[i] && fabs(log->channel[i][span.first + 1] - log->channel[i][0]) >
                                       1.5 * sqrt(12) * log->rounding[i];
    span.first = jumps ? span.first : 0;
    size_t end = span.end;
    while (end > span.first + 1 && stays_put(log, end - 2))
        end--;
    if (span.end - end >= LEAST_ROWS_AT_REST + log->count / 128)
        span.end = end;
    return span;
}

static int rows_fit(const fit_log *log, size_t first, size_t end, fit_flight *flight) {
    fit_span span = {first, end, 1, 0};
    drag_fit_flight(log, span, FIT_ANY_VERTICAL, 0, flight);
    return drag_fit_is_close(log, flight);
}

/* The earliest start from which the rows up to `end` fit. */
static int some_start_fits(const fit_log *log, size_t launch, size_t end, fit_flight *flight) {
    for (size_t odd = 0; odd <= MOST_ODD_ROWS; odd++)
        if ((odd == 0 || launch + odd + LEAST_ROWS_AFTER_A_CUT <= end) &&
            rows_fit(log, launch + odd, end, flight))
            return 1;
    return 0;
}

/* A smooth misfit that has only just grown past the tolerance goes on growing like a polynomial of
 * low degree. A blow takes the body away much faster. */
static int leaves_abruptly(const fit_log *log, const fit_flight *flight) {
    fit_span after = {flight->span.end, log->count, 1, 0};
    FIT_EACH_ROW(row, after) {
        double share = fit_ticks_into(log, flight->span, row) / flight->ticks;
        double square = share * share, growth = square * square * square * square;
        if (share > 1.25 && row > after.first)
            break;
        for (int i = 0; i < FIT_CHANNELS; i++)
            if (log->channel[i] &&
                fabs(log->channel[i][row] -
                     drag_fit_value(flight->channel[i].term, flight->rate, share)) >
                    2 * growth * drag_fit_reach(flight, i))
                return 1;
    }
    return 0;
}

int drag_fit_free_flight(const fit_log *log, fit_span moving, fit_flight *flight, size_t *end) {
    *end = moving.end;
    if (some_start_fits(log, moving.first, moving.end, flight))
        return 1;
    size_t good = moving.first + LEAST_ROWS_AFTER_A_CUT - 1, bad = moving.end;
    while (good + 1 < bad) {
        size_t middle = good + (bad - good) / 2;
        *(some_start_fits(log, moving.first, middle, flight) ? &good : &bad) = middle;
    }
    if (good < moving.first + LEAST_ROWS_AFTER_A_CUT || good >= moving.end ||
        !some_start_fits(log, moving.first, good, flight) || !leaves_abruptly(log, flight))
        return 0;
    /* A soft landing has bent the last rows already, by less than their noise. */
    *end = good;
    size_t first = flight->span.first, kept = good - (good - first) / 16;
    if (!some_start_fits(log, moving.first, kept, flight))
        rows_fit(log, first, kept, flight);
    return 1;
}
