/* Solves a question in ever finer pools of balls until every status and rounding is decided. */
#include "reference/driver/solve.h"

#include "reference/ball/rounding.h"

static const reference_result absent = {(double)NAN, (double)NAN, (double)NAN, (double)NAN, false};

static void set_statuses(const reference_question *question, drag_status first, drag_status second,
                         reference_answer *answer) {
    const problem_form *form = form_of(question->problem);
    answer->status[0] = first;
    answer->status[1] = form->arc_count > 1 ? second : DRAG_INVALID;
    for (int i = 0; i < form->arc_count; i++)
        if (form->arc_input[i] && isnan(question->input[form->arc_input[i]]))
            answer->status[i] = REFERENCE_NOT_ASKED;
}

static bool exists(const problem_form *form, const solution *found, int result) {
    return result < form->result_count && found->result[result] &&
           (form->result[result].aside || found->status[form->result[result].arc] == DRAG_OK);
}

/* A result that overflows takes with it those that exist together with it. */
static void drop_overflowed(const problem_form *form, result_form overflowed, solution *found) {
    if (overflowed.aside == found->leading_aside)
        found->status[overflowed.arc] = DRAG_OUT_OF_RANGE;
    for (int i = 0; overflowed.aside && i < form->result_count; i++)
        if (form->result[i].aside == overflowed.aside)
            found->result[i] = nullptr;
}

static void round_results(const reference_question *question, solution *found,
                          reference_result *result) {
    const problem_form *form = form_of(question->problem);
    for (int i = 0; i < form->result_count && !ball_undecided(); i++)
        if (exists(form, found, i) &&
            !round_result(found->result[i], found->lean[i], question->precision, &result[i]))
            drop_overflowed(form, form->result[i], found);
    for (int i = 0; i < REFERENCE_MAX_RESULTS; i++) {
        bool is_time = i < form->result_count && form->result[i].kind == RESULT_TIME;
        if (is_time && found->is_endless && found->status[0] == DRAG_OK)
            result[i] = (reference_result){HUGE_VAL, 0, 1, 1, false};
        else if (!exists(form, found, i))
            result[i] = absent;
        else
            result[i].wraps = form->result[i].kind == RESULT_HEADING;
    }
}

static double rough(ball x) {
    return x ? (double)bound_value(ball_rough(x)) : 0;
}

static reference_flight flight_of(const arc *flown, bool is_endless) {
    reference_flight made = {.time = is_endless ? HUGE_VAL : rough(flown->time),
                             .speed = rough(flown->speed),
                             .level_speed = rough(flown->level_speed),
                             .barrel = rough(flown->barrel)};
    for (int axis = 0; axis < 3; axis++) {
        made.velocity[axis] = rough(flown->velocity.at[axis]);
        made.wind[axis] = rough(flown->wind.at[axis]);
        made.down[axis] = flown->down.at[0] ? rough(flown->down.at[axis]) : -(axis == 1);
    }
    return made;
}

static void start_differentiator(reference *self, solved *working) {
    const query *asked = &working->climb.asked;
    const ball world[] = {asked->path->gravity, asked->path->drag, asked->path->dt};
    ball inputs[GRADIENT_ROOM];
    for (int i = 0; i < working->inputs.count; i++) {
        int place = working->inputs.place[i];
        inputs[i] = place < 0 ? world[place - PLACE_GRAVITY] : asked->input[place];
    }
    differentiator_start(self->differentiator, inputs, working->inputs.count);
}

void solve_and_round(reference *self, const reference_question *question, solved *working,
                     reference_answer *answer) {
    drag_status refusal = question_check(question);
    climb *state = &working->climb;
    state->question = question;
    state->tails = nullptr;
    state->digits = state->tries = state->level = 0;
    working->inputs = question_movables(question);
    working->is_solved = false;
    while (refusal == DRAG_OK && !working->is_solved && ladder_climb(self, state)) {
        const ball *decisions;
        working->decision_count = ball_decisions(&decisions);
        round_results(question, &state->found, answer->result);
        working->is_solved = !ball_undecided();
    }
    if (working->is_solved) {
        start_differentiator(self, working);
    } else {
        refusal = refusal == DRAG_OK ? DRAG_FAILED : refusal;
        state->found = (solution){.status = {refusal, refusal}};
        for (int i = 0; i < REFERENCE_MAX_RESULTS; i++)
            answer->result[i] = absent;
    }
    set_statuses(question, state->found.status[0], state->found.status[1], answer);
    answer->by_rule = working->is_solved && ball_used_rule();
    for (int i = 0; i < DRAG_MAX_ARCS; i++)
        answer->flight[i] = flight_of(&state->found.arc[i], state->found.is_endless);
}

reference_answer reference_solve(reference *self, const reference_question *question) {
    solved working;
    reference_answer answer;
    solve_and_round(self, question, &working, &answer);
    condition_measure(self, &working, &answer);
    return answer;
}

/* The rule for ties puts a stand-in for a very long decay, whose digits must not show. */
char *reference_digits(reference *self, const reference_question *question, int result, int digits,
                       bool in_degrees) {
    const problem_form *form = form_of(question->problem);
    climb state = {.question = question, .digits = digits};
    while (question_check(question) == DRAG_OK && ladder_climb(self, &state) &&
           exists(form, &state.found, result)) {
        ball exact = state.found.result[result];
        if (ball_used_rule() && ball_evident_sign(exact) &&
            ball_ceiling(exact) < -ball_precision() / 4)
            break;
        if (in_degrees)
            exact = ball_div(ball_mul(exact, ball_of(180)), ball_pi());
        char *text = round_to_digits(exact, state.found.lean[result], digits);
        if (!ball_undecided())
            return text;
        g_free(text);
    }
    return nullptr;
}

reference_curve reference_curve_of(reference *self, const drag_settings *settings) {
    reference_curve made = {.status = curve_check(settings)};
    if (made.status != DRAG_OK)
        return made;
    const level *at = ladder_open(self, 0, settings);
    const curve *path = &at->path;
    const ball inputs[] = {path->gravity, path->drag, path->dt};
    const ball terms[] = {path->lambda, path->fall, path->gamma, path->delta};
    gradient of[G_N_ELEMENTS(terms)];
    differentiator_start(self->differentiator, inputs, G_N_ELEMENTS(inputs));
    for (size_t i = 0; i < G_N_ELEMENTS(terms); i++)
        differentiate(self->differentiator, terms[i], &of[i]);
    made.of = at->rough.of;
    for (int i = 0; i < (int)G_N_ELEMENTS(inputs); i++)
        made.change[i] = (reference_coefficients){gradient_at(&of[0], i), gradient_at(&of[1], i),
                                                  gradient_at(&of[2], i), gradient_at(&of[3], i)};
    return made;
}
