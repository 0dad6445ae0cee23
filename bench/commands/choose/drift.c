#include <math.h>

#include "bench/commands/choose/choose.h"
#include "bench/scoring/search/probes.h"
#include "reference/simulator/simulator.h"

constexpr int SAMPLED_SHOTS = 256;
constexpr int MOST_STEPS = 100000;

/* Whichever of the speed and the angle the shot lacks is the answer's first result. */
static double drift_of_shot(reference *worker, const task *asked, const point *shot) {
    reference_question question = task_question(asked, shot);
    reference_answer exact = reference_solve(worker, &question);
    double angle = shot->input[INPUT_ANGLE_RAD], speed = shot->input[INPUT_SPEED];
    double steps = MIN(ceil(exact.result[1].value / question.settings.dt), MOST_STEPS);
    if (exact.status[0] != DRAG_OK)
        return (double)NAN;

    launch fired = simulator_aim(&question.settings, SIMULATE_F32, shot->input[INPUT_HEIGHT],
                                 isnan(angle) ? exact.result[0].value : angle,
                                 isnan(speed) ? exact.result[0].value : speed);
    body narrow = simulator_state(&fired, (long)steps);
    fired.arithmetic = SIMULATE_F64;
    body wide = simulator_state(&fired, (long)steps);
    return hypot(narrow.x - wide.x, narrow.y - wide.y);
}

double engine_drift(const trial *where) {
    double largest = (double)NAN;
    if (where->task.rule.model == DRAG_CONTINUOUS)
        return largest;
    probes places = probes_of(where);
    reference *worker = reference_new();
    for (uint64_t i = 0; i < SAMPLED_SHOTS; i++) {
        point given = probe_hard_spot(&places, i), shot = task_shot(&where->task, &given);
        largest = fmax(largest, drift_of_shot(worker, &where->task, &shot));
    }
    reference_free(worker);
    return largest;
}
