/* Mistakes of method, known by their marks on the answers: the other root, too few rounds, and f32
 * arithmetic inside f64. The curve here is libdrag's, which is good enough for a diagnosis. */
#include <float.h>
#include <math.h>

#include "bench/io/words.h"
#include "bench/scoring/why/witnesses.h"
#include "reports/number.h"

constexpr int MOST_ROUNDS = 12;

/* A shot in the plane, as the solver has it. */
typedef struct path {
    drag_curve curve;
    double height, vx, rise, distance, time; /* `rise` is against the ground, at launch */
    double true_time;
} path;

/* An input of the shot, or else the first result, which stands in its place. */
static double given_or_found(const witness *seen, input_id id) {
    return isnan(seen->shot.input[id]) ? seen->answer.result[0] : seen->shot.input[id];
}

static path path_of(const task *asked, const witness *seen) {
    drag_settings settings = task_settings(asked, &seen->shot);
    drag_world world;
    drag_prepare(&world, &settings);
    double speed = given_or_found(seen, INPUT_SPEED), angle = given_or_found(seen, INPUT_ANGLE_RAD);
    double slope = seen->shot.input[INPUT_SLOPE_RAD];
    double vx = world.curve.gamma * speed * cos(angle);
    return (path){world.curve,
                  seen->shot.input[INPUT_HEIGHT],
                  vx,
                  world.curve.gamma * speed * sin(angle) - world.curve.delta -
                      (isnan(slope) ? 0 : vx * tan(slope)),
                  given_or_found(seen, INPUT_DISTANCE),
                  seen->answer.result[1],
                  seen->exact.result[1].value};
}

/* These are wide, or they would repeat a solver's rounding errors and take them for its method's.
 */
typedef long double wide;

static wide coast(const path *self, wide time) {
    wide k = self->curve.lambda;
    return k > 0 ? -expm1l(-k * time) / k : time;
}

/* The height above the ground, and its rate. */
static wide clearance(const path *self, wide time) {
    wide k = self->curve.lambda, gone = coast(self, time);
    wide sink = k * fabsl(time) > 1e-6L ? (time - gone) / k : time * time * (0.5L - k * time / 6);
    return (wide)self->height + (wide)self->rise * gone - (wide)self->curve.fall * sink;
}

static wide climb(const path *self, wide time) {
    return (wide)self->rise * expl(-(wide)self->curve.lambda * time) -
           (wide)self->curve.fall * coast(self, time);
}

static double newton_round(const path *self, wide time) {
    return (double)(time - clearance(self, time) / climb(self, time));
}

static double time_error(const path *self) {
    return self->time / self->true_time - 1;
}

static bool takes_other_root(const path *self) {
    return fabs(newton_round(self, self->time) - self->time) <
               1e-3 * fabs(self->time - self->true_time) &&
           climb(self, self->time) * climb(self, self->true_time) < 0;
}

/* The other result follows from the time, so only the time itself is wrong. */
static bool follows_its_time(const path *self, drag_precision precision) {
    double epsilon = precision == DRAG_F32 ? (double)FLT_EPSILON : DBL_EPSILON;
    return fabs(self->vx * (double)coast(self, self->time) / self->distance - 1) <
           fmax(1e-3 * fabs(time_error(self)), 8 * epsilon);
}

static bool stops_after(const path *self, int rounds) {
    double g = self->curve.fall;
    double time = (self->rise + sqrt(self->rise * self->rise + 2 * g * self->height)) / g;
    for (int round = 0; round < rounds; round++)
        time = newton_round(self, time);
    return fabs(time - self->time) < fabs(self->time - self->true_time) / 30;
}

static double error_quantile(const witnesses *self, double share) {
    double sorted[MOST_WITNESSES];
    for (size_t i = 0; i < self->count; i++)
        sorted[i] = self->at[i].error;
    return quantile_of(sorted, self->count, share);
}

static double worst_gap(const task *asked, const witness *seen) {
    double worst = 0;
    for (size_t i = 0; i < asked->problem->result_count; i++) {
        const reference_result *exact = &seen->exact.result[i];
        double gap = (seen->answer.result[i] - exact->value) / exact->ulp / exact->condition;
        worst = fabs(gap) > fabs(worst) && !(asked->ignored_results >> i & 1) ? gap : worst;
    }
    return worst;
}

/* How many errors keep their sign and about their size when the shots are nudged. */
static size_t count_steady(const witnesses *self, const double *shares) {
    const task *asked = &self->trial.task;
    g_autofree witnesses *nudged = witnesses_ask_again(self, self->trial.solver_list.at[0], shares);
    size_t steady = 0;
    for (size_t i = 0; i < self->count; i++)
        steady += fabs(worst_gap(asked, &nudged->at[i]) / worst_gap(asked, &self->at[i]) - 1) < 0.4;
    return steady;
}

static size_t count_steady_within(const witnesses *self, double share) {
    double shares[MOST_WITNESSES];
    for (size_t i = 0; i < self->count; i++)
        shares[i] = share;
    return count_steady(self, shares);
}

static const char *too_loose(const witnesses *self) {
    solver tighter = self->trial.solver_list.at[0];
    if (!tighter.solver || !tighter.solver->tolerance_unit)
        return nullptr;
    tighter.tolerance = solver_tolerance(&tighter, self->trial.task.precision) / 1000;
    g_autofree witnesses *again = witnesses_ask_again(self, tighter, nullptr);
    size_t mended = 0;
    for (size_t i = 0; i < self->count; i++)
        mended += again->at[i].error < self->at[i].error / 8;
    return witnesses_agree(mended, self->count)
               ? interned("It takes too few rounds: the errors shrink at a tolerance of %s.",
                          number_rounded(tighter.tolerance, 3).text)
               : nullptr;
}

/* An iteration cut short leaves an error that is smooth, unlike rounding, and that spans decades,
 * unlike a wrong constant. */
static bool is_cut_short(const witnesses *self, const path *flights) {
    double shares[MOST_WITNESSES];
    for (size_t i = 0; i < self->count; i++)
        shares[i] =
            CLAMP(64 * fabs(time_error(&flights[i])), survey_fine_nudge(&self->trial), 1e-3);
    return error_quantile(self, 0.9) > 100 * error_quantile(self, 0.1) &&
           4 * count_steady(self, shares) >= 3 * self->count;
}

static const char *wrong_time(const witnesses *self, bool *only_time_is_wrong) {
    const task *asked = &self->trial.task;
    path flights[MOST_WITNESSES];
    size_t other = 0, following = 0, stopped[MOST_ROUNDS] = {};
    for (size_t i = 0; i < self->count; i++) {
        flights[i] = path_of(asked, &self->at[i]);
        other += takes_other_root(&flights[i]);
        following += follows_its_time(&flights[i], asked->precision);
        for (int rounds = 0; rounds < MOST_ROUNDS; rounds++)
            stopped[rounds] += asked->problem->id == DRAG_RANGE && stops_after(&flights[i], rounds);
    }
    if (witnesses_agree(other, self->count))
        return "It takes the other root, where the flight crosses that height on its way up.";
    for (int rounds = 1; rounds < MOST_ROUNDS; rounds++)
        if (witnesses_agree(stopped[rounds], self->count))
            return interned("It takes too few rounds: Newton's method from the flight without drag "
                            "gives these answers after %d.",
                            rounds);
    *only_time_is_wrong = witnesses_agree(following, self->count);
    return *only_time_is_wrong && !witnesses_agree(stopped[0], self->count) &&
                   is_cut_short(self, flights)
               ? "It takes too few rounds: the rest follows from its time, which has not converged."
               : nullptr;
}

static bool gives_floats(const witnesses *self) {
    for (size_t result = 0; result < self->trial.task.problem->result_count; result++) {
        size_t floats = 0;
        for (const witness *seen = self->at; seen < self->at + self->count; seen++) {
            double value = seen->answer.result[result];
            floats += value == (double)(float)value && value != seen->exact.result[result].value;
        }
        if (witnesses_agree(floats, self->count))
            return true;
    }
    return false;
}

/* Under very weak drag, f64 itself can cancel down to the digits of f32, and looks just the same.
 */
static bool may_cancel(const witnesses *self) {
    size_t weak = 0;
    for (size_t i = 0; i < self->count; i++)
        weak += self->at[i].decay < 1e-3;
    return 4 * weak > self->count;
}

/* Rounding to f32 leaves errors that start at about an ulp of f32. They stay while the inputs move
 * by much less than that, and are drawn anew when they move by much more. */
static bool computes_in_floats(const witnesses *self, bool only_time_is_wrong) {
    double float_ulp = ldexp(1, DBL_MANT_DIG - FLT_MANT_DIG);
    if (self->trial.task.precision != DRAG_F64 || error_quantile(self, 0.5) < float_ulp / 256 ||
        error_quantile(self, 0.1) > 16 * float_ulp)
        return false;
    if (gives_floats(self))
        return true;
    return !only_time_is_wrong && !may_cancel(self) &&
           4 * count_steady_within(self, 0x1p-38) >= 3 * self->count &&
           2 * count_steady_within(self, 0x1p-18) < self->count;
}

const char *mistaken_method(const witnesses *self) {
    const task *asked = &self->trial.task;
    bool is_in_plane = asked->problem->id <= DRAG_ANGLE && asked->rule.landing == DRAG_LAND_CURVE;
    bool only_time_is_wrong = false;
    const char *sentence = too_loose(self);
    if (!sentence && is_in_plane)
        sentence = wrong_time(self, &only_time_is_wrong);
    if (!sentence && computes_in_floats(self, only_time_is_wrong))
        sentence = "It computes in f32, inside f64.";
    return sentence;
}
