/* Beside an aim that is a unit vector, `solve` shows the barrel's angle and heading. They are
 * numbered after the problem's own results, and no solver gives them. */
#ifndef BENCH_PROBLEMS_BEARINGS_H
#define BENCH_PROBLEMS_BEARINGS_H

#include "bench/problems/task.h"

constexpr size_t MAX_SHOWN_RESULTS = MAX_RESULTS + 2 * DRAG_MAX_ARCS;

size_t shown_result_count(const problem *posed);

const result *shown_result(const problem *posed, size_t index);

/* Angles are in radians. NaN if the answer lacks it. */
double shown_value(const task *posed, const point *given, const answer *found, size_t index);

#endif
