/* The worlds that a request is about, and the inputs that it sets or varies. */
#ifndef BENCH_REQUESTS_SETUP_H
#define BENCH_REQUESTS_SETUP_H

#include "bench/problems/task.h"
#include "bench/requests/request.h"
#include "bench/sampling/region.h"

typedef struct setup_request {
    region region;
    choice_list models, precisions; /* of drag_model and drag_precision; never empty */
    drag_landing landing;
    drag_isa isa;
    drag_damping damping;
    drag_move move;
    uint64_t substeps;
    bool no_sleep;
    double damping_share, gravity_share;
    word_list ignored; /* columns of a file of shots */
    struct {
        mention models, precisions, landing, isa, damping, move, substeps, no_sleep, damping_share,
            gravity_share, ignored, vary, input[INPUT_COUNT];
    } from;
} setup_request;

static inline drag_model setup_model(const setup_request *self, size_t index) {
    return (drag_model)self->models.at[index];
}

static inline drag_precision setup_precision(const setup_request *self, size_t index) {
    return (drag_precision)self->precisions.at[index];
}

/* Stops on an unknown name. */
drag_isa isa_read_name(const char *name, origin where);

/* For a stored file of format 1: what it leaves open gets the defaults of release 0.1.0, which are
 * gravity 9.81, height 0 and no sleep. Nothing changes if it names a model that came later. */
void setup_assume_format_1(setup_request *self);

/* Every task is made here. */
task setup_task(const setup_request *self, const problem *posed, drag_model model,
                drag_precision precision);

/* The reverse, for the settings of a row in a file of shots. */
void setup_adopt(setup_request *self, const task *of_row);

/* That of the first model and precision. */
task setup_first_task(const setup_request *self, const problem *posed);

/* The same for commands that take one model and one precision: stops on a list. */
task setup_only_task(const setup_request *self, const problem *posed);

/* Stops on the first input that is set or varied though it is not one of `taken`, which are
 * those of `taker`. */
void setup_refuse_inputs(const setup_request *self, input_set taken, const char *taker);

#endif
