/* The answers at the corners of the box that lies within 4 ulps of a question. */
#include "reference/reference.h"

#include <math.h>

#include "reference/problems/arc.h"

constexpr int ULPS = 4;
constexpr int MOVABLE = 3 + DRAG_INPUTS;

static double moved(double value, drag_precision precision, bool upwards) {
    float limit = upwards ? INFINITY : -INFINITY;
    for (int i = 0; i < ULPS; i++)
        value = precision == DRAG_F32 ? (double)nextafterf((float)value, limit)
                                      : nextafter(value, (double)limit);
    return value;
}

/* A zero is exact in any type, so it stays; so does the dt of a model that has no steps. Returns
 * false for a corner that would only repeat another. */
static bool move_to_corner(reference_question *question, unsigned corner) {
    drag_settings *settings = &question->settings;
    double *inputs[MOVABLE] = {&question->input[0], &question->input[1], &question->input[2],
                               &settings->gravity,  &settings->drag,     &settings->dt};
    for (int i = 0; i < MOVABLE; i++) {
        bool upwards = corner >> i & 1;
        bool stays =
            *inputs[i] == 0 || (inputs[i] == &settings->dt && settings->model == DRAG_CONTINUOUS);
        if (stays && upwards)
            return false;
        if (!stays)
            *inputs[i] = moved(*inputs[i], question->precision, upwards);
    }
    return true;
}

static void include(reference_span *span, const reference_answer *answer) {
    for (int i = 0; i < DRAG_MAX_ARCS; i++)
        span->statuses[i] |= 1U << answer->status[i];
    for (int i = 0; i < DRAG_MAX_RESULTS; i++) {
        span->low[i] = fmin(span->low[i], answer->result[i].value);
        span->high[i] = fmax(span->high[i], answer->result[i].value);
        span->vanishes[i] = span->low[i] <= 0 && span->high[i] >= 0 && span->low[i] < span->high[i];
    }
}

reference_span reference_nearby(reference *self, const reference_question *question) {
    reference_span span = {0};
    for (int i = 0; i < DRAG_MAX_RESULTS; i++)
        span.low[i] = span.high[i] = (double)NAN;
    reference_answer centre = reference_solve(self, question);
    include(&span, &centre);
    for (unsigned corner = 0; corner < 1U << MOVABLE; corner++) {
        reference_question neighbour = *question;
        if (!move_to_corner(&neighbour, corner))
            continue;
        reference_answer answer = reference_solve(self, &neighbour);
        include(&span, &answer);
    }
    /* The speed that is needed grows without bound towards the edge of the reachable. */
    if (form_of(question->problem)->unknown == SPEED && isfinite(fmin(drag_rule_of(&question->settings).max_speed, drag_rule_of(&question->settings).max_move)) &&
        span.statuses[0] & 1U << DRAG_OK && span.statuses[0] & 1U << DRAG_UNREACHABLE)
        span.statuses[0] |= 1U << DRAG_SPEED_CAPPED;
    return span;
}
