#include "bench/commands/solve/find.h"

#include <math.h>
#include <string.h>

#include "bench/commands/cells.h"
#include "bench/commands/solve/crossings.h"
#include "bench/io/words.h"
#include "bench/problems/bearings.h"
#include "reports/number.h"

constexpr size_t SHOTS_AT_A_TIME = 4096;
constexpr int DIGITS_IN_WORDS = 10;

typedef struct finder {
    const find_request *sought;
    const task *posed;
    const solver *by;
    const point *given;
    point *tried;
    answer *found;
    batch *shots;
} finder;

static const result *wanted_result(const finder *self) {
    return shown_result(self->posed->problem, self->sought->result);
}

static void solve_at(const finder *self, const reading *readings, size_t count) {
    for (size_t i = 0; i < count; i++) {
        self->tried[i] = *self->given;
        self->tried[i].input[self->sought->input] = readings[i].x;
    }
    batch_load(self->shots, self->posed, self->tried, count);
    self->by->call(self->by, self->shots, self->found);
}

static void take_readings(void *context, reading *readings, size_t count) {
    const finder *self = context;
    const result *wanted = wanted_result(self);
    for (size_t i = 0; i < count; i++) {
        if (i % SHOTS_AT_A_TIME == 0)
            solve_at(self, readings + i, MIN(count - i, SHOTS_AT_A_TIME));
        const answer *found = &self->found[i % SHOTS_AT_A_TIME];
        double value = shown_value(self->posed, &self->tried[i % SHOTS_AT_A_TIME], found,
                                   self->sought->result);
        readings[i].state = found->status[wanted->arc];
        readings[i].value = !isfinite(value)   ? (double)NAN
                            : wanted->is_angle ? in_degrees(value)
                                               : value;
    }
}

/* A height of 0, say, is what is left of the heights that the shot was given. */
static double size_of_terms(const finder *self, double wanted) {
    double size = fabs(wanted);
    for (input_id id = WORLD_INPUTS; id < INPUT_COUNT; id++)
        if (id != self->sought->input && isfinite(self->given->input[id]) &&
            g_strcmp0(inputs[id].unit, wanted_result(self)->unit) == 0)
            size = fmax(size, fabs(self->given->input[id]));
    return size;
}

static const char *text_of(double value) {
    return g_intern_string(number_exact(number_nearest(value, DIGITS_IN_WORDS)).text);
}

static const char *why_none(const finder *self, const scan *of, const GArray *readings,
                            const GArray *jumps) {
    const char *input_name = inputs[self->sought->input].name, *name = wanted_result(self)->name;
    if (jumps->len > 0) {
        const crossing *jump = &g_array_index(jumps, crossing, 0);
        return interned("%s jumps from %s to %s at %s %s", name, text_of(jump->first.value),
                        text_of(jump->last.value), input_name, text_of(jump->last.x));
    }
    const reading *all = &g_array_index(readings, reading, 0), *nearest = all;
    for (const reading *at = all; at < all + readings->len; at++)
        if (isnan(nearest->value) ||
            fabs(at->value - of->wanted) < fabs(nearest->value - of->wanted))
            nearest = at;
    if (isnan(nearest->value))
        return interned("no shot there has a value for %s", name);
    return interned("the nearest is %s, at %s %s", text_of(nearest->value), input_name,
                    text_of(nearest->x));
}

static void add_solution(const finder *self, reading at, answer_table *rows) {
    if (self->posed->precision == DRAG_F32 && !inputs[self->sought->input].whole)
        parse_number(number_exactf((float)at.x).text, &at.x);
    solve_at(self, &at, 1);
    answer_table_add(rows, self->by, self->tried, self->found);
}

static void add_stretch(const finder *self, const scan *of, const crossing *level,
                        answer_table *rows) {
    warnx("every %s from %s to %s gives %s %s, to within rounding",
          inputs[self->sought->input].name, text_of(level->first.x), text_of(level->last.x),
          wanted_result(self)->name, text_of(of->wanted));
    add_solution(self, level->first, rows);
    add_solution(self, level->last, rows);
}

static void add_none(const finder *self, answer_table *rows) {
    point open = *self->given;
    open.input[self->sought->input] = (double)NAN;
    answer none = {};
    memset(none.status, DRAG_UNREACHABLE, sizeof none.status);
    answer_table_add(rows, self->by, &open, &none);
}

static void find_value(finder *self, double wanted, answer_table *rows) {
    const input *varied = &inputs[self->sought->input];
    bool in_floats = self->posed->precision == DRAG_F32;
    scan of = {take_readings,
               self,
               self->sought->over,
               .lattice = varied->whole ? WHOLE_NUMBERS
                          : in_floats   ? ALL_FLOATS
                                        : ALL_DOUBLES,
               .epsilon = in_floats ? (double)FLT_EPSILON : DBL_EPSILON,
               .wanted = wanted,
               .size = size_of_terms(self, wanted)};
    g_autoptr(GArray) readings = scan_run(&of);
    g_autoptr(GArray) crossings = crossings_in(&of, readings);
    guint jumps = 0;
    for (guint i = 0; i < crossings->len; i++) {
        const crossing *each = &g_array_index(crossings, crossing, i);
        jumps += each->kind == CROSSING_JUMP;
        if (each->kind == CROSSING_POINT)
            add_solution(self, each->first, rows);
        if (each->kind == CROSSING_STRETCH)
            add_stretch(self, &of, each, rows);
    }
    if (readings->len > MOST_READINGS)
        warnx("%s is so ragged that the search stopped early; give a narrower span with --find "
              "%s=LO:HI",
              wanted_result(self)->name, varied->name);
    if (jumps < crossings->len)
        return;
    warnx("no %s from %s to %s gives %s %s: %s", varied->name, text_of(of.over.low),
          text_of(of.over.high), wanted_result(self)->name, text_of(wanted),
          why_none(self, &of, readings, crossings));
    add_none(self, rows);
}

void find_and_add(const find_request *sought, const task *posed, const solver *by,
                  const point *given, answer_table *rows) {
    g_autofree point *tried = g_new(point, SHOTS_AT_A_TIME);
    g_autofree answer *found = g_new(answer, SHOTS_AT_A_TIME);
    g_autoptr(batch) shots = batch_new(SHOTS_AT_A_TIME);
    finder self = {sought, posed, by, given, tried, found, shots};
    g_autofree double *wanted = series_values(&sought->wanted);
    for (size_t i = 0; i < sought->wanted.count; i++)
        find_value(&self, wanted[i], rows);
}
