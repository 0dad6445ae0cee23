#include "bench/problems/bearings.h"

static const result bearings[] = {{"angle", "deg", 0, .is_angle = true},
                                  {"heading", "deg", 0, .is_angle = true},
                                  {"angle_lob", "deg", 1, .is_angle = true},
                                  {"heading_lob", "deg", 1, .is_angle = true}};

/* Each arc's results are its time and then its aim. */
static size_t aim_of(const problem *posed, size_t arc) {
    return arc * posed->result_count / posed->arc_count + 1;
}

size_t shown_result_count(const problem *posed) {
    return posed->result_count + (posed->id == DRAG_INTERCEPT ? G_N_ELEMENTS(bearings) : 0);
}

const result *shown_result(const problem *posed, size_t index) {
    return index < posed->result_count ? &posed->result[index]
                                       : &bearings[index - posed->result_count];
}

static double elevation(const problem *posed, const point *given, const double aim[3]) {
    double up[3];
    for (int axis = 0; axis < 3; axis++)
        up[axis] = -problem_argument(posed, INPUT_DOWN_X, given->input[INPUT_DOWN_X + axis]);
    if (up[0] == 0 && up[1] == 0 && up[2] == 0)
        up[1] = 1;
    double across = hypot(hypot(aim[1] * up[2] - aim[2] * up[1], aim[2] * up[0] - aim[0] * up[2]),
                          aim[0] * up[1] - aim[1] * up[0]);
    return atan2(aim[0] * up[0] + aim[1] * up[1] + aim[2] * up[2] + 0, across);
}

double shown_value(const task *posed, const point *given, const answer *found, size_t index) {
    size_t own = posed->problem->result_count, arc = shown_result(posed->problem, index)->arc;
    if (found->status[arc] != DRAG_OK)
        return (double)NAN;
    if (index < own)
        return task_wants(posed, index) ? found->result[index] : (double)NAN;
    size_t first = aim_of(posed->problem, arc);
    const double *aim = &found->result[first];
    if (posed->ignored_results >> first & 7)
        return (double)NAN;
    return (index - own) % 2 ? atan2(aim[2] + 0, aim[0] + 0)
                             : elevation(posed->problem, given, aim);
}
