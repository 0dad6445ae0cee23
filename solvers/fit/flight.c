#include "flight.h"

#include <float.h>

/* Fewer rows cannot tell noise from a kink, so they are held to the log's rounding. */
enum { ROWS_THAT_SHOW_NOISE = 24, FIT_MAX_ROUNDS = 60 };

double drag_fit_value(const double term[3], double rate, double share) {
    drag_decay now = drag_decay_at(rate, share);
    return term[0] + term[1] * now.coast + term[2] * now.sink;
}

static void project_rows(const fit_log *log, fit_flight *flight) {
    squares_start(&flight->squares, FIT_TERMS, FIT_CHANNELS);
    flight->rows = 0;
    FIT_EACH_ROW(row, flight->span) {
        double u = fit_ticks_into(log, flight->span, row) / flight->ticks, x = flight->rate * u;
        drag_decay now = drag_decay_at(flight->rate, u);
        double slope = x < 1e-3 ? -u * u * u / 6 * (1 - x / 2 + 0.15 * x * x)
                                : (u * now.coast - 2 * now.sink) / flight->rate;
        double line[SQUARES_MAX_COLUMNS] = {1, now.coast, now.sink, slope};
        for (int i = 0; i < FIT_CHANNELS; i++)
            if (log->channel[i])
                line[FIT_TERMS + i] = log->channel[i][row] - log->channel[i][flight->span.first];
        squares_add(&flight->squares, line);
        flight->rows++;
    }
}

/* Solves for the terms at the present rate, and returns the Gauss-Newton step in that. */
static double solve_terms(const fit_log *log, int vertical, fit_flight *flight) {
    double pull = 0, stiffness = 0;
    for (int i = 0; i < FIT_CHANNELS; i++) {
        fit_channel *channel = &flight->channel[i];
        int used = i < FIT_AXES && (vertical == FIT_ANY_VERTICAL || vertical == i) ? 3 : 2;
        channel->term[2] = 0;
        squares_solve(&flight->squares, i, used, channel->term);
        if (!log->channel[i])
            continue;
        channel->term[0] += log->channel[i][flight->span.first];
        const double *term = channel->term;
        const double change[FIT_TERMS] = {0, 0, -term[1], term[2] - flight->rate * term[1]};
        double weight = 1 / (channel->noise * channel->noise);
        for (int row = used; row < FIT_TERMS; row++) {
            double slope = fit_project(flight, row, change);
            pull += weight * slope * flight->squares.triangle[row][FIT_TERMS + i];
            stiffness += weight * slope * slope;
        }
    }
    flight->rate_error = 1 / sqrt(stiffness);
    return stiffness > 0 ? pull / stiffness : 0;
}

/* Second differences leave the noise, since whatever the flight misses is smooth. */
static void measure_residual(const fit_log *log, fit_flight *flight) {
    double sum[FIT_CHANNELS] = {0}, bends[FIT_CHANNELS] = {0}, before[FIT_CHANNELS][2] = {{0}};
    int seen = 0;
    FIT_EACH_ROW(row, flight->span) {
        drag_decay now =
            drag_decay_at(flight->rate, fit_ticks_into(log, flight->span, row) / flight->ticks);
        for (int i = 0; i < FIT_CHANNELS; i++) {
            fit_channel *channel = &flight->channel[i];
            if (!log->channel[i])
                continue;
            double off = log->channel[i][row] - channel->term[0] -
                         (channel->term[1] * now.coast + channel->term[2] * now.sink);
            double bend = seen < 2 ? 0 : off - 2 * before[i][0] + before[i][1];
            sum[i] += off * off;
            bends[i] += bend * bend;
            if (fabs(off) > channel->worst) {
                channel->worst = fabs(off);
                channel->worst_row = row;
            }
            channel->repeats += seen && log->channel[i][row] == log->channel[i][row - 1];
            before[i][1] = before[i][0];
            before[i][0] = off;
        }
        seen += seen < 2;
    }
    for (int i = 0; i < FIT_CHANNELS; i++) {
        fit_channel *channel = &flight->channel[i];
        double shown =
            flight->rows < (int)ROWS_THAT_SHOW_NOISE ? 0 : sqrt(bends[i] / (6 * flight->rows));
        channel->rms = sqrt(sum[i] / flight->rows);
        channel->noise = greater(shown, log->rounding[i]);
        if (flight->rows < (int)ROWS_THAT_SHOW_NOISE)
            channel->noise = greater(channel->noise, channel->ulp / 2);
        if (!channel->holds_floats)
            channel->ulp = lesser(channel->ulp, 8 * channel->noise);
    }
}

static void measure_sizes(const fit_log *log, fit_flight *flight) {
    fit_span thin = flight->span;
    thin.thin = 1;
    for (int i = 0; i < FIT_CHANNELS; i++) {
        if (!log->channel[i])
            continue;
        double low = log->channel[i][thin.first], high = low;
        flight->channel[i].holds_floats = 1;
        FIT_EACH_ROW(row, thin) {
            double off = log->channel[i][row] - (double)(float)log->channel[i][row];
            flight->channel[i].holds_floats &= fabs(off) <= 2 * log->rounding[i];
            low = lesser(low, log->channel[i][row]);
            high = greater(high, log->channel[i][row]);
        }
        int exponent;
        frexp(greater(-low, high), &exponent);
        flight->channel[i].ulp = ldexp(1, exponent - FLT_MANT_DIG);
        flight->channel[i].noise = greater(log->rounding[i], flight->channel[i].ulp);
        flight->travel = i < FIT_AXES ? greater(flight->travel, high - low) : flight->travel;
    }
}

static void fit_rows(const fit_log *log, fit_span span, int vertical, double rate,
                     fit_flight *flight) {
    memset(flight, 0, sizeof *flight);
    flight->span = span;
    flight->ticks = fit_ticks_into(log, span, span.end - 1);
    flight->rate = rate;
    measure_sizes(log, flight);
    for (int round = 0;; round++) {
        project_rows(log, flight);
        double step = solve_terms(log, vertical, flight);
        double next = lesser(flight->rate + step, 4 * flight->rate + 4);
        next = greater(next, flight->rate > 1 ? flight->rate / 4 : 0);
        /* A straight line fits every rate, so noise alone may not move the rate off 0. */
        int is_noise = flight->rate == 0 && fabs(step) < 3 * flight->rate_error && step > 0.01;
        double enough = greater(1e-14, lesser(1e-10, flight->rate_error / 100));
        if (is_noise || fabs(next - flight->rate) <= enough * (1 + next) || round == FIT_MAX_ROUNDS)
            break;
        flight->rate = next;
    }
    measure_residual(log, flight);
    flight->rate_wanted = flight->rate + solve_terms(log, vertical, flight);
}

/* A row that is far out beside the rest of its channel, or 0. At an end it is an odd first step or
 * a bounce. */
static size_t glitch_in(const fit_log *log, const fit_flight *flight) {
    for (int i = 0; i < FIT_CHANNELS && flight->rows >= (int)ROWS_THAT_SHOW_NOISE; i++) {
        const fit_channel *channel = &flight->channel[i];
        double square = channel->worst * channel->worst;
        double rest = channel->rms * channel->rms - square / flight->rows;
        if (square > 50 * rest &&
            channel->worst > 7 * greater(log->rounding[i], channel->ulp / 8) &&
            channel->worst_row > flight->span.first && channel->worst_row + 1 < flight->span.end)
            return channel->worst_row;
    }
    return 0;
}

void drag_fit_flight(const fit_log *log, fit_span span, int vertical, double rate,
                     fit_flight *flight) {
    fit_rows(log, span, vertical, rate, flight);
    if (span.glitch)
        return;
    span.glitch = glitch_in(log, flight);
    if (span.glitch)
        fit_rows(log, span, vertical, rate, flight);
}

/* Rounding to float at each step walks at random, or one way where the steps are alike. No engine
 * is let off by more than this share of the flight. */
static double engine_drift(const fit_flight *flight, int channel) {
    double steps = greater(flight->ticks, flight->rows);
    double drift = flight->channel[channel].ulp * (sqrt(steps) / 2 + steps / 16);
    return channel < FIT_AXES ? lesser(drift, 3e-4 * flight->travel) : drift;
}

double drag_fit_reach(const fit_flight *flight, int channel) {
    return 6 * flight->channel[channel].noise + 3 * engine_drift(flight, channel);
}

int drag_fit_is_close(const fit_log *log, const fit_flight *flight) {
    for (int i = 0; i < FIT_CHANNELS; i++) {
        const fit_channel *channel = &flight->channel[i];
        double allowed = channel->noise * (1.25 + 2 / sqrt(flight->rows)) + engine_drift(flight, i);
        if (log->channel[i] &&
            !(channel->rms <= allowed && channel->worst <= drag_fit_reach(flight, i)))
            return 0;
    }
    return 1;
}

int drag_fit_scatters(const fit_log *log, const fit_flight *flight) {
    for (int i = 0; i < FIT_AXES; i++)
        if (flight->channel[i].noise > 2 * greater(log->rounding[i], 2 * flight->channel[i].ulp))
            return 1;
    return 0;
}

double drag_fit_residual(const fit_log *log, const fit_flight *flight) {
    double sum = 0, axes = 0;
    for (int i = 0; i < FIT_AXES; i++) {
        sum += flight->channel[i].rms * flight->channel[i].rms;
        axes += log->channel[i] != NULL;
    }
    return sqrt(sum / axes);
}
