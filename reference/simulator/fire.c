/* What an answer misses by when an engine flies it. */
#include <math.h>

#include "reference/simulator/simulator.h"

constexpr int MAX_FIRED_STEPS = 1000000;

typedef struct pass {
    double distance, nearest;
    body before;
    bool finished;
} pass;

static double distance_to_chord(double target_x, const body *from, const body *to) {
    double x = from->x - target_x, dx = to->x - from->x, dy = to->y - from->y;
    double share = fmin(1, fmax(0, -(x * dx + from->y * dy) / (dx * dx + dy * dy)));
    x += share * dx;
    double y = from->y + share * dy;
    return sqrt(x * x + y * y);
}

static bool watch_pass(void *context, long step, const body *now) {
    pass *by = context;
    const body *before = step ? &by->before : now;
    by->nearest = fmin(by->nearest, distance_to_chord(by->distance, before, now));
    bool frozen = step && now->x == before->x && now->y == before->y && now->vy == before->vy;
    by->finished = frozen || !(now->x - by->distance < by->nearest) ||
                   (now->vy <= 0 && now->y < before->y && -now->y >= by->nearest);
    by->before = *now;
    return !by->finished && step < MAX_FIRED_STEPS;
}

double simulator_miss(const drag_settings *engine, const reference_question *question, double value,
                      double origin) {
    const double *input = question->input;
    bool finds_angle = question->problem == DRAG_ANGLE,
         finds_speed = question->problem == DRAG_SPEED;
    launch fired = simulator_aim(engine, simulator_arithmetic_of(engine->model), input[0],
                                 finds_angle ? value : input[1], finds_speed ? value : input[2]);
    fired.start.x = fired.arithmetic == SIMULATE_F32 ? (double)(float)origin : origin;
    if (question->problem == DRAG_RANGE) {
        fired.ground = tan(input[3]);
        flight flown = simulator_fly(&fired, MAX_FIRED_STEPS, nullptr, nullptr);
        double miss = fabs(value - (simulator_landing(&flown, engine->landing) - fired.start.x));
        return isnan(miss) ? (double)INFINITY : miss;
    }
    pass by = {.distance = fired.start.x + input[finds_angle ? 1 : 2], .nearest = (double)INFINITY};
    simulator_run(&fired, watch_pass, &by);
    return by.finished ? by.nearest : (double)INFINITY;
}
