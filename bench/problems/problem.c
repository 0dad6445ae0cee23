#include "bench/problems/problem.h"

#include "bench/problems/problems.h"

static const problem speed_problem = {
    .name = "speed",
    .summary = "the launch speed that hits a target at a given angle",
    .input_count = 3,
    .input = {INPUT_HEIGHT, INPUT_ANGLE_RAD, INPUT_DISTANCE},
    .result_count = 2,
    .result = {{.name = "speed", .unit = "m/s"}, {.name = "time", .unit = "s"}},
    .arc_count = 1,
    .id = DRAG_SPEED,
};

static const problem range_problem = {
    .name = "range",
    .summary = "where and when a shot lands",
    .input_count = 3,
    .input = {INPUT_HEIGHT, INPUT_ANGLE_RAD, INPUT_SPEED},
    .result_count = 2,
    .result = {{.name = "distance", .unit = "m"}, {.name = "time", .unit = "s"}},
    .arc_count = 1,
    .id = DRAG_RANGE,
};

static const problem angle_problem = {
    .name = "angle",
    .summary = "both launch angles that hit a target at a given speed",
    .input_count = 3,
    .input = {INPUT_HEIGHT, INPUT_DISTANCE, INPUT_SPEED},
    .result_count = 4,
    .result = {{.name = "angle_low", .unit = "deg", .is_angle = true},
               {.name = "time_low", .unit = "s"},
               {.name = "angle_high", .unit = "deg", .arc = 1, .is_angle = true},
               {.name = "time_high", .unit = "s", .arc = 1}},
    .arc_count = 2,
    .arc_status = {"status_low", "status_high"},
    .id = DRAG_ANGLE,
};

const problem *const problems[] = {
    [DRAG_SPEED] = &speed_problem,
    [DRAG_RANGE] = &range_problem,
    [DRAG_ANGLE] = &angle_problem,
    &velocity_problem,
    &position_problem,
    &reach_problem,
    &intercept_problem,
    nullptr,
};

input_set problem_inputs(const problem *self) {
    input_set taken = INPUT_BIT(WORLD_INPUTS) - 1;
    for (size_t i = 0; i < self->input_count; i++)
        taken |= input_and_twin(self->input[i]);
    return taken;
}

input_set contested_inputs(void) {
    input_set taken = 0;
    for (int id = 0; id < SCORED_PROBLEMS; id++)
        taken |= problem_inputs(problems[id]);
    return taken;
}

input_set problem_shot_inputs(const problem *self) {
    return problem_inputs(self) & ~(INPUT_BIT(INPUT_MASS) | INPUT_BIT(INPUT_ANGLE));
}

drag_status answer_status(const problem *asked, const answer *given) {
    drag_status status = given->status[0];
    for (size_t arc = 1; arc < asked->arc_count; arc++)
        if (given->status[arc] != AIMING_NOT_ASKED &&
            (given->status[arc] == DRAG_OK || status == DRAG_UNREACHABLE ||
             status == AIMING_NOT_ASKED))
            status = given->status[arc];
    return status;
}
