#include "bench/requests/series.h"

#include <math.h>
#include <mpfr.h>
#include <string.h>

#include "bench/io/words.h"

/* Decimals are read to BITS, so a sum that should be a whole number or 0 is within 2^-TIE of it. */
constexpr int BITS = 256;
constexpr int TIE = 200;

enum { FIRST, LAST, STEP, PARTS };

/* `text` has passed parse_number. */
static void read_precisely(mpfr_t value, const char *text) {
    MPFR_DECL_INIT(divisor, BITS);
    mpfr_strtofr(value, text, nullptr, 0, MPFR_RNDN);
    if (strchr(text, '/')) {
        mpfr_strtofr(divisor, strchr(text, '/') + 1, nullptr, 0, MPFR_RNDN);
        mpfr_div(value, value, divisor, MPFR_RNDN);
    }
}

/* How many steps fit between the ends; negative if they lead away. */
static double whole_steps(char *const *parts) {
    MPFR_DECL_INIT(steps, BITS);
    MPFR_DECL_INIT(part, BITS);
    read_precisely(steps, parts[LAST]);
    read_precisely(part, parts[FIRST]);
    mpfr_sub(steps, steps, part, MPFR_RNDN);
    read_precisely(part, parts[STEP]);
    mpfr_div(steps, steps, part, MPFR_RNDN);
    mpfr_add_d(steps, steps, ldexp(1, -TIE / 2), MPFR_RNDN);
    return floor(mpfr_get_d(steps, MPFR_RNDD));
}

series series_read(const char *what, const char *text, origin where) {
    g_auto(GStrv) parts = g_strsplit(text, ":", PARTS + 1);
    if (!strchr(text, ':')) {
        read_number(what, text, where);
        return (series){.text = g_intern_string(text), .count = 1};
    }
    if (g_strv_length(parts) != PARTS)
        stop_at(where, "%s '%s' is not FIRST:LAST:STEP, as 10:200:10 is", what, text);
    double value = 0;
    for (int i = 0; i < PARTS; i++) {
        value = read_number(what, parts[i], where);
        if (isinf(value))
            stop_at(where, "%s '%s' needs three finite numbers", what, text);
    }
    double steps = value == 0 ? -1 : whole_steps(parts);
    if (steps < 0)
        stop_at(where, "the step of %s '%s' never leads to its last value; write FIRST:LAST:STEP",
                what, text);
    if (steps >= (double)MAX_SERIES_VALUES)
        stop_at(where, "%s '%s' has more values than the limit of %zu; take a longer step", what,
                text, MAX_SERIES_VALUES);
    return (series){.text = g_intern_string(text), .count = (size_t)steps + 1};
}

double *series_values(const series *self) {
    g_auto(GStrv) parts = g_strsplit(self->text, ":", PARTS);
    double *values = g_new(double, self->count);
    parse_number(parts[FIRST], values);
    if (self->count == 1)
        return values;
    MPFR_DECL_INIT(sum, BITS);
    MPFR_DECL_INIT(step, BITS);
    read_precisely(sum, parts[FIRST]);
    read_precisely(step, parts[STEP]);
    for (size_t i = 1; i < self->count; i++) {
        mpfr_add(sum, sum, step, MPFR_RNDN);
        values[i] = mpfr_get_d(sum, MPFR_RNDN);
        if (fabs(values[i]) < ldexp(fabs(values[0]), -TIE))
            values[i] = 0;
    }
    return values;
}
