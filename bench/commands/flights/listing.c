#include "bench/commands/flights/listing.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/flights/shot.h"
#include "bench/requests/shot_file.h"

/* A flight that is longer is listed only as far as --step says. */
constexpr int USUAL_STEP_LIMIT = 1000000;

enum { X0 = SHOT_FILE_EXTRA, Y0, VX0, VY0 };
static const char *const launch_columns[] = {"x0", "y0", "vx0", "vy0", nullptr};

typedef struct listing {
    table *rows;
    drag_precision shown;
    double dt;
    long last_step;
} listing;

static listing open_listing(const simulate_request *asked, const task *posed, FILE *out) {
    const column columns[] = {{.name = "step"},
                              {.name = "time", .unit = "s", .digits = 7},
                              {.name = "x", .unit = "m", .digits = DIGITS_ALL},
                              {.name = "y", .unit = "m", .digits = DIGITS_ALL},
                              {.name = "vx", .unit = "m/s", .digits = DIGITS_ALL},
                              {.name = "vy", .unit = "m/s", .digits = DIGITS_ALL}};
    listing self = {.rows = table_new(), .shown = asked->exact ? DRAG_F64 : posed->precision};
    table_add_columns(self.rows, columns, G_N_ELEMENTS(columns));
    table_stream(self.rows, asked->format, out);
    return self;
}

static void close_listing(listing *self) {
    table_finish(self->rows);
    table_free(self->rows);
}

static bool list_step(void *context, long step, const body *now) {
    listing *self = context;
    table_add_row(self->rows, cell_integer(step), cell_in(self->shown, (double)step * self->dt),
                  cell_in(self->shown, now->x), cell_in(self->shown, now->y),
                  cell_in(self->shown, now->vx), cell_in(self->shown, now->vy));
    return step < self->last_step;
}

/* Stops if rounding has taken an input out of the type's range. */
static void choose_arithmetic(const simulate_request *asked, launch *shot, origin where) {
    const drag_settings *world = &shot->settings;
    const double sizes[] = {world->gravity, world->drag,   world->dt,      1 / world->dt,
                            shot->start.x,  shot->start.y, shot->start.vx, shot->start.vy};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        if (!isfinite(sizes[i]))
            stop_at(where, "an input is beyond the range of %s; choose other units",
                    precision_names[shot->arithmetic]);
    if (asked->exact)
        shot->arithmetic = SIMULATE_EXACT;
}

static long step_of(const point *given, origin where) {
    double step = given->input[INPUT_STEP];
    if (isnan(step))
        stop_at(where, "step is missing; fill in that column, or give --step");
    if (step > SIMULATOR_MAX_STEPS)
        stop_at(where, "step is %.0f, past the limit of %d; `solve position` has no such limit",
                step, SIMULATOR_MAX_STEPS);
    return lround(step);
}

void list_flight(const simulate_request *asked, FILE *out) {
    task posed = setup_only_task(&asked->setup, problems[DRAG_RANGE]);
    point given = shot_of_setup(&asked->setup, INPUT_BIT(INPUT_STEP), "simulate", COMMAND_LINE);
    launch shot = shot_launch(&posed, &given);
    choose_arithmetic(asked, &shot, COMMAND_LINE);
    flight flown = {.end = FLIGHT_LANDED};
    if (is_given(asked->setup.from.input[INPUT_STEP]))
        flown.steps = step_of(&given, COMMAND_LINE);
    else
        flown = simulator_fly(&shot, USUAL_STEP_LIMIT, nullptr, nullptr);
    if (flown.end == FLIGHT_TOO_LONG)
        stop("the flight is longer than the limit of %d steps; --step N lists its first N",
             USUAL_STEP_LIMIT);
    listing self = open_listing(asked, &posed, out);
    self.dt = shot.settings.dt;
    self.last_step = flown.steps;
    flown.capped = simulator_run(&shot, list_step, &self);
    close_listing(&self);
    fflush(out);
    if (flown.capped)
        warnx("the engine's speed cap acted on this flight; --max-speed inf lifts it");
    if (flown.end != FLIGHT_LANDED)
        warnx("%s; --step N goes on regardless", flight_story(&flown));
}

/* NaN for an empty cell. */
static double read_coordinate(csv_reader *csv, size_t index, drag_precision precision) {
    double value;
    if (!csv_read_number(csv, index, &value))
        return (double)NAN;
    if (!isfinite(value))
        stop_at(csv_where(csv), "%s must be a finite number, but is %s", launch_columns[index - X0],
                csv_text(csv, index));
    return precision == DRAG_F32 ? (double)(float)value : value;
}

/* Each cell that has a value replaces what the inputs gave. */
static void read_start(csv_reader *csv, drag_precision precision, body *start) {
    double *coordinates[] = {&start->x, &start->y, &start->vx, &start->vy};
    for (size_t i = 0; i < G_N_ELEMENTS(coordinates); i++) {
        double value = read_coordinate(csv, X0 + i, precision);
        if (!isnan(value))
            *coordinates[i] = value;
        else if (isnan(*coordinates[i]))
            stop_at(csv_where(csv), "%s is missing; give vx0 and vy0, or speed and angle",
                    launch_columns[i]);
    }
}

/* A file that has velocities needs no speed and no angle. */
static void want_launches(shot_file *file, const simulate_request *asked) {
    input_set supplied = shot_file_columns(file) | asked->setup.region.given;
    bool aimed = supplied & INPUT_BIT(INPUT_SPEED) && supplied & input_and_twin(INPUT_ANGLE);
    static const problem thrown = {
        .name = "simulate", .input_count = 2, .input = {INPUT_STEP, INPUT_HEIGHT}};
    static const problem fired = {
        .name = "simulate",
        .input_count = 4,
        .input = {INPUT_STEP, INPUT_HEIGHT, INPUT_ANGLE_RAD, INPUT_SPEED}};
    const problem *launches = aimed ? &fired : &thrown;
    csv_reader *csv = shot_file_csv(file);
    for (size_t index = X0; index <= VY0; index++) {
        csv_refuse_misspelling(csv, index);
        if (!aimed && index >= VX0 && !csv_has(csv, index))
            stop_at(csv_where(csv), "the column '%s' is missing; add it, or give speed and angle",
                    launch_columns[index - X0]);
    }
    setup_refuse_inputs(&asked->setup, problem_inputs(launches), launches->name);
    shot_file_want(file, launches);
}

void list_states(const simulate_request *asked, FILE *out) {
    task posed = setup_only_task(&asked->setup, problems[DRAG_RANGE]);
    g_autoptr(shot_file) file =
        shot_file_open_with(&asked->setup, asked->input,
                            problem_inputs(posed.problem) | INPUT_BIT(INPUT_STEP), launch_columns);
    want_launches(file, asked);
    csv_reader *csv = shot_file_csv(file);
    listing self = open_listing(asked, &posed, out);
    for (point given; shot_file_read(file, &given, 1, &posed.rule.model);) {
        launch shot = shot_launch(&posed, &given);
        read_start(csv, posed.precision, &shot.start);
        choose_arithmetic(asked, &shot, csv_where(csv));
        long step = step_of(&given, csv_where(csv));
        body state = simulator_state(&shot, step);
        self.dt = shot.settings.dt;
        list_step(&self, step, &state);
    }
    close_listing(&self);
}
