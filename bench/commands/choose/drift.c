#include <math.h>

#include "bench/commands/choose/choose.h"
#include "bench/scoring/search/probes.h"
#include "reference/simulator/simulator.h"

constexpr int SAMPLED_SHOTS = 256;
constexpr int MOST_STEPS = 100000;

/* The first of an arc's exact results whose name holds `word`, or else NaN. */
static double result_like(const task *asked, const reference_answer *exact, size_t arc,
                          const char *word) {
    const problem *posed = asked->problem;
    int named = problem_find_result(posed, word);
    for (size_t i = 0; i < posed->result_count; i++)
        if (posed->result[i].arc == arc && strstr(posed->result[i].name, word) &&
            (named < 0 || posed->result[named].arc != arc || (size_t)named == i))
            return exact->result[i].value;
    return (double)NAN;
}

static double or_else(double value, double otherwise) {
    return isnan(value) ? otherwise : value;
}

/* A shot in space is turned into the plane, and flies in still air. */
static body launch_of(const task *asked, const point *shot, const reference_answer *exact,
                      size_t arc) {
    const double *given = shot->input;
    body start = {or_else(given[INPUT_X0], 0),
                  or_else(given[INPUT_HEIGHT], 0) + or_else(given[INPUT_Y0], 0),
                  hypot(or_else(given[INPUT_VX0], 0), or_else(given[INPUT_VZ0], 0)),
                  or_else(given[INPUT_VY0], 0)};
    if (asked->problem->id == DRAG_VELOCITY || asked->problem->id == DRAG_INTERCEPT) {
        start.vx =
            hypot(result_like(asked, exact, arc, "vx"), result_like(asked, exact, arc, "vz"));
        start.vy = result_like(asked, exact, arc, "vy");
    } else if (asked->problem->id != DRAG_POSITION || !isnan(given[INPUT_SPEED])) {
        bool finds_speed = asked->problem->id != DRAG_POSITION;
        double speed = or_else(finds_speed ? result_like(asked, exact, arc, "speed") : (double)NAN,
                               given[INPUT_SPEED]);
        double angle = or_else(given[INPUT_ANGLE_RAD], result_like(asked, exact, arc, "angle"));
        start.vx = speed * cos(angle);
        start.vy = speed * sin(angle);
    }
    return start;
}

static double drift_of(launch fired, double time) {
    long steps = (long)fmin(ceil(time / fired.settings.dt), MOST_STEPS);
    fired.start = (body){(double)(float)fired.start.x, (double)(float)fired.start.y,
                         (double)(float)fired.start.vx, (double)(float)fired.start.vy};
    fired.arithmetic = SIMULATE_F32;
    body narrow = simulator_state(&fired, steps);
    fired.arithmetic = SIMULATE_F64;
    body wide = simulator_state(&fired, steps);
    return hypot(narrow.x - wide.x, narrow.y - wide.y);
}

double engine_drift(const trial *where) {
    const task *asked = &where->task;
    double largest = (double)NAN;
    if (asked->rule.model == DRAG_CONTINUOUS ||
        simulator_arithmetic_of(asked->rule.model) != SIMULATE_F32)
        return largest;
    probes places = probes_of(where);
    g_autoptr(reference) worker = reference_new();
    for (uint64_t i = 0; i < SAMPLED_SHOTS; i++) {
        point given = probe_hard_spot(&places, i), shot = task_shot(asked, &given);
        reference_question question = task_question(asked, &shot);
        reference_answer exact = reference_solve(worker, &question);
        for (size_t arc = 0; arc < asked->problem->arc_count; arc++) {
            if (exact.status[arc] != DRAG_OK)
                continue;
            launch fired = {.settings = question.settings,
                            .start = launch_of(asked, &shot, &exact, arc)};
            fired.start.x += where->origin;
            largest = fmax(largest, drift_of(fired, result_like(asked, &exact, arc, "time")));
        }
    }
    return largest;
}
