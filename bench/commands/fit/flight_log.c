#include "bench/commands/fit/flight_log.h"

#include <math.h>

#include "bench/io/csv.h"
#include "bench/io/words.h"
#include "reports/number.h"

constexpr unsigned MAX_LOG_ROWS = 10'000'000;
constexpr double MAX_LOG_SIZE = 1e30;

/* One for each log_column, and then other names for the step. The first that a log has counts. */
static const char *const headings[] = {"step", "time", "x",    "y",     "z",    "vx",
                                       "vy",   "vz",   "tick", "frame", nullptr};

static log_column column_of(size_t heading) {
    return heading < LOG_COLUMNS ? (log_column)heading : LOG_STEP;
}

/* "Pos.X (m)" is x. Lengths are in the log's own unit, but a time must not be taken for seconds. */
static const char *heading_meant(const char *heading, const void *) {
    static const struct {
        const char *pattern, *name;
    } spellings[] = {
        {"^(steps?|step(no|number|index))$", "step"},
        {"^ticks?$", "tick"},
        {"^frames?(no|number|count|index)?$", "frame"},
        {"^(t|time|times|seconds)$", "time"},
        {"^(p|pos|position|loc|location)?x(pos|position)?$", "x"},
        {"^(p|pos|position|loc|location)?y(pos|position)?$", "y"},
        {"^(p|pos|position|loc|location)?z(pos|position)?$", "z"},
        {"^((linear)?v(el|elocity)?x|xvel(ocity)?)$", "vx"},
        {"^((linear)?v(el|elocity)?y|yvel(ocity)?)$", "vy"},
        {"^((linear)?v(el|elocity)?z|zvel(ocity)?)$", "vz"},
    };
    if (g_regex_match_simple("^\\W*t(ime)?[\\W_]*(ms|us|ns|milli|micro|min)", heading,
                             G_REGEX_CASELESS, 0))
        return nullptr;
    g_autoptr(GString) letters = g_string_new(nullptr);
    for (const char *each = heading; *each && *each != '(' && *each != '['; each++)
        if (g_ascii_isalnum(*each))
            g_string_append_c(letters, g_ascii_tolower(*each));
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (g_regex_match_simple(spellings[i].pattern, letters->str, 0, 0))
            return spellings[i].name;
    return nullptr;
}

static double read_cell(csv_reader *csv, size_t heading) {
    double value;
    if (!csv_read_number(csv, heading, &value))
        stop_at(csv_where(csv), "%s is empty", headings[heading]);
    if (!(fabs(value) <= MAX_LOG_SIZE))
        stop_at(csv_where(csv), "%s is %s, but must be a number within %s of 0", headings[heading],
                csv_text(csv, heading), number_exact(MAX_LOG_SIZE).text);
    if (column_of(heading) == LOG_STEP && value != floor(value))
        stop_at(csv_where(csv),
                "%s is %s, but must be a whole number; call a column of seconds `time`",
                headings[heading], csv_text(csv, heading));
    return value;
}

static double *cell_at(const flight_log *self, log_column column, size_t row) {
    return &g_array_index(self->column[column], double, row);
}

static bool rises_evenly(const flight_log *self, log_column clock) {
    double least = (double)INFINITY, most = 0;
    for (size_t row = 1; row < self->lines->len; row++) {
        double gap = *cell_at(self, clock, row) - *cell_at(self, clock, row - 1);
        least = gap < least ? gap : least;
        most = gap > most ? gap : most;
    }
    return least > 0 && most <= 1.1 * least;
}

/* A game that logs at every drawn frame prints some steps twice. */
static bool repeats(const flight_log *self, size_t row, size_t last) {
    log_column clock = self->column[LOG_STEP] ? LOG_STEP : LOG_TIME;
    double now = *cell_at(self, clock, row), before = *cell_at(self, clock, last);
    if (now > before)
        return false;
    for (log_column each = clock; each < LOG_COLUMNS; each = each < LOG_X ? LOG_X : each + 1)
        if (self->column[each] && *cell_at(self, each, row) != *cell_at(self, each, last))
            stop_at((origin){self->file, g_array_index(self->lines, long, row)},
                    "%s goes from %s to %s, but must rise; log one flight, with enough digits",
                    self->clock_name, number_exact(before).text, number_exact(now).text);
    return true;
}

static void drop_repeats(flight_log *self) {
    unsigned kept = 0;
    for (size_t row = 0; row < self->lines->len; row++) {
        if (row > 0 && repeats(self, row, kept - 1))
            continue;
        for (log_column each = 0; each < LOG_COLUMNS; each++)
            if (self->column[each])
                *cell_at(self, each, kept) = *cell_at(self, each, row);
        g_array_index(self->lines, long, kept++) = g_array_index(self->lines, long, row);
    }
    g_array_set_size(self->lines, kept);
}

static const double *values_of(const GArray *column) {
    return column ? (const double *)column->data : nullptr;
}

flight_log flight_log_read(const char *path) {
    g_autoptr(csv_reader) csv = csv_open_named(path, headings, heading_meant, nullptr);
    csv_assume_no_thousands(csv);
    flight_log self = {.file = g_intern_string(csv_where(csv).file),
                       .lines = g_array_new(false, false, sizeof(long))};
    size_t heading_of[LOG_COLUMNS] = {};
    for (size_t heading = 0; headings[heading]; heading++)
        if (csv_has(csv, heading) && !self.column[column_of(heading)]) {
            self.column[column_of(heading)] = g_array_new(false, false, sizeof(double));
            heading_of[column_of(heading)] = heading;
        }
    if (!self.column[LOG_STEP] && !self.column[LOG_TIME])
        stop_at(csv_where(csv),
                "a log needs a column `step` (or `tick` or `frame`) or `time` in seconds");
    if (!!self.column[LOG_X] + !!self.column[LOG_X + 1] + !!self.column[LOG_X + 2] == 0)
        stop_at(csv_where(csv), "a log needs the position, in columns `x`, `y` and perhaps `z`");

    while (csv_next(csv)) {
        origin where = csv_where(csv);
        if (self.lines->len == MAX_LOG_ROWS)
            stop_at(where, "the log passes the limit of %u rows; keep every tenth", MAX_LOG_ROWS);
        g_array_append_val(self.lines, where.line);
        for (log_column each = 0; each < LOG_COLUMNS; each++)
            if (self.column[each])
                g_array_append_vals(self.column[each], &(double){read_cell(csv, heading_of[each])},
                                    1);
    }
    /* Uneven frames beside even times are drawn frames, and not the engine's steps. */
    if (self.column[LOG_STEP] && self.column[LOG_TIME] && rises_evenly(&self, LOG_TIME) &&
        !rises_evenly(&self, LOG_STEP))
        g_clear_pointer(&self.column[LOG_STEP], g_array_unref);
    self.clock_name = headings[heading_of[self.column[LOG_STEP] ? LOG_STEP : LOG_TIME]];
    drop_repeats(&self);
    self.rows = (drag_flight_log){.count = self.lines->len,
                                  .step = values_of(self.column[LOG_STEP]),
                                  .time = values_of(self.column[LOG_TIME])};
    for (int axis = 0; axis < 3; axis++) {
        self.rows.position[axis] = values_of(self.column[LOG_X + axis]);
        self.rows.velocity[axis] = values_of(self.column[LOG_VX + axis]);
    }
    return self;
}

void flight_log_clear(flight_log *self) {
    for (log_column each = 0; each < LOG_COLUMNS; each++)
        g_clear_pointer(&self->column[each], g_array_unref);
    g_clear_pointer(&self->lines, g_array_unref);
}

double flight_log_stamp(const flight_log *self, size_t row) {
    return (self->rows.step ? self->rows.step : self->rows.time)[row];
}

const char *flight_log_place(const flight_log *self, size_t row) {
    return interned("%s %s (line %ld)", self->clock_name,
                    number_exact(flight_log_stamp(self, row)).text,
                    g_array_index(self->lines, long, row));
}
