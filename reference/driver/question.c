#include "reference/driver/question.h"

const problem_form *form_of(drag_problem problem) {
    static const problem_form *const forms[DRAG_PROBLEM_COUNT] = {
        [DRAG_SPEED] = &speed_form,         [DRAG_RANGE] = &range_form,
        [DRAG_ANGLE] = &angle_form,         [DRAG_VELOCITY] = &velocity_form,
        [DRAG_POSITION] = &position_form,   [DRAG_REACH] = &reach_form,
        [DRAG_INTERCEPT] = &intercept_form,
    };
    return forms[problem];
}

const char *reference_landing_objection(drag_problem problem, drag_model model,
                                        drag_landing landing) {
    if (landing == DRAG_LAND_CURVE)
        return nullptr;
    if (model == DRAG_CONTINUOUS)
        return "the continuous model has no steps, so it lands only on its curve";
    if (problem == DRAG_ANGLE)
        return "the angle problem aims along the curve only";
    if (problem == DRAG_REACH)
        return "the reach problem aims along the curve only, so --landing has no meaning for it";
    if (problem == DRAG_SPEED && landing == DRAG_LAND_STEP)
        return "a whole span of speeds lands on the same step, so the speed problem takes only "
               "curve or chord";
    return nullptr;
}

drag_status question_check(const reference_question *question) {
    const drag_settings *settings = &question->settings;
    const problem_form *form = form_of(question->problem);
    for (int i = 0; i < form->input_count; i++) {
        double given = question->input[i];
        if (!isfinite(given) && !((isnan(given) ? form->optional : form->endless) >> i & 1))
            return DRAG_INVALID;
    }
    drag_status of_world = curve_check(settings);
    if (of_world == DRAG_INVALID || (unsigned)settings->landing >= DRAG_LANDING_COUNT ||
        reference_landing_objection(question->problem, settings->model, settings->landing))
        return DRAG_INVALID;
    drag_status of_inputs = form->check(settings, question->input);
    return of_inputs != DRAG_OK || form->serves_overdamped ? of_inputs : of_world;
}

static double *number_at(const reference_question *question, int place) {
    const drag_settings *settings = &question->settings;
    const double *world[] = {&settings->max_speed, &settings->gravity, &settings->drag,
                             &settings->dt};
    return (double *)(place < 0 ? world[place - PLACE_MAX_SPEED] : &question->input[place]);
}

static bool is_exact(const reference_question *question, int place, double value) {
    const problem_form *form = form_of(question->problem);
    if (value == 1 && (place < 0 ? place == PLACE_DRAG : form->drags >> place & 1)) {
        drag_damping law = drag_rule_of(&question->settings).damping;
        return law == DRAG_DAMPING_KEEP_PER_STEP || law == DRAG_DAMPING_KEEP_PER_SECOND;
    }
    return place >= 0 && form->whole >> place & 1;
}

movables question_movables(const reference_question *question) {
    const problem_form *form = form_of(question->problem);
    movables found;
    found.count = 0;
    for (int place = PLACE_GRAVITY; place < form->input_count; place++) {
        double value = place < 0 ? *number_at(question, place) : question->input[place];
        if (value != 0 && isfinite(value) && !is_exact(question, place, value)) {
            found.place[found.count] = place;
            found.value[found.count++] = value;
        }
    }
    return found;
}

double question_move(reference_question *question, int place, int ulps) {
    double *number = number_at(question, place), was = *number;
    double limit = ulps > 0 ? copysign(HUGE_VAL, was) : 0;
    for (int i = 0; i < abs(ulps); i++)
        *number = question->precision == DRAG_F32 ? (double)nextafterf((float)*number, (float)limit)
                                                  : nextafter(*number, limit);
    if (*number == 0 || question_check(question) == DRAG_INVALID)
        *number = was;
    return (*number - was) / was;
}
