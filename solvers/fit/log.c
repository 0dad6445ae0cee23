#include "log.h"

#include <float.h>
#include <string.h>

const double drag_usual_rates[FIT_USUAL_RATES] = {1,  10, 20,  24,  25,  30,  40,  50,  60,  64,
                                                  72, 90, 100, 120, 128, 144, 200, 240, 500, 1000};

/* Beyond this size the squares of a few sums could overflow. */
#define FIT_GREATEST_SIZE 1e30

static size_t first_bad_row(const double *column, size_t count, int must_rise, int must_be_whole) {
    for (size_t row = 0; column && row < count; row++)
        if (!(fabs(column[row]) <= FIT_GREATEST_SIZE) ||
            (must_rise && row > 0 && !(column[row] > column[row - 1])) ||
            (must_be_whole && column[row] != floor(column[row])))
            return row;
    return count;
}

static double largest_in(const double *const *columns, int column_count, size_t count) {
    double largest = 0;
    for (int i = 0; i < column_count; i++)
        for (size_t row = 0; columns[i] && row < count; row++)
            largest = fabs(columns[i][row]) > largest ? fabs(columns[i][row]) : largest;
    return largest;
}

/* The last decimal place that the columns use. Only their largest numbers count, since a log
 * printed to so many significant digits is coarsest there. */
static double last_place_of(const double *const *columns, int column_count, size_t count) {
    double largest = largest_in(columns, column_count, count), decade = 1, per_unit = 1;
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

/* Whether every time lies on a whole tick, given a place for the first within its rounding. */
static int times_lie_on(const fit_log *log, fit_clock clock, double place) {
    double last = greater(fabs(log->stamp[0]), fabs(log->stamp[log->count - 1]));
    double summed_in_float = (double)FLT_EPSILON * last * (1 + (double)log->count / 4);
    double allowed = lesser(0.625 * place + summed_in_float, 0.4 * clock.tick), before = -1;
    for (size_t row = 0; row < log->count; row++) {
        double ticks = fit_ticks(clock, log->stamp[row]);
        if (!(ticks > before &&
              fabs(log->stamp[row] - clock.origin - ticks * clock.tick) <= allowed))
            return 0;
        before = ticks;
    }
    return 1;
}

/* Sets the clock if the times allow that tick. */
static int try_tick(fit_log *log, double tick, double place) {
    static const double shifts[] = {0, -0.25, 0.25, -0.5, 0.5};
    for (size_t i = 0; i < sizeof shifts / sizeof *shifts; i++) {
        fit_clock clock = {log->stamp[0] + shifts[i] * lesser(place, tick), tick};
        if (times_lie_on(log, clock, place)) {
            log->clock = clock;
            log->tick_seconds = tick;
            return 1;
        }
    }
    return 0;
}

/* The longest tick that the times lie on. A usual one goes before a measured one of its length. */
static void find_tick(fit_log *log, double place) {
    double whole = log->stamp[log->count - 1] - log->stamp[0], least = whole;
    double mean = whole / (double)(log->count - 1);
    for (size_t row = 1; row < log->count; row++)
        least = lesser(least, log->stamp[row] - log->stamp[row - 1]);
    for (int i = 0; i < FIT_USUAL_RATES + 2; i++) {
        double rate = i < FIT_USUAL_RATES ? drag_usual_rates[i] : 0;
        const double ticks[] = {rate > 0 ? floor(mean * rate + 0.5) / rate : mean,
                                rate > 0 ? floor(least * rate + 0.5) / rate
                                         : whole / floor(whole / least + 0.5),
                                rate > 0 ? 1 / rate : 0};
        for (int j = 0; j < 3; j++)
            if (ticks[j] > 1.02 * log->clock.tick)
                try_tick(log, ticks[j], place);
    }
}

/* From a log that has both steps and times. */
static double measured_step(const drag_flight_log *given, double place) {
    size_t last = given->count - 1;
    double steps = given->step[last] - given->step[0], time = given->time[last] - given->time[0];
    double allowed = place + (double)FLT_EPSILON * fabs(given->time[last]) * (1 + steps / 4);
    double best = time / steps;
    for (int i = 0; i < FIT_USUAL_RATES; i++) {
        double off = fabs(steps / drag_usual_rates[i] - time);
        if (off <= allowed) {
            allowed = off;
            best = 1 / drag_usual_rates[i];
        }
    }
    return best;
}

static drag_fit_outcome set_clock(const drag_flight_log *given, double dt, fit_log *log) {
    double place = given->time ? last_place_of(&given->time, 1, given->count) : 0;
    log->stamp = given->step ? given->step : given->time;
    log->clock.origin = log->stamp[0];
    log->counts_steps = given->step || !isnan(dt);
    log->tick_seconds = 1;
    if (given->step) {
        log->clock.tick = 1;
        log->tick_seconds = isnan(dt) && given->time ? measured_step(given, place) : dt;
        return log->tick_seconds <= 0 ? DRAG_FIT_INVALID : DRAG_FIT_FOUND;
    }
    if (!isnan(dt))
        return try_tick(log, dt, place) ? DRAG_FIT_FOUND : DRAG_FIT_BETWEEN_STEPS;
    find_tick(log, place);
    return DRAG_FIT_FOUND;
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
        double place = last_place_of(&log->channel[group], FIT_AXES, count);
        for (int axis = 0; axis < FIT_AXES; axis++)
            log->rounding[group + axis] = place / sqrt(12);
    }
    return set_clock(given, dt, log);
}
