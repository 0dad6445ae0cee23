#include <glib.h>
#include <math.h>

#include "reference/ball/rounding.h"
#include "reference/problems/form.h"

ball elevation_of(ball vx, ball vy) {
    if (ball_sign(vx))
        return ball_atan2(vy, vx);
    return ball_mul(ball_of(ball_sign(vy) / 2.0), ball_pi());
}

ball length_of(ball vx, ball vy) {
    return ball_sqrt(ball_add(ball_square(vx), ball_square(vy)));
}

ball apex_time_of(const curve *path, ball lift) {
    ball in_vacuum = ball_div(lift, path->fall);
    if (!path->has_drag)
        return in_vacuum;
    return ball_div(ball_log1p(ball_mul(path->lambda, in_vacuum)), path->lambda);
}

ball drop_bend_of(const curve *path) {
    return ball_sub(path->fall, ball_mul(path->lambda, path->delta));
}

static solution solve_at(reference *self, const aiming_question *question, int level) {
    solution found = {.status = {DRAG_INVALID, DRAG_INVALID}};
    question->form->solve(ladder_open(self, level, &question->settings), question->input, &found);
    return found;
}

static aiming_answer answer_without_results(drag_status status) {
    const double none = (double)NAN;
    aiming_answer answer = {.status = {status, status}};
    for (int i = 0; i < AIMING_MAX_RESULTS; i++)
        answer.result[i] = (reference_result){none, none, none, none};
    return answer;
}

aiming_answer aiming_solve(reference *self, const aiming_question *question) {
    drag_status status = curve_check(&question->settings);
    for (int level = 0; status == DRAG_OK && level < LADDER_LEVELS; level++) {
        solution found = solve_at(self, question, level);
        aiming_answer answer = answer_without_results(found.status[0]);
        answer.status[1] = found.status[1];
        for (int i = 0; i < AIMING_MAX_RESULTS && !ball_undecided(); i++)
            if (found.result[i] &&
                !round_result(found.result[i], 0, question->precision, &answer.result[i]))
                answer.status[i / question->form->results_per_arc] = DRAG_OUT_OF_RANGE;
        if (!ball_undecided())
            return answer;
    }
    return answer_without_results(status == DRAG_OK ? DRAG_FAILED : status);
}

char *aiming_digits(reference *self, const aiming_question *question, int result, int digits,
                    bool in_degrees) {
    if (curve_check(&question->settings) != DRAG_OK)
        return nullptr;
    for (int level = ladder_level_for_digits(digits); level < LADDER_LEVELS; level++) {
        ball exact = solve_at(self, question, level).result[result];
        if (ball_undecided())
            continue;
        if (!exact)
            return nullptr;
        if (in_degrees)
            exact = ball_div(ball_mul(exact, ball_of(180)), ball_pi());
        g_autofree char *text = round_to_digits(exact, 0, digits);
        if (!ball_undecided())
            return g_steal_pointer(&text);
    }
    return nullptr;
}
