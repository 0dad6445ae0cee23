/* What each aiming problem gives the precision ladder. */
#ifndef REFERENCE_PROBLEMS_FORM_H
#define REFERENCE_PROBLEMS_FORM_H

#include "reference/problems/aiming.h"
#include "reference/problems/ladder.h"

/* It arrives with every status DRAG_INVALID and every result nullptr, which means that there is
 * none.
 */
typedef struct solution {
    drag_status status[DRAG_MAX_ARCS];
    ball result[AIMING_MAX_RESULTS];
} solution;

struct aiming_form {
    void (*solve)(const world *in, const double *input, solution *found);
    int results_per_arc;
};

/* The direction of (vx, vy), for vx >= 0. */
ball elevation_of(ball vx, ball vy);

ball length_of(ball vx, ball vy);

/* When a shot with lift = gamma*vy - delta > 0 stops rising, under gravity. */
ball apex_time_of(const curve *path, ball lift);

/* The second time derivative of `drop`, divided by `left`. */
ball drop_bend_of(const curve *path);

#endif
