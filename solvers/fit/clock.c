#include "clock.h"

#include <float.h>

const double drag_usual_rates[FIT_USUAL_RATES] = {1,  10, 20,  24,  25,  30,  40,  50,  60,  64,
                                                  72, 90, 100, 120, 128, 144, 200, 240, 500, 1000};

double drag_fit_round_step(double step, int kind) {
    double usual = 1;
    for (int i = 0; i < FIT_USUAL_RATES; i++)
        if (fabs(1 / drag_usual_rates[i] - step) < fabs(usual - step))
            usual = 1 / drag_usual_rates[i];
    const double kinds[FIT_ROUND_STEP_KINDS] = {usual, greater(floor(step * 1000 + 0.5), 1) / 1000,
                                                1 / greater(floor(1 / step + 0.5), 1),
                                                fit_to_digits(step, 3)};
    return kinds[kind];
}

/* What adding `tick` to a clock held in a float gains or loses, at `time`. */
static double slip_in_float(double time, double tick) {
    float before = (float)time, after = before + (float)tick;
    return (double)after - (double)before - tick;
}

/* Whether so many ticks lead from the first time to the last, in double or summed in float. */
static int ticks_add_up(double first, double last, double ticks, double tick, double place) {
    double early = slip_in_float(first, tick), late = slip_in_float(last, tick);
    double ulp = (double)FLT_EPSILON * greater(fabs(first), fabs(last));
    double allowed = place + ulp * (fabs(first) < fabs(last) / 2 ? 1 + ticks / 4 : 1);
    double off = last - first - ticks * tick;
    return fabs(off) <= allowed || (off >= ticks * lesser(early, late) - allowed &&
                                    off <= ticks * greater(early, late) + allowed);
}

/* The round step that so many ticks can have had, or else their mean. */
static double measured_step(double first, double last, double ticks, double place) {
    double mean = (last - first) / ticks;
    for (int kind = 0; kind < FIT_ROUND_STEP_KINDS && mean > 0; kind++)
        if (ticks_add_up(first, last, ticks, drag_fit_round_step(mean, kind), place))
            return drag_fit_round_step(mean, kind);
    return mean;
}

static int times_lie_on(const fit_log *log, fit_clock clock, double place) {
    double last = greater(fabs(log->stamp[0]), fabs(log->stamp[log->count - 1]));
    double ticks_in_all = (log->stamp[log->count - 1] - log->stamp[0]) / clock.tick;
    double summed_in_float = (double)FLT_EPSILON * last * (1 + ticks_in_all / 4);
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

/* Sets the clock if every time lies on a whole tick, given a place for the first within its
 * rounding. */
static int try_tick(fit_log *log, double tick, double seconds, double place) {
    static const double shifts[] = {0, -0.25, 0.25, -0.5, 0.5};
    for (size_t i = 0; i < sizeof shifts / sizeof *shifts; i++) {
        fit_clock clock = {log->stamp[0] + shifts[i] * lesser(place, tick), tick};
        if (times_lie_on(log, clock, place)) {
            log->clock = clock;
            log->tick_seconds = seconds;
            return 1;
        }
    }
    return 0;
}

/* Counted from row to row, so that a tick which is a little off does not lose count. */
static double ticks_in_log(const fit_log *log, double tick) {
    double ticks = 0;
    for (size_t row = 1; row < log->count; row++)
        ticks += greater(floor((log->stamp[row] - log->stamp[row - 1]) / tick + 0.5), 1);
    return ticks;
}

/* The longest tick that the times lie on. A round one goes before a measured one of its length. */
static void find_tick(fit_log *log, double place) {
    double first = log->stamp[0], last = log->stamp[log->count - 1], least = last - first;
    double mean = (last - first) / (double)(log->count - 1);
    for (size_t row = 1; row < log->count; row++)
        least = lesser(least, log->stamp[row] - log->stamp[row - 1]);
    const double counts[] = {(double)(log->count - 1), ticks_in_log(log, least + place / 2),
                             ticks_in_log(log, least)};
    for (int i = 0; i < FIT_USUAL_RATES; i++) {
        double rate = drag_usual_rates[i];
        const double ticks[] = {floor(mean * rate + 0.5) / rate, floor(least * rate + 0.5) / rate,
                                1 / rate};
        for (int j = 0; j < 3; j++)
            if (ticks[j] > 1.02 * log->clock.tick &&
                ticks_add_up(first, last, floor((last - first) / ticks[j] + 0.5), ticks[j], place))
                try_tick(log, ticks[j], ticks[j], place);
    }
    for (int i = 0; i < 3; i++) {
        double tick = (last - first) / counts[i];
        double seconds = measured_step(first, last, counts[i], place);
        if (tick > 1.02 * log->clock.tick && !try_tick(log, seconds, seconds, place))
            try_tick(log, tick, seconds, place);
    }
}

/* A clock that is summed in float runs fast or slow. */
static int follow_step(fit_log *log, double dt, double place) {
    double first = log->stamp[0], last = log->stamp[log->count - 1], ticks = ticks_in_log(log, dt);
    return try_tick(log, dt, dt, place) || (ticks_add_up(first, last, ticks, dt, place) &&
                                            try_tick(log, (last - first) / ticks, dt, place));
}

drag_fit_outcome drag_fit_set_clock(const drag_flight_log *given, double place, double dt,
                                    fit_log *log) {
    size_t last = given->count - 1;
    log->stamp = given->step ? given->step : given->time;
    log->clock.origin = log->stamp[0];
    log->counts_steps = given->step || !isnan(dt);
    log->tick_seconds = 1;
    if (given->step) {
        log->clock.tick = 1;
        log->tick_seconds = isnan(dt) && given->time
                                ? measured_step(given->time[0], given->time[last],
                                                given->step[last] - given->step[0], place)
                                : dt;
        return log->tick_seconds <= 0 ? DRAG_FIT_INVALID : DRAG_FIT_FOUND;
    }
    if (!isnan(dt))
        return follow_step(log, dt, place) ? DRAG_FIT_FOUND : DRAG_FIT_BETWEEN_STEPS;
    find_tick(log, place);
    return DRAG_FIT_FOUND;
}
