#include "reference/problems/encounter.h"

drag_status encounter_check(const drag_settings *settings, const double *given) {
    const double *a = given + ENCOUNTER_TARGET_A;
    double gravity = given[ENCOUNTER_TARGET_GRAVITY], drag = given[ENCOUNTER_TARGET_DRAG];
    if (gravity == 0 && isnan(drag))
        return DRAG_OK;
    return a[0] != 0 || a[1] != 0 || a[2] != 0 ? DRAG_INVALID
                                               : curve_check_body(settings, gravity, drag);
}

/* Everything moves with the air, which counts for nothing where neither body has drag. */
void encounter_open(encounter *self, const curve *path, const ball *input) {
    ball gravity = input[ENCOUNTER_TARGET_GRAVITY], drag = input[ENCOUNTER_TARGET_DRAG];
    bool is_body = drag || ball_evident_sign(gravity);
    if (is_body)
        self->body = curve_of_body(path, gravity, drag);
    bool feels_air = path->has_drag || (is_body && self->body.has_drag);
    self->wind = feels_air ? vector_at(input + ENCOUNTER_WIND) : vector_zero();
    self->shooter = vector_at(input + ENCOUNTER_SHOOTER_V);
    vector through_air = vector_sub(vector_at(input + ENCOUNTER_TARGET_V), self->wind);
    self->gap = (gap){path,
                      is_body ? &self->body : nullptr,
                      frame_of(vector_at(input + ENCOUNTER_DOWN)),
                      {[GAP_ONE] = vector_at(input + ENCOUNTER_TARGET),
                       [GAP_TIME] = is_body ? vector_zero() : through_air,
                       [GAP_HALF_SQUARE] = vector_at(input + ENCOUNTER_TARGET_A),
                       [GAP_REACH] = vector_zero(),
                       [GAP_TARGET_REACH] = is_body ? through_air : vector_zero()}};
}

gap encounter_gap_from_shooter(const encounter *self) {
    gap carried = self->gap;
    carried.by[GAP_REACH] = vector_sub(self->wind, self->shooter);
    return carried;
}

drag_status encounter_fly(const encounter *self, arc *shot) {
    shot->wind = self->wind;
    shot->down = self->gap.frame.down;
    takeoff body = takeoff_in_space(nullptr, shot->velocity, shot->wind, shot->down);
    return ball_undecided() ? DRAG_FAILED : flight_status(self->gap.path, body, shot->time);
}
