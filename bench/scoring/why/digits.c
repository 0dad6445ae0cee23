/* Mistakes that lose digits: results that are printed too short, and f32 inside f64. */
#include <float.h>
#include <math.h>
#include <stdio.h>

#include "bench/io/words.h"
#include "bench/scoring/why/path.h"

static bool is_near_float(wide value) {
    return fabsl(value - (wide)(float)value) < 0x1p-34L * fabsl(value);
}

/* A bisection's answers can be floats too, but ones with their last bits unused. */
static bool uses_last_bit(float value) {
    return fmodf(ldexpf(frexpf(fabsf(value), &(int){}), FLT_MANT_DIG), 2) == 1;
}

/* Each factor of the distance, and the sine in the height, can be worked out from the answer. */
static const char *float_factor(const witnesses *self, const path *flights) {
    static const char *const names[] = {"expm1", "exp", "cos", "sin"};
    size_t floats[G_N_ELEMENTS(names)] = {}, telling[G_N_ELEMENTS(names)] = {},
           odd[G_N_ELEMENTS(names)] = {};
    for (const path *each = flights; each < flights + self->count; each++) {
        wide spent = (wide)each->curve.lambda * (wide)each->distance / (wide)each->vx;
        wide gone = path_coast(each, each->time), speed = each->curve.gamma * each->speed;
        wide rise = (wide)each->rise - path_clearance(each, each->time) / gone;
        const wide factors[] = {spent, 1 - spent, (wide)each->distance / gone / speed,
                                (rise + (wide)each->curve.delta) / speed};
        wide due = (wide)each->curve.lambda * gone;
        const wide unrounded[] = {due, 1 - due, (wide)each->vx / speed,
                                  (wide)(each->rise + each->curve.delta) / speed};
        for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
            bool tells = fabsl(factors[i]) > 1e-4L && !is_near_float(unrounded[i]);
            telling[i] += tells;
            floats[i] += tells && is_near_float(factors[i]);
            odd[i] += tells && uses_last_bit((float)factors[i]);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (witnesses_agree(floats[i], telling[i]) && 4 * telling[i] >= self->count &&
            5 * odd[i] > telling[i])
            return interned("It computes %s in f32, inside f64.", names[i]);
    return nullptr;
}

static bool gives_floats(const witnesses *self) {
    for (size_t result = 0; result < self->trial.task.problem->result_count; result++) {
        size_t floats = 0, odd = 0;
        for (const witness *seen = self->at; seen < self->at + self->count; seen++) {
            double value = seen->answer.result[result];
            floats += value == (double)(float)value && value != seen->exact.result[result].value;
            odd += uses_last_bit((float)value);
        }
        if (witnesses_agree(floats, self->count) && 5 * odd > self->count)
            return true;
    }
    return false;
}

/* As printf does with %g and %f. The digits that are there must be right. */
static size_t count_printed(const witnesses *self, char style, int digits) {
    const task *asked = &self->trial.task;
    size_t count = 0;
    for (const witness *seen = self->at; seen < self->at + self->count; seen++) {
        bool is_printed = isfinite(seen->error);
        for (size_t i = 0; is_printed && i < asked->problem->result_count; i++) {
            char text[64];
            double exact = seen->exact.result[i].value;
            snprintf(text, sizeof text, style == 'g' ? "%.*g" : "%.*f", digits, exact);
            is_printed = !task_wants(asked, i) || !isfinite(exact) ||
                         g_ascii_strtod(text, nullptr) == seen->answer.result[i];
        }
        count += is_printed;
    }
    return count;
}

static const char *too_few_digits(const witnesses *self) {
    for (int digits = 1; digits < DBL_DIG; digits++)
        for (const char *style = "gf"; *style; style++)
            if (witnesses_agree(count_printed(self, *style, digits), self->count))
                return interned("It rounds its results to %d %s; write 17 significant digits.",
                                digits, *style == 'g' ? "digits" : "decimal places");
    return nullptr;
}

/* Under very weak drag, f64 itself can cancel down to the digits of f32, and looks just the same.
 */
static bool may_cancel(const witnesses *self) {
    size_t weak = 0;
    for (size_t i = 0; i < self->count; i++)
        weak += self->at[i].decay < 1e-3;
    return 4 * weak > self->count;
}

/* Rounding to f32 leaves errors that start at about an ulp of f32. */
static bool has_errors_of_floats(const witnesses *self) {
    double float_ulp = ldexp(1, DBL_MANT_DIG - FLT_MANT_DIG);
    return witnesses_quantile(self, 0.5) >= float_ulp / 256 &&
           witnesses_quantile(self, 0.1) <= 16 * float_ulp;
}

/* They stay while the inputs move by much less than that, and are drawn anew when they move by much
 * more. */
static bool rounds_like_floats(const witnesses *self) {
    return !may_cancel(self) && 4 * witnesses_steady_within(self, 0x1p-38) >= 3 * self->count &&
           2 * witnesses_steady_within(self, 0x1p-18) < self->count;
}

const char *mistaken_digits(const witnesses *self) {
    static const char in_floats[] = "It computes in f32, inside f64.";
    const char *sentence = too_few_digits(self);
    if (sentence || self->trial.task.precision != DRAG_F64)
        return sentence;
    if (gives_floats(self) && has_errors_of_floats(self))
        return in_floats;
    path flights[MOST_WITNESSES];
    if (paths_of(self, flights)) {
        sentence = float_factor(self, flights);
        if (sentence || paths_follow_their_times(self, flights))
            return sentence;
    }
    return has_errors_of_floats(self) && rounds_like_floats(self) ? in_floats : nullptr;
}
