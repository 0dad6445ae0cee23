#include "reference/problems/arc.h"

const problem_form *form_of(drag_problem problem) {
    static const problem_form forms[SCORED_PROBLEMS] = {
        [DRAG_SPEED] = {{HEIGHT, ANGLE, DISTANCE}, SPEED, 1, solve_speed},
        [DRAG_RANGE] = {{HEIGHT, ANGLE, SPEED}, DISTANCE, 1, solve_range},
        [DRAG_ANGLE] = {{HEIGHT, DISTANCE, SPEED}, ANGLE, 2, solve_angle},
    };
    return &forms[problem];
}

void form_fill(const reference_question *question, double value, real shot[QUANTITY_COUNT]) {
    const problem_form *form = form_of(question->problem);
    for (int i = 0; i < DRAG_INPUTS; i++)
        shot[form->input[i]] = (real)question->input[i];
    shot[form->unknown] = (real)value;
}

const char *reference_landing_objection(drag_problem problem, drag_model model,
                                        drag_landing landing) {
    if (landing == DRAG_LAND_CURVE)
        return nullptr;
    if (model == DRAG_CONTINUOUS)
        return "the continuous model has no steps, so it lands only on its curve";
    if (form_of(problem)->unknown == ANGLE)
        return "the angle problem aims along the curve only";
    if (form_of(problem)->unknown == SPEED && landing == DRAG_LAND_STEP)
        return "a whole span of speeds lands on the same step, so the speed problem takes only "
               "curve or chord";
    return nullptr;
}
