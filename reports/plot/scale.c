#include "reports/plot/scale.h"

#include <math.h>
#include <string.h>

static double position(const scale *self, double value) {
    return self->log ? log10(value) : value;
}

static bool needs_powers(const scale *self) {
    return self->log && (self->low < -3 || self->high > 4);
}

scale scale_fit(const axis *along, const table *data, row_span rows) {
    scale self = {.log = along->log, .low = (double)INFINITY, .high = -(double)INFINITY};
    for (size_t row = rows.first; row < rows.end; row++) {
        double value = number_in(data, row, along->column), at = position(&self, value);
        self.has_zero |= self.log && value == 0;
        if (isfinite(at)) {
            self.low = fmin(self.low, at);
            self.high = fmax(self.high, at);
        }
    }
    if (self.low > self.high)
        self.low = self.high = 0;
    double floor_at = position(&self, along->low), ceiling_at = position(&self, along->high);
    self.cut_below = along->low != 0 && self.low < floor_at;
    self.cut_above = along->high != 0 && self.high > ceiling_at;
    if (self.cut_below) {
        self.low = floor_at;
        self.high = fmax(self.high, floor_at);
    }
    if (self.cut_above) {
        self.high = ceiling_at;
        self.low = fmin(self.low, ceiling_at);
    }
    /* A flat line still needs a scale with ticks on it. */
    double least_length = needs_powers(&self) ? 2 : self.log ? 0.5 : 1e-4 * fabs(self.high);
    if (self.high - self.low <= least_length) {
        double spare = self.log ? least_length / 2 : self.high != 0 ? 0.1 * fabs(self.high) : 1;
        self.low -= along->low != 0 && self.low <= floor_at ? 0 : spare;
        self.high += self.cut_above ? 0 : spare;
    }
    self.overhang = SCALE_MARGIN * (self.high - self.low);
    return self;
}

double scale_beyond(const scale *self, double share) {
    return (share > 0 ? self->high : self->low) + share * (self->high - self->low);
}

double ruler_share(const ruler *self, double value) {
    const scale *on = &self->scale;
    double at = isinf(value)                 ? self->infinity_at
                : on->has_zero && value == 0 ? self->zero_at
                                             : CLAMP(position(on, value), on->low, on->high);
    return (at - self->from) / (self->to - self->from);
}

void scale_define(GString *script, const scale *self, const char *name, double zero_at) {
    g_string_append_printf(script, "%s(v) = ", name);
    if (self->has_zero)
        g_string_append_printf(script, "v == 0 ? %.9g : ", zero_at);
    g_string_append_printf(script, "within(%s, %.9g, %.9g)\n", self->log ? "log10(v)" : "v",
                           self->low, self->high);
}

static void add_tick(GArray *ticks, const scale *self, double at, bool as_power) {
    const char *bound = self->cut_below && fabs(at - self->low) < 1e-9    ? "≤"
                        : self->cut_above && fabs(at - self->high) < 1e-9 ? "≥"
                                                                          : "";
    tick added = {.at = at};
    char digits[16];
    g_snprintf(digits, sizeof digits, "%g", self->log ? pow(10, at) : at);
    char *power = strchr(digits, 'e');
    if (as_power)
        g_snprintf(added.label, sizeof added.label, "%s10^{%.3g}", bound, at);
    else if (power)
        g_snprintf(added.label, sizeof added.label, "%s%.*s×10^{%ld}", bound, (int)(power - digits),
                   digits, strtol(power + 1, nullptr, 10));
    else
        g_snprintf(added.label, sizeof added.label, "%s%s", bound, digits);
    g_autoptr(GString) typeset = g_string_new(added.label);
    g_string_replace(typeset, "-", "−", 0);
    g_strlcpy(added.label, typeset->str, sizeof added.label);
    g_array_append_val(ticks, added);
}

/* The least of 1, 2 and 5 times a power of ten that reaches `least`. */
static double round_step(double least) {
    double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void even_ticks(GArray *ticks, const scale *self, int wanted) {
    double least = (self->high - self->low) / wanted;
    double step = self->log ? ceil(least) : round_step(least);
    if (self->log && self->cut_above)
        step = exp2(ceil(log2(step)));
    /* A cut scale counts from its cut, so that the cut has a tick to say so. */
    double origin = self->cut_above ? self->high : self->cut_below ? self->low : 0;
    long first = lround(ceil((self->low - self->overhang - origin) / step - 1e-6));
    long last = lround(floor((self->high + self->overhang - origin) / step + 1e-6));
    for (long i = first; i <= last; i++)
        add_tick(ticks, self, origin + (double)i * step, needs_powers(self));
}

static void one_two_five_ticks(GArray *ticks, const scale *self) {
    for (double value = round_step(pow(10, self->low - self->overhang));
         log10(value) <= self->high + self->overhang;) {
        add_tick(ticks, self, log10(value), false);
        value = round_step(1.5 * value);
    }
}

GArray *scale_ticks(const scale *self, int wanted) {
    GArray *ticks = g_array_new(false, false, sizeof(tick));
    if (self->log && self->high - self->low < fmin(2, wanted / 3.0))
        one_two_five_ticks(ticks, self);
    else
        even_ticks(ticks, self, wanted);
    return ticks;
}
