/* The rare shots of `speed` and `range`, one at a time and in double. */
#ifndef DRAG_CAREFUL_H
#define DRAG_CAREFUL_H

#include "../drag_plugin.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct plane_shot {
    drag_problem problem;
    double height, angle, given, slope; /* `given` is the distance or the speed */
} plane_shot;

/* The whole answer, for a shot that the lanes could not vouch for. */
drag_status drag_solve_with_care(const drag_world *world, drag_problem problem, double height,
                                 double angle, double given, double slope, double *value,
                                 double *time);
drag_status drag_solve_with_caref(const drag_world *world, drag_problem problem, float height,
                                  float angle, float given, float slope, float *value, float *time);

/* Lands by chord or step from the sums of the steps, given the curve's answer as a guess. */
drag_status drag_land_on_steps(const drag_world *world, const plane_shot *shot, double *value,
                               double *time);

/* Finishes another method's answer on the curve: the world's landing, cap and sleep. The landing
 * scales each result as it scales `stable`'s, so the method keeps its own relative error. */
drag_status drag_finish_method(const drag_world *world, const plane_shot *shot, double *value,
                               double *time);

#ifdef __cplusplus
}
#endif

#endif
