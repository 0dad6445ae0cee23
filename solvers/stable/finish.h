/* From an answer on the curve to the final one: the landing convention and the speed cap. */
#ifndef DRAG_FINISH_H
#define DRAG_FINISH_H

#include "../drag_plugin.h"
#include "../model/cap.h"

#ifdef __cplusplus
extern "C" {
#endif

/* For DRAG_SPEED and DRAG_RANGE. `result` and `time` hold an ok answer on the curve, and are NaN
 * afterwards unless the status is ok. That answer is only a guess at the step that lands. */
drag_status drag_finish(const drag_world *world, drag_problem problem, double height, double angle,
                        double given, double *result, double *time);

/* The same, but it lands in the step that holds `time`, so that a method's error still shows. */
drag_status drag_finish_trusting(const drag_world *world, drag_problem problem, double height,
                                 double angle, double given, double *result, double *time);

#ifdef __cplusplus
}
#endif

#endif
