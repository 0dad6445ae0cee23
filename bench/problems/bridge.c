#define BRIDGE_ITSELF
#include "bench/problems/bridge.h"

#include <math.h>
#include <string.h>

#include "reference/problems/ladder.h"

static reference_question plain(const bridge_question *q) {
    return (reference_question){
        q->settings, q->problem, q->precision, {q->input[0], q->input[1], q->input[2]}};
}

static aiming_question aimed(const bridge_question *q) {
    const aiming_form *forms[] = {&aiming_velocity, &aiming_position, &aiming_reach,
                                  &aiming_intercept};
    aiming_question made = {forms[q->problem - DRAG_VELOCITY], q->settings, q->precision, {}};
    memcpy(made.input, q->input, sizeof made.input);
    return made;
}

bridge_answer bridge_solve(reference *self, const bridge_question *question) {
    bridge_answer made = {};
    for (int i = 0; i < REFERENCE_MAX_RESULTS; i++)
        made.result[i].value = (double)NAN;
    if (question->problem <= DRAG_ANGLE) {
        reference_question asked = plain(question);
        made.whole = reference_solve(self, &asked);
        memcpy(made.status, made.whole.status, sizeof made.status);
        memcpy(made.result, made.whole.result, sizeof made.whole.result);
        return made;
    }
    aiming_question asked = aimed(question);
    aiming_answer found = aiming_solve(self, &asked);
    memcpy(made.status, found.status, sizeof made.status);
    memcpy(made.result, found.result, sizeof found.result);
    for (int i = 0; i < REFERENCE_MAX_RESULTS; i++)
        made.result[i].condition = 1;
    return made;
}

const reference_neighbours *bridge_nearby(reference *self, const bridge_question *question) {
    static thread_local reference_neighbours found;
    found.count = 0;
    for (unsigned corner = 0; corner < 64 && question->problem <= DRAG_RANGE + 1; corner++) {
        reference_neighbour *next = &found.at[found.count++];
        bridge_question *moved = &next->question;
        *moved = *question;
        double *numbers[] = {moved->input,          moved->input + 1,
                             moved->input + 2,      &moved->settings.gravity,
                             &moved->settings.drag, &moved->settings.dt};
        for (int i = 0; i < 24; i++) {
            float limit = corner >> i / 4 & 1 ? INFINITY : -INFINITY;
            double *x = numbers[i / 4];
            if (*x != 0)
                *x = moved->precision == DRAG_F32 ? (double)nextafterf((float)*x, limit)
                                                  : nextafter(*x, (double)limit);
        }
        next->carried_back = next->answer = bridge_solve(self, moved);
    }
    return &found;
}

double bridge_miss(reference *self, const bridge_question *question, const bridge_answer *answer,
                   int result, double value) {
    reference_question asked = plain(question);
    if (question->problem > DRAG_ANGLE || result % 2)
        return fabs(value - answer->result[result].value);
    return reference_miss(self, &asked, &answer->whole, result / 2, value);
}

char *bridge_digits(reference *self, const bridge_question *question, int result, int digits,
                    bool in_degrees) {
    reference_question asked = plain(question);
    if (question->problem <= DRAG_ANGLE)
        return reference_digits(self, &asked, result, digits, in_degrees);
    aiming_question other = aimed(question);
    int known = question->problem == DRAG_VELOCITY   ? 4
                : question->problem == DRAG_POSITION ? 9
                                                     : 14;
    return result < known ? aiming_digits(self, &other, result, digits, in_degrees) : nullptr;
}

const char *bridge_landing_objection(drag_problem problem, drag_model model, drag_landing landing) {
    if (landing != DRAG_LAND_CURVE && problem > DRAG_ANGLE && problem != DRAG_POSITION)
        return "only `range`, `speed` and `position` have a choice of landing; leave out --landing";
    return reference_landing_objection(problem > DRAG_ANGLE ? DRAG_RANGE : problem, model, landing);
}

double bridge_fire(const drag_settings *engine, const bridge_question *question, double value) {
    reference_question asked = plain(question);
    return simulator_miss(engine, &asked, value);
}

reference_curve reference_curve_of(reference *self, const drag_settings *settings) {
    reference_curve made = {.status = curve_check(settings)};
    if (made.status != DRAG_OK)
        return made;
    const rough_curve *rough = &ladder_open(self, 0, settings)->rough;
    memcpy(&made.of, &rough->of, sizeof made.of);
    memcpy(made.change, rough->change, sizeof made.change);
    for (int i = 0; i < 3; i++)
        made.change[i].lambda *= made.of.lambda;
    return made;
}
