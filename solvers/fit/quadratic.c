/* Method: integrated twice, the motion is p = p0 + v0*t + g*t^2/2 - k*I(p) - q*I(I(|v|*v)), where I
 *         integrates over time. The log gives both integrals, which leaves it linear in the rest.
 *         Friction has v/|v| in place of |v|*v. */
#include "quadratic.h"

#include "least_squares.h"

/* The unknowns, after the start and the velocity along each axis. */
enum { BY_GRAVITY = 2 * FIT_AXES, BY_LINEAR_DRAG, BY_QUADRATIC_DRAG, QUADRATIC_UNKNOWNS };

static double residual_under(const fit_log *log, fit_span span, int vertical, int is_friction) {
    double place[FIT_AXES] = {0}, swept[FIT_AXES] = {0}, lost[FIT_AXES] = {0}, lag[FIT_AXES] = {0};
    double ticks = fit_ticks_into(log, span, span.end - 1), before = 0, equations = 0;
    least_squares squares;
    squares_start(&squares, QUADRATIC_UNKNOWNS, 1);
    FIT_EACH_ROW(row, span) {
        double time = fit_ticks_into(log, span, row) / ticks, gap = time - before;
        double move[FIT_AXES] = {0}, length = 0;
        for (int i = 0; i < FIT_AXES; i++) {
            if (log->channel[i])
                move[i] = log->channel[i][row] - log->channel[i][span.first] - place[i];
            length += move[i] * move[i];
        }
        for (int i = 0; i < FIT_AXES; i++) {
            if (!log->channel[i])
                continue;
            double braking = length > 0 && gap > 0
                                 ? (is_friction ? gap / sqrt(length) : sqrt(length) / gap) * move[i]
                                 : 0;
            swept[i] += gap * (place[i] + move[i] / 2);
            lag[i] += gap * (lost[i] + braking / 2);
            lost[i] += braking;
            place[i] += move[i];
            double line[SQUARES_MAX_COLUMNS] = {0};
            line[i] = 1;
            line[FIT_AXES + i] = time;
            line[BY_GRAVITY] = i == vertical ? time * time : 0;
            line[BY_LINEAR_DRAG] = -swept[i];
            line[BY_QUADRATIC_DRAG] = -lag[i];
            line[QUADRATIC_UNKNOWNS] = place[i];
            squares_add(&squares, line);
            equations++;
        }
        before = time;
    }
    double best[QUADRATIC_UNKNOWNS];
    squares_solve(&squares, 0, QUADRATIC_UNKNOWNS, best);
    return best[BY_QUADRATIC_DRAG] > 0 && equations > 2 * QUADRATIC_UNKNOWNS
               ? sqrt(squares.rest[QUADRATIC_UNKNOWNS] / equations)
               : (double)INFINITY;
}

double drag_fit_quadratic_residual(const fit_log *log, fit_span span, int vertical) {
    return residual_under(log, span, vertical, 0);
}

int drag_fit_looks_quadratic(const fit_log *log, const fit_flight *flight, int vertical,
                             double least, double factor) {
    double linear = drag_fit_residual(log, flight), rounding = log->rounding[0];
    double quadratic = drag_fit_quadratic_residual(log, flight->span, vertical);
    double floor_square = 1.1 * rounding * rounding;
    return flight->rate > FIT_RATE_OF_ROUNDING && linear > least * rounding &&
           factor * factor * (quadratic * quadratic - floor_square) <
               linear * linear - floor_square;
}

drag_fit_outcome drag_fit_hidden_force(const fit_log *log, const fit_flight *whole, int vertical) {
    fit_flight flight;
    fit_span span = whole->span;
    span.thin = 1;
    int is_tilted = whole->channel[(vertical + 1) % FIT_AXES].term[2] != 0 ||
                    whole->channel[(vertical + 2) % FIT_AXES].term[2] != 0;
    drag_fit_flight(log, span, is_tilted ? FIT_ANY_VERTICAL : vertical, whole->rate, &flight);
    double linear = drag_fit_residual(log, &flight), ulp = 0;
    double quadratic = residual_under(log, flight.span, vertical, 0);
    double least = lesser(quadratic, residual_under(log, flight.span, vertical, 1));
    for (int axis = 0; axis < FIT_AXES; axis++)
        ulp = greater(ulp, flight.channel[axis].ulp);
    double harmless = 3e-7 * flight.travel, steps = greater(whole->ticks, whole->rows);
    double by_chance = 7 * linear * linear / flight.rows +
                       ulp * ulp * steps * (1 + steps / 100) / 16 + harmless * harmless;
    if (!(flight.rate > FIT_RATE_OF_ROUNDING && linear * linear - least * least > by_chance))
        return DRAG_FIT_FOUND;
    return least == quadratic ? DRAG_FIT_QUADRATIC : DRAG_FIT_NOT_LINEAR;
}

static double speed_over(const fit_log *log, size_t from, size_t to) {
    double square = 0;
    for (int i = 0; i < FIT_AXES; i++) {
        double move = log->channel[i] ? log->channel[i][to] - log->channel[i][from] : 0;
        square += move * move;
    }
    return sqrt(square) /
           (fit_ticks(log->clock, log->stamp[to]) - fit_ticks(log->clock, log->stamp[from]));
}

int drag_fit_holds_top_speed(const fit_log *log, fit_span span) {
    size_t stride = (span.end - span.first) / 32 + 2;
    double top = 0;
    int at_top = 0;
    for (size_t row = span.first; row + stride < span.end; row += stride)
        top = greater(top, speed_over(log, row, row + stride));
    for (size_t row = span.first; row + stride < span.end; row += stride)
        at_top += speed_over(log, row, row + stride) > 0.9995 * top;
    return at_top >= 3;
}
