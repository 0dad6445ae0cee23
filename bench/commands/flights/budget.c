#include "bench/commands/flights/budget.h"

#include <math.h>

#include "bench/io/words.h"

const char *budget_cause(budget_link link, drag_model model) {
    static const char *const causes[LINK_COUNT] = {
        [LINK_ROUNDING] = "solver's rounding",
        [LINK_METHOD] = "method's error",
        [LINK_MODEL] = "wrong model",
        [LINK_LANDING] = "landing convention",
        [LINK_CAP] = "speed cap",
    };
    return link == LINK_DRIFT
               ? interned("engine's %s drift", precision_names[engine_precision(model)])
               : causes[link];
}

/* At this tolerance, all that remains of an iteration's error is rounding. */
constexpr double TIGHT_TOLERANCE = 1e-12;

task budget_task(const setup_request *asked) {
    task posed = setup_only_task(asked, problems[DRAG_RANGE]);
    if (!is_given(asked->from.landing) && posed.rule.model != DRAG_CONTINUOUS)
        posed.rule.landing = DRAG_LAND_STEP;
    task_require_landing(&posed, asked->from.landing.where);
    return posed;
}

solver budget_solver(const setup_request *asked, const solver_request *solvers) {
    solver_list chosen = solver_list_or_stable(solvers);
    task posed = range_task(DRAG_CONTINUOUS, setup_precision(asked, 0));
    if (chosen.count > 1 || !solver_serves(chosen.at, &posed))
        stop_at(solvers->from.names.where, "name one solver, which serves `range` in %s",
                precision_names[posed.precision]);
    return chosen.at[0];
}

static budget_landing landing_of(answer found) {
    return (budget_landing){.distance = found.status[0] == DRAG_OK ? found.result[0] : (double)NAN,
                            .status = drag_status_name(found.status[0]),
                            .story =
                                interned("its status is %s", drag_status_name(found.status[0]))};
}

/* The method's answer without rounding. Its f64 run stands for that, less the error that remains
 * when an iteration is run to the end; a solver that promises full accuracy has no method error. */
static budget_landing unrounded(const solver *who, task posed, const point *given,
                                budget_landing exact) {
    const drag_solver *method = who->descriptor;
    if (solver_is_reference(who) || (method && method->max_scaled_error[DRAG_RANGE] > 0))
        return exact;
    solver wide = *who;
    if (method)
        wide.tolerance = solver_tolerance(who, posed.precision);
    task in_f64 = range_task(posed.rule.model, DRAG_F64);
    budget_landing found =
        landing_of(shot_solved(&wide, solver_serves(&wide, &in_f64) ? &in_f64 : &posed, given));
    if (!method || !method->tolerance_unit || !solver_serves(&wide, &in_f64))
        return found;
    wide.tolerance = fmin(wide.tolerance, TIGHT_TOLERANCE);
    double rounding = landing_of(shot_solved(&wide, &in_f64, given)).distance - exact.distance;
    found.distance -= isnan(rounding) ? 0 : rounding;
    return found;
}

static budget_landing simulated(const task *posed, const point *given) {
    launch shot = shot_launch(posed, given);
    flight flown = simulator_fly(&shot, SIMULATOR_MAX_STEPS, nullptr, nullptr);
    double distance = simulator_landing(&flown, posed->rule.landing);
    return (budget_landing){.distance = distance,
                            .status = isnan(distance) ? "no landing" : drag_status_name(DRAG_OK),
                            .story = isnan(distance) ? flight_story(&flown, posed->rule.model)
                                                     : nullptr};
}

/* Where the curve is not the flight, the engine's loop in f64 stands in for the reference. */
static budget_landing exact_landing(reference *worker, task posed, drag_landing landing,
                                    const point *given) {
    posed.precision = DRAG_F64;
    posed.rule.landing = landing;
    answer found = shot_exact(worker, &posed, given);
    bool off_curve = found.status[0] == DRAG_OVERDAMPED || found.status[0] == DRAG_SPEED_CAPPED;
    return off_curve ? simulated(&posed, given) : landing_of(found);
}

/* An engine has no curve to land on, so its drift is then taken between chords. */
static budget_landing drifted(const task *posed, const point *given, budget_landing exact) {
    if (posed->rule.model == DRAG_CONTINUOUS)
        return exact;
    task narrow = task_in(*posed, engine_precision(posed->rule.model));
    task wide = task_in(*posed, DRAG_F64);
    budget_landing found = simulated(&narrow, given);
    if (posed->rule.landing == DRAG_LAND_CURVE && !isnan(exact.distance))
        found.distance += exact.distance - simulated(&wide, given).distance;
    return found;
}

static void find_gaps(budget *self) {
    double previous = (double)NAN;
    for (budget_landing *each = self->link; each < self->link + LINK_COUNT; each++) {
        each->gap = each->distance - previous;
        previous = isnan(each->distance) ? previous : each->distance;
    }
}

drag_landing budget_other_way(drag_landing landing) {
    return landing == DRAG_LAND_STEP ? DRAG_LAND_CHORD : DRAG_LAND_STEP;
}

budget budget_of(reference *worker, const solver *solver, const task *posed, const point *given) {
    budget made = {.posed = *posed, .solver = solver->label};
    point uncapped = *given, stepless = shot_without_steps(posed, given);
    uncapped.input[INPUT_MAX_SPEED] = (double)INFINITY;
    task smooth = range_task(DRAG_CONTINUOUS, posed->precision);
    smooth.rule.isa = posed->rule.isa;

    budget_landing *link = made.link;
    link[LINK_SOLVER] = landing_of(shot_solved(solver, &smooth, &stepless));
    link[LINK_METHOD] = exact_landing(worker, smooth, DRAG_LAND_CURVE, &stepless);
    link[LINK_ROUNDING] = unrounded(solver, smooth, &stepless, link[LINK_METHOD]);
    link[LINK_MODEL] = exact_landing(worker, *posed, DRAG_LAND_CURVE, &uncapped);
    link[LINK_LANDING] = exact_landing(worker, *posed, posed->rule.landing, &uncapped);
    link[LINK_CAP] = exact_landing(worker, *posed, posed->rule.landing, given);
    link[LINK_DRIFT] = drifted(posed, given, link[LINK_CAP]);
    made.other_way =
        exact_landing(worker, *posed, budget_other_way(posed->rule.landing), &uncapped);
    made.other_way.gap = (double)NAN;
    find_gaps(&made);
    return made;
}

budget_link budget_largest(const budget *self) {
    budget_link largest = LINK_SOLVER;
    for (budget_link each = LINK_ROUNDING; each < LINK_COUNT; each++)
        if (fabs(self->link[each].gap) > fmax(0, fabs(self->link[largest].gap)))
            largest = each;
    return largest;
}
