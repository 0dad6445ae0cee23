#include "log.h"

#include <float.h>
#include <string.h>

#include "clock.h"

/* Beyond this size the squares of a few sums could overflow. */
#define FIT_GREATEST_SIZE 1e30

/* As a share of the flight. Finer digits would show the fit's own rounding as a force. */
#define FIT_FINEST_PLACE 1e-9

static size_t first_bad_row(const double *column, size_t count, int must_rise, int must_be_whole) {
    for (size_t row = 0; column && row < count; row++)
        if (!(fabs(column[row]) <= FIT_GREATEST_SIZE) ||
            (must_rise && row > 0 && !(column[row] > column[row - 1])) ||
            (must_be_whole && column[row] != floor(column[row])))
            return row;
    return count;
}

/* From 0, or else from the first row. */
static double largest_in(const double *const *columns, int column_count, size_t count,
                         int is_change) {
    double largest = 0;
    for (int i = 0; i < column_count; i++)
        for (size_t row = 0; columns[i] && row < count; row++)
            largest = greater(fabs(columns[i][row] - (is_change ? columns[i][0] : 0)), largest);
    return largest;
}

/* The last decimal place that the columns use. Only their largest numbers count, since a log
 * printed to so many significant digits is coarsest there. */
static double last_place_of(const double *const *columns, int column_count, size_t count) {
    double largest = largest_in(columns, column_count, count, 0), decade = 1, per_unit = 1;
    while (decade * 10 <= largest)
        decade *= 10;
    while (decade > largest && decade > 1 / FIT_GREATEST_SIZE)
        decade /= 10;
    for (int i = 0; i < column_count; i++)
        for (size_t row = 0; columns[i] && row < count; row++)
            while (fabs(columns[i][row]) >= decade) {
                double scaled = columns[i][row] * per_unit;
                if (fabs(scaled - floor(scaled + 0.5)) <= 4 * DBL_EPSILON * fabs(scaled))
                    break;
                per_unit *= 10;
            }
    return greater(1 / per_unit, 16 * DBL_EPSILON * largest);
}

double drag_fit_last_place(const double *values, size_t count) {
    return last_place_of(&values, 1, count);
}

drag_fit_outcome drag_fit_read_log(const drag_flight_log *given, double dt, fit_log *log,
                                   size_t *fault) {
    size_t count = given->count;
    memset(log, 0, sizeof *log);
    log->count = count;
    *fault = first_bad_row(given->step, count, 1, 1);
    *fault = first_bad_row(given->time, *fault, !given->step, 0);
    for (int i = 0; i < FIT_CHANNELS; i++) {
        log->channel[i] = i < FIT_AXES ? given->position[i] : given->velocity[i - FIT_AXES];
        *fault = first_bad_row(log->channel[i], *fault, 0, 0);
    }
    if (count < DRAG_FIT_MIN_ROWS)
        return DRAG_FIT_TOO_FEW_ROWS;
    if (*fault < count || !(given->step || given->time) ||
        !(log->channel[0] || log->channel[1] || log->channel[2]))
        return DRAG_FIT_INVALID;
    for (int group = 0; group < FIT_CHANNELS; group += FIT_AXES) {
        double place =
            greater(last_place_of(&log->channel[group], FIT_AXES, count),
                    FIT_FINEST_PLACE * largest_in(&log->channel[group], FIT_AXES, count, 1));
        for (int axis = 0; axis < FIT_AXES; axis++)
            log->rounding[group + axis] = place / sqrt(12);
    }
    return drag_fit_set_clock(given, drag_fit_last_place(given->time, count), dt, log);
}
