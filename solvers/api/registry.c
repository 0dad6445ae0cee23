#include "../drag_plugin.h"

/* One line a solver, in the order of every table. */
#define EACH_SOLVER(DO)                                                                            \
    DO(drag_lambert)                                                                               \
    DO(drag_quadratic)                                                                             \
    DO(drag_newton)                                                                                \
    DO(drag_discrete_bisection)                                                                    \
    DO(drag_discrete_newton)                                                                       \
    DO(drag_distance_newton)                                                                       \
    DO(drag_asymptotic)                                                                            \
    DO(drag_vacuum)                                                                                \
    DO(drag_stepping)                                                                              \
    DO(drag_halley)                                                                                \
    DO(drag_table)                                                                                 \
    DO(drag_iterate)                                                                               \
    DO(drag_stable)                                                                                \
    DO(drag_stable_batch)

#define DECLARATION(solver) extern const drag_solver solver;
#define ADDRESS(solver) &(solver),

EACH_SOLVER(DECLARATION)

const drag_solver *const *drag_solvers(void) {
    static const drag_solver *const solvers[] = {EACH_SOLVER(ADDRESS) NULL};
    return solvers;
}
