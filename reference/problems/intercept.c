/* `intercept`. Every shot that could be fired lies on a sphere of radius barrel + speed*reach,
 * around a body that the shooter lets go. The hits are the times at which the target is on it. */
#include "reference/problems/encounter.h"

enum { SPEED, ENCOUNTER, BARREL = ENCOUNTER + ENCOUNTER_INPUTS, INPUTS };
enum { TIME, AIM, VELOCITY = AIM + 3, RESULTS_PER_HIT = VELOCITY + 3 };

static drag_status check(const drag_settings *settings, const double *given) {
    const double *target = given + ENCOUNTER + ENCOUNTER_TARGET;
    bool is_apart = target[0] != 0 || target[1] != 0 || target[2] != 0 || given[BARREL] > 0;
    return is_apart && given[SPEED] >= 0 && given[BARREL] >= 0
               ? encounter_check(settings, given + ENCOUNTER)
               : DRAG_INVALID;
}

/* The velocity is not taken from the aim, in which a zero would be a difference. */
static void report_hit(const query *asked, const encounter *scene, const root *hit, int index,
                       solution *found) {
    ball speed = asked->input[SPEED], barrel = asked->input[BARREL], reach = hit->at.reach;
    vector offset = gap_at(&scene->gap, &hit->at);
    vector aim =
        vector_div(vector_add_scaled(offset, reach, vector_sub(scene->wind, scene->shooter)),
                   ball_add(barrel, ball_mul(speed, reach)));
    vector velocity = ball_evident_sign(barrel)
                          ? vector_add_scaled(scene->shooter, speed, aim)
                          : vector_add(scene->wind, vector_div(offset, reach));
    found->arc[index] =
        (arc){.velocity = velocity, .time = hit->at.time, .speed = speed, .barrel = barrel};
    found->status[index] = encounter_fly(scene, &found->arc[index]);
    found->is_singular |= hit->is_multiple;
    ball *result = &found->result[index ? RESULTS_PER_HIT : 0];
    result[TIME] = hit->at.time;
    for (int axis = 0; axis < 3; axis++) {
        result[AIM + axis] = aim.at[axis];
        result[VELOCITY + axis] = velocity.at[axis];
    }
}

static void solve(const query *asked, solution *found) {
    found->status[0] = found->status[1] = DRAG_UNREACHABLE;
    if (asked->given[SPEED] == 0 && asked->given[BARREL] == 0)
        return;
    encounter scene;
    encounter_open(&scene, asked->path, asked->input + ENCOUNTER);
    gap offset = encounter_gap_from_shooter(&scene);
    coordinate xyz[3];
    gap_coordinates(&offset, xyz);
    coordinate radius = {{[GAP_ONE] = asked->input[BARREL], [GAP_REACH] = asked->input[SPEED]}};
    root_list hits = gap_meetings(&offset, xyz, radius);
    if (hits.count == 0)
        return;
    report_hit(asked, &scene, &hits.at[0], 0, found);
    report_hit(asked, &scene, &hits.at[hits.count - 1], 1, found);
}

#define XYZ(kind, arc, vector)                                                                     \
    {kind, arc, vector, 0}, {kind, arc, vector, 0}, {kind, arc, vector, 0}

const problem_form intercept_form = {
    .input_count = INPUTS,
    .result_count = 2 * RESULTS_PER_HIT,
    .arc_count = 2,
    .optional = 1U << (ENCOUNTER + ENCOUNTER_TARGET_DRAG),
    .drags = 1U << (ENCOUNTER + ENCOUNTER_TARGET_DRAG),
    .result = {{.kind = RESULT_TIME},
               XYZ(RESULT_AIM, 0, 1),
               XYZ(RESULT_LAUNCH, 0, 2),
               {.kind = RESULT_TIME, .arc = 1},
               XYZ(RESULT_AIM, 1, 3),
               XYZ(RESULT_LAUNCH, 1, 4)},
    .check = check,
    .solve = solve,
};
