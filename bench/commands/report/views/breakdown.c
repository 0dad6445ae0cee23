/* Why a solver that tests a residual gives out on fast shots: its thresholds, and the story. */
#include <float.h>

#include "bench/commands/flights/shot.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"
#include "reports/number.h"

/* The speeds that the story opens with. */
constexpr double USUAL_SPEED = 100;
constexpr double HIGH_SPEED = 400;

static point shot_at(const trial *asked, double speed) {
    point given = region_corner(&asked->sampler.region);
    given.input[INPUT_SPEED] = speed;
    return task_shot(&asked->task, &given);
}

/* The root lies exp(-k*vy/g) short of the farthest distance. Past this speed, the residual at the
 * nearest representable distance can be above the tolerance. */
static double predicted_threshold(const trial *asked, const solver *tester) {
    point shot = shot_at(asked, 1);
    double epsilon = asked->task.precision == DRAG_F32 ? (double)FLT_EPSILON : DBL_EPSILON;
    double tolerance = solver_tolerance(tester, asked->task.precision);
    return shot.input[INPUT_GRAVITY] / rate_of_drag(&asked->task, &shot) *
           (log(tolerance / epsilon) - 1) / sin(shot.input[INPUT_ANGLE_RAD]);
}

static bool tests_residual(const solver *who) {
    return who->descriptor && g_strcmp0(who->descriptor->tolerance_unit, "residual") == 0;
}

static const char *speed_words(const trial *asked, double speed) {
    return interned("%s %s", prose_number(speed), unit_under(&asked->task.rule, "m/s"));
}

static const char *add_thresholds(const binned *each, size_t who, table *rows) {
    const trial *asked = &each->trial;
    const solver *tester = &asked->solvers.at[who];
    double predicted = predicted_threshold(asked, tester), seen = each->first_failure[who];
    if (!(predicted > 0 && isfinite(predicted)))
        return "";
    binned_add_mark(each, rows, MARK_RULE, "predicted threshold", predicted, (double)NAN);
    if (!isnan(seen))
        binned_add_mark(each, rows, MARK_RULE, "observed threshold", seen, (double)NAN);
    return interned(
        " For %s in %s, at a tolerance of %s, the formula gives %s, and %s.", tester->label,
        precision_names[asked->task.precision],
        prose_amount(solver_tolerance(tester, asked->task.precision), 3, nullptr),
        speed_words(asked, predicted),
        isnan(seen) ? "it never fails here"
                    : interned("the slowest shot that failed had %s", speed_words(asked, seen)));
}

/* nullptr if no shot near that speed was judged. */
static const char *fate_near(const binned *each, size_t who, double speed) {
    const dimension *along = &each->along[0];
    const summary *of = binned_summary(each, span_bin(along->span, speed, along->bins), who);
    if (speed < along->span.low || speed > along->span.high || summary_judged(of) == 0)
        return nullptr;
    double failed = (double)summary_unanswered(of) / (double)summary_judged(of);
    return failed > 0 ? interned("near %s it finds no answer for %.0f%% of the shots",
                                 speed_words(&each->trial, speed), fmax(1, floor(100 * failed)))
                      : interned("near %s it is right to %s", speed_words(&each->trial, speed),
                                 prose_length(&each->trial.task, summary_max(of, METRIC_MISS)));
}

static const char *opening(const binned *each, size_t who) {
    const trial *asked = &each->trial;
    const char *fates =
        text_joined(fate_near(each, who, USUAL_SPEED), ", and ", fate_near(each, who, HIGH_SPEED));
    return interned(
        "The solver %s works out where a shot lands under %s, in %s, with %s. It solves for the "
        "distance until a residual is small%s.\n\nThat test is the cause of failures at speed. A "
        "fast shot lands almost "
        "at x_max, the distance to which drag lets it coast, where the residual leaps from one "
        "floating-point distance to the next. Once v₀·sin θ > (g/k)·(ln(tolerance/ε) − 1), with "
        "speed v₀, angle θ, gravity g, drag k and the type's rounding unit ε, there may be no "
        "distance that passes.",
        asked->solvers.at[who].label, prose_model(&asked->task),
        precision_names[asked->task.precision], prose_region(asked),
        fates ? interned(": %s", fates) : "");
}

static const char *remedy(const match *found) {
    g_autoptr(GPtrArray) sound = g_ptr_array_new();
    EACH_STANDING (each, found)
        if (is_sound(each))
            g_ptr_array_add(sound, (char *)each->who->label);
    return interned("The remedy is to solve for the time of the flight, and to work out the "
                    "distance from that.%s",
                    sound->len ? interned(" On every shot here, %s gave an answer that is right to "
                                          "its last few bits.",
                                          prose_list(sound))
                               : "");
}

static const char *closed_form(const match *found) {
    const standing *lambert = match_standing(found, "lambert");
    return interned("A closed form does exist, in Lambert's W, and it is exact for an engine's "
                    "steps too. Its weakness is weak drag, not speed.%s",
                    lambert && !lambert->ever_fails
                        ? interned(" Here lambert misses by at most %s.",
                                   prose_length(&found->trial.task, lambert->largest[METRIC_MISS]))
                        : "");
}

/* x_max is the range from a very great height. */
static double x_max_miss(reference *worker, const trial *asked, double speed) {
    task exact = task_in(asked->task, DRAG_F64);
    point shot = shot_at(asked, speed);
    double range = shot_exact(worker, &exact, &shot).result[0];
    shot.input[INPUT_HEIGHT] = 1e12;
    return shot_exact(worker, &exact, &shot).result[0] - range;
}

static const char *x_max_alone(const binned *each) {
    g_autoptr(reference) worker = reference_new();
    const trial *asked = &each->trial;
    double from = (double)NAN, usual = x_max_miss(worker, asked, USUAL_SPEED);
    for (size_t edge = each->along[0].bins + 1; edge-- > 0;) {
        double speed = number_nearest(dimension_at(&each->along[0], (double)edge), 3);
        if (!(x_max_miss(worker, asked, speed) < small_miss(&asked->task)))
            break;
        from = speed;
    }
    if (isnan(from + usual))
        return nullptr;
    point shot = shot_at(asked, 1);
    double term = rate_of_drag(&asked->task, &shot) * from * sin(shot.input[INPUT_ANGLE_RAD]) /
                  shot.input[INPUT_GRAVITY];
    return interned("x_max%s will do as the answer only for fast shots. Here it is %s too far at "
                    "%s, and within %s from %s on, where k·v₀·sin θ/g is %s.",
                    asked->task.rule.model == DRAG_PHYSX && !asked->task.rule.damping &&
                            !asked->task.rule.move && !asked->task.rule.substeps
                        ? " = v₀·cos θ·(1/k − dt)"
                        : "",
                    prose_length(&asked->task, usual), speed_words(asked, USUAL_SPEED),
                    prose_length(&asked->task, small_miss(&asked->task)), speed_words(asked, from),
                    prose_number(term));
}

const char *guide_by_thresholds(section *found, const curves *swept, table *rows) {
    const char *said = "", *story = nullptr;
    size_t told = 0;
    for (size_t p = 0; p < swept->count; p++)
        for (size_t who = 0; who < swept->of[p]->trial.solvers.count; who++) {
            const binned *each = swept->of[p];
            if (!tests_residual(&each->trial.solvers.at[who]))
                continue;
            said = text_joined(said, "", add_thresholds(each, who, rows));
            if (!story && *said && each->trial.task.problem->id == DRAG_RANGE) {
                story = opening(each, who);
                told = p;
            }
        }
    if (!story)
        return said;
    const char *paragraphs[] = {interned("%s%s", story, said), remedy(swept->found[told]),
                                closed_form(swept->found[told]), x_max_alone(swept->of[told])};
    for (size_t i = 0; i < G_N_ELEMENTS(paragraphs); i++)
        found->about = text_joined(found->about, "\n\n", paragraphs[i]);
    return " The upright lines mark the threshold (g/k)·(ln(tolerance/ε) − 1)/sin θ, and the "
           "slowest shot on which the residual test failed.";
}
