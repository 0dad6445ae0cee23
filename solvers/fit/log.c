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

/* From `origin`. Only numbers that have changed count, since a start is often round. */
static double largest_in(const double *column, size_t count, double origin) {
    double largest = 0;
    for (size_t row = 1; column && row < count; row++)
        if (column[row] != column[row - 1])
            largest = greater(fabs(column[row] - origin), largest);
    return largest;
}

static double decade_of(double size) {
    double decade = 1;
    while (decade * 10 <= size)
        decade *= 10;
    while (decade > size && decade > 1 / FIT_GREATEST_SIZE)
        decade /= 10;
    return decade;
}

/* A log printed to so many significant digits is coarsest in its largest numbers. */
double drag_fit_last_place(const double *values, size_t count) {
    double largest = largest_in(values, count, 0), decade = decade_of(largest), per_unit = 1;
    for (size_t row = 0; values && row < count; row++)
        while (fabs(values[row]) >= decade) {
            double scaled = values[row] * per_unit;
            if (fabs(scaled - floor(scaled + 0.5)) <= 4 * DBL_EPSILON * fabs(scaled))
                break;
            per_unit *= 10;
        }
    return greater(1 / per_unit, 16 * DBL_EPSILON * largest);
}

/* That of the axis with the most digits, since one may be round by chance. */
static double last_place_of_axes(const double *const *axes, size_t count) {
    double place = 0, most_units = 0, least = 0;
    for (int i = 0; i < FIT_AXES; i++) {
        if (!axes[i])
            continue;
        double own = drag_fit_last_place(axes[i], count);
        double units = decade_of(largest_in(axes[i], count, 0)) / own;
        if (units > 2 * most_units || (2 * units > most_units && own > place)) {
            place = own;
            most_units = units;
        }
        least = greater(least, FIT_FINEST_PLACE * largest_in(axes[i], count, axes[i][0]));
    }
    return greater(place, least);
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
        double place = last_place_of_axes(&log->channel[group], count);
        for (int axis = 0; axis < FIT_AXES; axis++)
            log->rounding[group + axis] = place / sqrt(12);
    }
    return drag_fit_set_clock(given, drag_fit_last_place(given->time, count), dt, log);
}
