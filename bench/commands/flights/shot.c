#include "bench/commands/flights/shot.h"

#include "bench/io/words.h"
#include "reports/number.h"

point shot_of_setup(const setup_request *asked, const char *command, origin where) {
    input_set taken = problem_inputs(problems[DRAG_RANGE]);
    setup_refuse_inputs(asked, taken, command);
    task posed = setup_task(asked, problems[DRAG_RANGE], setup_model(asked, 0), DRAG_F64);
    if (task_fixes_drag(&posed))
        taken &= ~INPUT_BIT(INPUT_DRAG);
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (taken & INPUT_BIT(id) && inputs[id].required &&
            !(asked->region.given & input_and_twin(id)))
            stop_at(where, "`%s` needs %s (%s)", command, input_option(id), inputs[id].help);
    point given = region_corner(&asked->region);
    stop_on(task_settle(&posed, &given, 0), where);
    return given;
}

/* A user would type a rate into the equation as it is. */
point shot_without_steps(const task *engine, const point *given) {
    point shot = task_unrounded_shot(engine, given), smooth = *given;
    smooth.input[INPUT_GRAVITY] = shot.input[INPUT_GRAVITY];
    smooth.input[INPUT_MAX_SPEED] = (double)INFINITY;
    if (!task_drag_is_rate(engine)) {
        drag_world world = task_world(engine, &shot);
        smooth.input[INPUT_DRAG] = world.status == DRAG_OK ? world.curve.lambda : (double)INFINITY;
        smooth.input[INPUT_MASS] = 1;
    }
    return smooth;
}

task range_task(drag_model model, drag_precision precision) {
    return (task){.problem = problems[DRAG_RANGE], .rule.model = model, .precision = precision};
}

launch shot_launch(const task *posed, const point *given) {
    point shot = task_shot(posed, given);
    drag_settings settings = task_settings(posed, &shot);
    /* A game rounds the velocity's components, and never the angle. */
    task unrounded = range_task(posed->rule.model, DRAG_F64);
    point aim = task_shot(&unrounded, given);
    launch aimed =
        simulator_aim(&settings, (simulator_arithmetic)posed->precision, shot.input[INPUT_HEIGHT],
                      aim.input[INPUT_ANGLE_RAD], aim.input[INPUT_SPEED]);
    aimed.ground = isnan(aim.input[INPUT_SLOPE_RAD]) ? 0 : tan(aim.input[INPUT_SLOPE_RAD]);
    return aimed;
}

answer shot_exact(reference *worker, const task *posed, const point *given) {
    point shot = task_shot(posed, given);
    return task_exact_answer(posed, worker, &shot);
}

answer shot_solved(const solver *by, const task *posed, const point *given) {
    g_autoptr(batch) one = batch_new(1);
    batch_load(one, posed, given, 1);
    answer found;
    by->call(by, one, &found);
    return found;
}

const char *flight_story(const flight *flown, drag_model model) {
    static const char *const stories[FLIGHT_END_COUNT] = {
        [FLIGHT_LANDED] = "the body has landed",
        [FLIGHT_STAYED_BELOW] = "the body is falling, and no step was above the plane",
        [FLIGHT_HANGS] = "the body hangs for good: damping has stopped it, or it sleeps",
        [FLIGHT_STALLED] =
            "the body's height has stalled for good: each step's rise or fall is rounded away",
        [FLIGHT_RESTS] = "the body has come to rest",
        [FLIGHT_OVERFLOWED] = "the body's state has overflowed",
        [FLIGHT_TOO_LONG] = "the body is still in flight, at the limit on steps",
    };
    return interned("at step %ld and y = %s %s, %s", flown->steps,
                    number_rounded(flown->last.y, 7).text, drag_model_preset(model)->length_unit,
                    stories[flown->end]);
}
