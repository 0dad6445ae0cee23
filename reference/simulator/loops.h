/* loops.inc, compiled once for each arithmetic. */
#ifndef REFERENCE_SIMULATOR_LOOPS_H
#define REFERENCE_SIMULATOR_LOOPS_H

#include "reference/simulator/simulator.h"

typedef bool simulator_loop(const launch *shot, step_watcher *watch, void *context);

simulator_loop run_in_float, run_in_double, run_in_mpfr;

#endif
