/* Solves a question in ever finer pools of balls until every status and rounding is proven. */
#include "reference/reference.h"

#include <glib.h>
#include <math.h>

#include "reference/ball/rounding.h"
#include "reference/model/flight.h"
#include "reference/problems/arc.h"

/* M_PI_2 is the last double below pi/2. */
static drag_status check_question(const reference_question *question) {
    const drag_settings *settings = &question->settings;
    const problem_form *form = form_of(question->problem);
    double shot[QUANTITY_COUNT] = {[DISTANCE] = 1};
    for (int i = 0; i < DRAG_INPUTS; i++)
        shot[form->input[i]] = question->input[i];
    bool valid =
        isfinite(shot[HEIGHT]) && fabs(shot[ANGLE]) <= M_PI_2 && isfinite(shot[SPEED]) &&
        shot[SPEED] >= 0 && isfinite(shot[DISTANCE]) && shot[DISTANCE] > 0 &&
        settings->gravity > 0 && (unsigned)settings->landing < DRAG_LANDING_COUNT &&
        !reference_landing_objection(question->problem, settings->model, settings->landing);
    return valid ? curve_check(settings) : DRAG_INVALID;
}

static void solve_arcs(const world *in, const reference_question *question, arc *found) {
    const problem_form *form = form_of(question->problem);
    found[0] = found[1] = (arc){.status = DRAG_INVALID};
    form->solve(in, question->input, found);
    for (arc *flown = found; flown < found + form->arcs && !ball_undecided(); flown++)
        if (flown->status == DRAG_OK &&
            flight_status(&in->exact, takeoff_in_plane(flown->speed, flown->vy), flown->result[1]) == DRAG_SPEED_CAPPED)
            flown->status = DRAG_SPEED_CAPPED;
}

static reference_answer answer_without_results(drag_problem problem, drag_status status) {
    const double none = (double)NAN;
    reference_answer answer = {
        .status = {status, form_of(problem)->arcs > 1 ? status : DRAG_INVALID},
        .miss_rate = {none, none}};
    for (int i = 0; i < DRAG_MAX_RESULTS; i++)
        answer.result[i] = (reference_result){none, none, none, none};
    return answer;
}

static void report_arc(const world *in, const reference_question *question, const arc *flown,
                       int index, reference_answer *answer) {
    answer->status[index] = flown->status;
    if (flown->status != DRAG_OK)
        return;
    reference_result rounded[2];
    for (int i = 0; i < 2; i++)
        if (!round_result(flown->result[i], flown->lean[i], question->precision, &rounded[i])) {
            answer->status[index] = DRAG_OUT_OF_RANGE;
            return;
        }
    for (int i = 0; i < 2; i++)
        answer->result[2 * index + i] = rounded[i];
    arc_condition(&in->rough, question, flown, index, answer);
}

reference_answer reference_solve(reference *self, const reference_question *question) {
    drag_status status = check_question(question);
    if (status != DRAG_OK)
        return answer_without_results(question->problem, status);
    for (int level = 0; level < LADDER_LEVELS; level++) {
        arc found[DRAG_MAX_ARCS];
        const world *in = ladder_open(self, level, &question->settings);
        solve_arcs(in, question, found);
        reference_answer answer = answer_without_results(question->problem, DRAG_FAILED);
        for (int i = 0; i < DRAG_MAX_ARCS && !ball_undecided(); i++)
            report_arc(in, question, &found[i], i, &answer);
        if (!ball_undecided())
            return answer;
    }
    return answer_without_results(question->problem, DRAG_FAILED);
}

double reference_ulp_error(const reference_result *exact, double actual) {
    return fabs((actual - exact->value) / exact->ulp - exact->remainder);
}

/* A small error moves the path in proportion, which no subtraction of positions could resolve. */
double reference_miss(reference *self, const reference_question *question,
                      const reference_answer *answer, int arc_index, double value) {
    const reference_result *exact = answer->result + (ptrdiff_t)2 * arc_index;
    double error = fabs(value - exact->value - exact->remainder * exact->ulp);
    if (form_of(question->problem)->unknown == DISTANCE || !isfinite(value))
        return error;
    if (error * exact->condition < 1e-4 * fabs(exact->value))
        return error * answer->miss_rate[arc_index];
    real shot[QUANTITY_COUNT];
    form_fill(question, value, shot);
    return closest_approach(&ladder_open(self, 0, &question->settings)->rough, shot);
}

char *reference_digits(reference *self, const reference_question *question, int result, int digits,
                       bool in_degrees) {
    if (check_question(question) != DRAG_OK)
        return nullptr;
    for (int level = ladder_level_for_digits(digits); level < LADDER_LEVELS; level++) {
        arc found[DRAG_MAX_ARCS];
        solve_arcs(ladder_open(self, level, &question->settings), question, found);
        const arc *flown = &found[result / 2];
        if (ball_undecided())
            continue;
        if (flown->status != DRAG_OK)
            return nullptr;
        ball exact = flown->result[result % 2];
        if (in_degrees)
            exact = ball_div(ball_mul(exact, ball_of(180)), ball_pi());
        char *text = round_to_digits(exact, flown->lean[result % 2], digits);
        if (!ball_undecided())
            return text;
        g_free(text);
    }
    return nullptr;
}
