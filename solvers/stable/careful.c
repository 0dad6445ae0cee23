#include "careful.h"

#include "../model/applies.h"
#include "../model/flight.h"
#include "kernels.h"
#include "narrow.h"

static int inputs_are_valid(const plane_shot *shot) {
    return isfinite(shot->height) && fabs(shot->angle) <= UPRIGHT && fabs(shot->slope) <= UPRIGHT &&
           isfinite(shot->given) &&
           (shot->problem == DRAG_SPEED ? shot->given > 0 : shot->given >= 0);
}

/* Rules out underflow, so that the kernel's signs and zeros can be believed. */
static int is_zero_or_sizeable(double input) {
    return input == 0 || fabs(input) >= LEAST_GIVEN;
}

static int inputs_are_sizeable(const plane_shot *shot) {
    return is_zero_or_sizeable(shot->height) && is_zero_or_sizeable(shot->angle) &&
           is_zero_or_sizeable(shot->given) && is_zero_or_sizeable(shot->slope);
}

/* With no thought for the cap or sleep. */
static drag_status land(const drag_world *world, const plane_shot *shot, double *value,
                        double *time) {
    drag_landing landing = world->settings.landing;
    drag_status status = kernels_for(world)->bare(world, shot, landing, value, time);
    if (status != DRAG_OUT_OF_RANGE || landing == DRAG_LAND_CURVE)
        return status;
    status = kernels_for(world)->bare(world, shot, DRAG_LAND_CURVE, value, time);
    return status == DRAG_OK ? drag_land_on_steps(world, shot, value, time) : status;
}

static drag_status status_of_landed(const drag_world *world, const plane_shot *shot, double value,
                                    double time) {
    return drag_shot_status(world, shot->angle, shot->problem == DRAG_SPEED ? value : shot->given,
                            time);
}

drag_status drag_solve_with_care(const drag_world *world, drag_problem problem, double height,
                                 double angle, double given, double slope, double *value,
                                 double *time) {
    plane_shot shot = {problem, height, angle, given, slope};
    drag_status status =
        inputs_are_valid(&shot) ? drag_problem_status(world, problem) : DRAG_INVALID;
    if (status == DRAG_OK)
        status = inputs_are_sizeable(&shot) ? land(world, &shot, value, time) : DRAG_OUT_OF_RANGE;
    if (status == DRAG_OK)
        status = status_of_landed(world, &shot, *value, *time);
    if (status != DRAG_OK)
        *value = *time = (double)NAN;
    return status;
}

drag_status drag_solve_with_caref(const drag_world *world, drag_problem problem, float height,
                                  float angle, float given, float slope, float *value,
                                  float *time) {
    double wide[2];
    float *results[] = {value, time};
    drag_status status = drag_solve_with_care(world, problem, (double)height, (double)angle,
                                              (double)given, (double)slope, &wide[0], &wide[1]);
    return drag_narrow(status, 2, wide, results);
}

drag_status drag_finish_method(const drag_world *world, const plane_shot *shot, double *value,
                               double *time) {
    double curve[2], landed[2];
    if (world->settings.landing != DRAG_LAND_CURVE &&
        kernels_for(world)->bare(world, shot, DRAG_LAND_CURVE, &curve[0], &curve[1]) == DRAG_OK &&
        curve[0] > 0) {
        drag_status status = land(world, shot, &landed[0], &landed[1]);
        if (status != DRAG_OK)
            return status;
        *value = landed[0] * (*value / curve[0]);
        *time = landed[1] * (*time / curve[1]);
    }
    return status_of_landed(world, shot, *value, *time);
}
