/* The aiming problems that one typed function answers, for `solve`. */
#ifndef BENCH_PROBLEMS_PROBLEMS_H
#define BENCH_PROBLEMS_PROBLEMS_H

#include "bench/problems/problem.h"

extern const problem velocity_problem, position_problem, reach_problem, intercept_problem;

#endif
