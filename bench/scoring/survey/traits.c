#include "bench/scoring/survey/traits.h"

#include <math.h>
#include <stdio.h>

#include "bench/io/words.h"

static int time_result(const problem *posed) {
    int found = problem_find_result(posed, "time");
    for (size_t i = 0; found < 0 && i < posed->result_count; i++)
        if (g_strcmp0(posed->result[i].unit, "s") == 0)
            found = (int)i;
    return found;
}

bool trait_applies(trait_id id, const task *asked, const region *area) {
    if (id < TRAIT_LIFT)
        return region_varies(area, (input_id)id);
    if (id == TRAIT_STEP_DECAY)
        return region_varies(area, INPUT_DT) && region_varies(area, INPUT_DRAG);
    if (id == TRAIT_ARC_GAP)
        return asked->problem->id == DRAG_ANGLE || asked->problem->id == DRAG_INTERCEPT;
    return id != TRAIT_ANSWER || time_result(asked->problem) != 0;
}

static double exact_result(const scored_point *scored, int index) {
    return index < 0 ? (double)NAN : scored->exact->result[index].value;
}

static double arc_time(const scored_point *scored, size_t arc) {
    const problem *posed = scored->trial->task.problem;
    return exact_result(scored, time_result(posed) + (int)(arc * posed->result_count / 2));
}

/* An input of the shot, or else the result that stands in its place. */
static double given_or_exact(const scored_point *scored, input_id id, const char *name,
                             const char *other) {
    const problem *posed = scored->trial->task.problem;
    int index = MAX(problem_find_result(posed, name), problem_find_result(posed, other));
    return isnan(scored->shot->input[id]) ? exact_result(scored, index) : scored->shot->input[id];
}

static double count_flights(const scored_point *scored) {
    int count = 0;
    for (size_t arc = 0; arc < scored->trial->task.problem->arc_count; arc++)
        count += scored->exact->status[arc] == DRAG_OK;
    return count;
}

static double vertical_speed(const scored_point *scored) {
    return given_or_exact(scored, INPUT_SPEED, "speed", "speed") *
           sin(given_or_exact(scored, INPUT_ANGLE_RAD, "angle", "angle_low"));
}

/* A stored shot has its angles in radians, whatever the region varies. */
static double given_input(input_id id, const scored_point *scored) {
    const double *given = scored->given->input;
    return isnan(given[id]) && inputs[id].is_degrees ? given[input_twin(id)] * 180 / M_PI
                                                     : given[id];
}

static double derive(trait_id id, const scored_point *scored) {
    const problem *posed = scored->trial->task.problem;
    const double *shot = scored->shot->input;
    double per_speed = shot[INPUT_DRAG] / shot[INPUT_GRAVITY];
    switch (id) {
    case TRAIT_LIFT:
        return per_speed * vertical_speed(scored);
    case TRAIT_PACE:
        return per_speed * given_or_exact(scored, INPUT_SPEED, "speed", "speed");
    case TRAIT_DECAY:
        return shot[INPUT_DRAG] * derive(TRAIT_TIME, scored);
    case TRAIT_STEP_DECAY:
        return shot[INPUT_DRAG] * shot[INPUT_DT];
    case TRAIT_VY:
        return vertical_speed(scored);
    case TRAIT_TIME:
        return arc_time(scored, scored->exact->status[0] == REFERENCE_NOT_ASKED);
    case TRAIT_ANSWER:
        return exact_result(scored, 0) * (posed->result[0].is_angle ? 180 / M_PI : 1);
    case TRAIT_ARC_GAP:
        return arc_time(scored, 1) - arc_time(scored, 0);
    case TRAIT_FLIGHTS:
        return count_flights(scored);
    default:
        return given_input((input_id)id, scored);
    }
}

double trait_of(trait_id id, const scored_point *scored) {
    double value = derive(id, scored);
    return isnan(value) ? -(double)INFINITY : value;
}

static const struct {
    const char *name, *unit;
} derived[TRAIT_COUNT] = {
    [TRAIT_LIFT] = {"drag*vy/g", ""},
    [TRAIT_PACE] = {"drag*speed/g", ""},
    [TRAIT_DECAY] = {"drag*time", ""},
    [TRAIT_STEP_DECAY] = {"drag*dt", ""},
    [TRAIT_VY] = {"vy", "m/s"},
    [TRAIT_TIME] = {"exact_time", "s"},
    [TRAIT_ARC_GAP] = {"time_high-time_low", "s"},
    [TRAIT_FLIGHTS] = {"flights", ""},
};

const char *trait_name(trait_id id, const problem *posed) {
    if (id == TRAIT_ANSWER)
        return interned("exact_%s", posed->result[0].name);
    return id < TRAIT_LIFT ? inputs[id].name : derived[id].name;
}

const char *trait_unit(trait_id id, const problem *posed) {
    if (id == TRAIT_ANSWER)
        return posed->result[0].unit;
    return id < TRAIT_LIFT ? inputs[id].unit : derived[id].unit;
}

double with_digits(double value, int digits) {
    char text[32];
    snprintf(text, sizeof text, "%.*e", digits - 1, value);
    return g_ascii_strtod(text, nullptr);
}

double rounded_up(double value, int digits) {
    double nearest = with_digits(value, digits);
    return nearest >= value
               ? nearest
               : with_digits(nearest + pow(10, floor(log10(value)) + 1 - digits), digits);
}

double roundest_between(double low, double high) {
    if (low < 0 && high > 0)
        return 0;
    double middle = isinf(low) ? high - fmax(fabs(high), 1) : low / 2 + high / 2;
    for (int digits = 1; digits <= DBL_DIG; digits++) {
        double rounded = with_digits(middle, digits);
        if (low < rounded && rounded < high)
            return rounded;
    }
    return high;
}
