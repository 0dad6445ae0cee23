/* Both arcs to a target at a given speed.
 *
 * Method:    arcs.inc in the plane, and chase.c for the shots that it leaves.
 * Accuracy:  scaled error <= 8, right up to the greatest range. The worst known is 3.6, in float:
 *            physx, gravity 1.0056458, drag 0.036107138, dt 0.02, height -5.37034, speed 42.171146,
 *            distance 80.12985. */
#include "arcs.h"
#include "chase.h"
#include "constants.h"
#include "inputs.h"
#include "narrow.h"

/* Not by its angle: that of a steep lob keeps too little of the speed at the apex. */
static drag_status status_of_arc(const drag_world *world, double distance, double aim, double speed,
                                 double time) {
    double share = speed / sqrt(distance * distance + aim * aim);
    return drag_plane_status(world, share * distance, share * aim, time);
}

static drag_arc arc_to(const drag_world *world, double distance, double speed,
                       const drag_meeting *meeting) {
    drag_arc arc = {meeting->status, (double)NAN, (double)NAN};
    if (arc.status != DRAG_OK)
        return arc;
    drag_arc found = {DRAG_OK, drag_atan2(meeting->offset.y, distance), meeting->time};
    arc.status = status_of_arc(world, distance, meeting->offset.y, speed, found.time);
    return arc.status == DRAG_OK ? found : arc;
}

DRAG_OUT_OF_LINE drag_status angle_with_care(const drag_world *world, double height,
                                             double distance, double speed, drag_arc *low,
                                             drag_arc *high) {
    const drag_curve *curve = &world->curve;
    drag_chase chase;
    memset(&chase, 0, sizeof chase);
    drag_track shot = {
        curve->lambda, {distance, -height, 0}, {0, curve->delta, 0}, {0, curve->fall, 0}};
    chase.speed = curve->gamma * speed;
    chase.track[0] = shot;

    drag_meeting meetings[2];
    drag_status status = drag_check_aim(world, height, distance, speed);
    if (status == DRAG_OK && chase.speed <= curve->lambda * distance)
        status = DRAG_UNREACHABLE;
    meetings[0].status = meetings[1].status = status;
    if (status == DRAG_OK)
        drag_find_meetings(&chase, meetings);
    *low = arc_to(world, distance, speed, &meetings[0]);
    *high = arc_to(world, distance, speed, &meetings[1]);
    return drag_either_status(low->status, high->status);
}

static void narrow_arc(drag_arc wide, drag_arcf *arc) {
    double values[] = {drag_keep_upright(wide.angle), wide.time};
    float *results[] = {&arc->angle, &arc->time};
    arc->status = drag_narrow(wide.status, 2, values, results);
}

DRAG_OUT_OF_LINE drag_status angle_in_double(const drag_world *world, float height, float distance,
                                             float speed, drag_arcf *low, drag_arcf *high) {
    drag_arc wide[2];
    drag_angle(world, (double)height, (double)distance, (double)speed, &wide[0], &wide[1]);
    narrow_arc(wide[0], low);
    narrow_arc(wide[1], high);
    return drag_either_status(low->status, high->status);
}

#define LANE_FILE "../stable/angle.inc"
#include "../math/instances.inc"

drag_status drag_angle(const drag_world *world, double height, double distance, double speed,
                       drag_arc *low, drag_arc *high) {
    return FEW_LANES(world->settings.isa, solve_angle_f64)(world, height, distance, speed, low,
                                                           high);
}

drag_status drag_anglef(const drag_world *world, float height, float distance, float speed,
                        drag_arcf *low, drag_arcf *high) {
    return FEW_LANES(world->settings.isa, solve_angle_f32)(world, height, distance, speed, low,
                                                           high);
}

void drag_angles_in_lanes(const drag_world *world, drag_precision precision,
                          const drag_shots *shots, drag_solve *singly) {
    if (precision == DRAG_F32)
        ALL_LANES(world->settings.isa, solve_angle_batch_f32)(world, shots, singly);
    else
        ALL_LANES(world->settings.isa, solve_angle_batch_f64)(world, shots, singly);
}
