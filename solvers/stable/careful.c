/* The rare shots: bad or extreme inputs, a speed cap that may act, a landing off the curve. */
#include "../model/applies.h"
#include "finish.h"
#include "kernels.h"

static int inputs_are_valid(drag_problem problem, double height, double angle, double given) {
    return isfinite(height) && fabs(angle) <= drag_radians(90) && isfinite(given) &&
           (problem == DRAG_SPEED ? given > 0 : given >= 0);
}

/* Rules out underflow, so that the kernel's signs and zeros can be believed. */
static int is_zero_or_sizeable(double input) {
    return input == 0 || fabs(input) >= 1e-60;
}

drag_status drag_solve_with_care(const drag_world *world, drag_problem problem, double height,
                                 double angle, double given, double *value, double *time) {
    if (!inputs_are_valid(problem, height, angle, given))
        return DRAG_INVALID;
    drag_status status = drag_problem_status(world, problem);
    if (status != DRAG_OK)
        return status;
    if (!is_zero_or_sizeable(height) || !is_zero_or_sizeable(angle) || !is_zero_or_sizeable(given))
        return DRAG_OUT_OF_RANGE;
    status = kernels_for(world)->curve(world, problem, height, angle, given, value, time);
    return status == DRAG_OK ? drag_finish(world, problem, height, angle, given, value, time)
                             : status;
}
