#include "bench/scoring/why/path.h"

#include <float.h>
#include <math.h>

/* An input of the shot, or else the first result, which stands in its place. */
static double given_or_found(const witness *seen, input_id id) {
    return isnan(seen->shot.input[id]) ? seen->answer.result[0] : seen->shot.input[id];
}

static path path_of(const task *asked, const witness *seen) {
    drag_world world = task_world(asked, &seen->shot);
    double speed = given_or_found(seen, INPUT_SPEED), angle = given_or_found(seen, INPUT_ANGLE_RAD);
    double slope = seen->shot.input[INPUT_SLOPE_RAD];
    double vx = world.curve.gamma * speed * cos(angle);
    return (path){world.curve,
                  seen->shot.input[INPUT_HEIGHT],
                  vx,
                  world.curve.gamma * speed * sin(angle) - world.curve.delta -
                      (isnan(slope) ? 0 : vx * tan(slope)),
                  given_or_found(seen, INPUT_DISTANCE),
                  seen->answer.result[1],
                  seen->exact.result[1].value,
                  speed};
}

bool paths_of(const witnesses *self, path *flights) {
    const task *asked = &self->trial.task;
    if (asked->problem->id > DRAG_ANGLE || asked->rule.landing != DRAG_LAND_CURVE)
        return false;
    for (size_t i = 0; i < self->count; i++)
        flights[i] = path_of(asked, &self->at[i]);
    return true;
}

wide path_coast(const path *self, wide time) {
    wide k = self->curve.lambda;
    return k > 0 ? -expm1l(-k * time) / k : time;
}

wide path_clearance(const path *self, wide time) {
    wide k = self->curve.lambda, gone = path_coast(self, time);
    wide sink = k * fabsl(time) > 1e-6L ? (time - gone) / k : time * time * (0.5L - k * time / 6);
    return (wide)self->height + (wide)self->rise * gone - (wide)self->curve.fall * sink;
}

wide path_climb(const path *self, wide time) {
    return (wide)self->rise * expl(-(wide)self->curve.lambda * time) -
           (wide)self->curve.fall * path_coast(self, time);
}

double path_time_error(const path *self) {
    return self->time / self->true_time - 1;
}

/* It covers the distance, or its angle is that of the launch which would hit at that time. */
static bool follows_its_time(const path *self, const task *asked) {
    double epsilon = asked->precision == DRAG_F32 ? (double)FLT_EPSILON : DBL_EPSILON;
    double near = fmax(1e-3 * fabs(path_time_error(self)), 8 * epsilon);
    double gone = (double)path_coast(self, self->time), short_by = self->distance - self->vx * gone;
    double low_by = -(double)path_clearance(self, self->time), vy = self->rise + self->curve.delta;
    return fabs(short_by) < near * self->distance ||
           (asked->problem->id == DRAG_ANGLE &&
            fabs(low_by * self->vx - short_by * vy) < near * self->distance * self->speed / 8);
}

bool paths_follow_their_times(const witnesses *self, const path *flights) {
    size_t following = 0;
    for (size_t i = 0; i < self->count; i++)
        following += follows_its_time(&flights[i], &self->trial.task);
    return witnesses_agree(following, self->count);
}
