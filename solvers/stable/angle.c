/* Both arcs to a target at a given speed: a chase of a target that stands still.
 *
 * Accuracy: scaled error <= 8, right up to the greatest range. */
#include "angle.h"

#include "../math/lanes.h"
#include "../model/cap.h"
#include "chase.h"
#include "inputs.h"
#include "narrow.h"

#define LANE_FILE "../stable/arcs.inc"
#include "../math/instances.inc"

static drag_status search_arcs(const drag_curve *curve, double height, double distance,
                               double speed, double angles[2], double times[2]) {
    drag_chase chase = {curve->lambda,
                        curve->gamma * speed,
                        {distance, -height, 0},
                        {0, curve->delta, 0},
                        {0, curve->fall, 0}};
    drag_meeting meetings[2];
    if (chase.speed <= chase.lambda * distance)
        return DRAG_UNREACHABLE;
    drag_status status = drag_find_meetings(&chase, DRAG_TRUST_F64, meetings);
    for (int which = 0; which < 2 && status == DRAG_OK; which++) {
        angles[which] = atan(meetings[which].offset.y / distance);
        times[which] = meetings[which].time;
    }
    return status;
}

typedef struct both_arcs {
    drag_status status;
    double angles[2], times[2];
} both_arcs;

static inline void find_arcs(const drag_world *world, double height, double distance, double speed,
                             double trust, both_arcs *found) {
    drag_status status = drag_check_aim(world, height, distance, speed);
    if (status == DRAG_OK)
        status = FEW_LANES(world->settings.isa, solve_arcs_f64)(
            &world->curve, height, distance, speed, trust, found->angles, found->times);
    if (status == DRAG_FAILED)
        status = search_arcs(&world->curve, height, distance, speed, found->angles, found->times);
    found->status = status;
}

static inline drag_status take_arc(const drag_world *world, double speed, const both_arcs *found,
                                   int which, double *angle, double *time) {
    *angle = *time = (double)NAN;
    if (found->status != DRAG_OK)
        return found->status;
    if (drag_cap_acts_on_shot(world, found->angles[which], speed, found->times[which]))
        return DRAG_SPEED_CAPPED;
    *angle = found->angles[which];
    *time = found->times[which];
    return DRAG_OK;
}

drag_status drag_angle(const drag_world *world, double height, double distance, double speed,
                       drag_arc *low, drag_arc *high) {
    both_arcs found;
    find_arcs(world, height, distance, speed, DRAG_TRUST_F64, &found);
    low->status = take_arc(world, speed, &found, 0, &low->angle, &low->time);
    high->status = take_arc(world, speed, &found, 1, &high->angle, &high->time);
    return drag_either_status(low->status, high->status);
}

static inline void narrow_arc(const drag_world *world, double speed, const both_arcs *found,
                              int which, drag_arcf *arc) {
    double wide[2];
    float *results[] = {&arc->angle, &arc->time};
    drag_status status = take_arc(world, speed, found, which, &wide[0], &wide[1]);
    wide[0] = drag_keep_upright(wide[0]);
    arc->status = drag_narrow(status, 2, wide, results);
}

drag_status drag_anglef(const drag_world *world, float height, float distance, float speed,
                        drag_arcf *low, drag_arcf *high) {
    both_arcs found;
    find_arcs(world, (double)height, (double)distance, (double)speed, DRAG_TRUST_F32, &found);
    narrow_arc(world, (double)speed, &found, 0, low);
    narrow_arc(world, (double)speed, &found, 1, high);
    return drag_either_status(low->status, high->status);
}

#define DEFINE_ANGLE_LOOP(name, function, number, arc)                                             \
    void name(const drag_world *world, double tolerance, const drag_shots *shots) {                \
        (void)tolerance;                                                                           \
        for (size_t i = 0; i < shots->count; i++) {                                                \
            arc arcs[2];                                                                           \
            function(world, ((const number *)shots->input[0])[i],                                  \
                     ((const number *)shots->input[1])[i], ((const number *)shots->input[2])[i],   \
                     &arcs[0], &arcs[1]);                                                          \
            for (size_t which = 0; which < 2; which++) {                                           \
                ((number *)shots->result[2 * which])[i] = arcs[which].angle;                       \
                ((number *)shots->result[2 * which + 1])[i] = arcs[which].time;                    \
                shots->status[which][i] = (uint8_t)arcs[which].status;                             \
            }                                                                                      \
        }                                                                                          \
    }

DEFINE_ANGLE_LOOP(drag_solve_angles, drag_angle, double, drag_arc)
DEFINE_ANGLE_LOOP(drag_solve_anglesf, drag_anglef, float, drag_arcf)
