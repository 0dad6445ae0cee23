#include "bench/commands/flights/listing.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/flights/shot.h"
#include "bench/requests/shot_file.h"

/* A flight that is longer is listed only as far as --step says. */
constexpr int USUAL_STEP_LIMIT = 1000000;

typedef struct listing {
    table *rows;
    const char *speed_unit; /* nullptr until the columns are there */
    drag_precision shown;
    double dt;
    long last_step;
} listing;

/* The first shot's model gives the units. */
static void set_model(listing *self, const simulate_request *asked, const task *posed, FILE *out) {
    const column columns[] = {{.name = "step"},
                              {.name = "time", .unit = "s", .digits = 7},
                              {.name = "x", .unit = "m", .digits = DIGITS_ALL},
                              {.name = "y", .unit = "m", .digits = DIGITS_ALL},
                              {.name = "vx", .unit = "m/s", .digits = DIGITS_ALL},
                              {.name = "vy", .unit = "m/s", .digits = DIGITS_ALL}};
    if (!self->speed_unit) {
        add_columns_under(self->rows, &posed->rule, columns, G_N_ELEMENTS(columns));
        table_stream(self->rows, asked->format, out);
    }
    keep_units(&self->speed_unit, &posed->rule, asked->format);
    self->shown = asked->exact ? DRAG_F64 : posed->precision;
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

/* Each coordinate that has a value replaces what height, speed and angle gave. */
static launch launch_of(const simulate_request *asked, const task *posed, const point *given,
                        origin where) {
    stop_on(task_rule_objection(posed), where);
    launch shot = shot_launch(posed, given);
    const input_id ids[] = {INPUT_X0, INPUT_Y0, INPUT_VX0, INPUT_VY0};
    double *coordinates[] = {&shot.start.x, &shot.start.y, &shot.start.vx, &shot.start.vy};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
        if (!isnan(given->input[ids[i]]))
            *coordinates[i] = task_input(posed, given, ids[i]);
    choose_arithmetic(asked, &shot, where);
    return shot;
}

static shot_file *open_launches(const simulate_request *asked, task *posed) {
    *posed = setup_only_task(&asked->setup, &simulated_launch);
    setup_refuse_inputs(&asked->setup, problem_inputs(&simulated_launch), simulated_launch.name);
    shot_file *file =
        shot_file_open(&asked->setup, asked->input, problem_inputs(&simulated_launch));
    shot_file_want(file, &simulated_launch);
    return file;
}

static flight fly_to_landing(task posed, point given, const launch *shot) {
    posed.problem = problems[DRAG_RANGE];
    stop_on(task_settle(&posed, &given, 0), COMMAND_LINE);
    flight flown = simulator_fly(shot, USUAL_STEP_LIMIT, nullptr, nullptr);
    if (flown.end == FLIGHT_TOO_LONG)
        stop("the flight is longer than the limit of %d steps; --step N lists its first N",
             USUAL_STEP_LIMIT);
    return flown;
}

void list_flight(const simulate_request *asked, FILE *out) {
    task posed;
    point given;
    g_autoptr(shot_file) options = open_launches(asked, &posed);
    shot_file_read(options, &given, 1, &posed);
    launch shot = launch_of(asked, &posed, &given, COMMAND_LINE);
    flight flown = {.end = FLIGHT_LANDED};
    if (is_given(asked->setup.from.input[INPUT_STEP]))
        flown.steps = step_of(&given, COMMAND_LINE);
    else
        flown = fly_to_landing(posed, given, &shot);
    g_autoptr(table) rows = table_new();
    listing self = {rows, .dt = shot.settings.dt, .last_step = flown.steps};
    set_model(&self, asked, &posed, out);
    flown.capped = simulator_run(&shot, list_step, &self);
    table_finish(rows);
    fflush(out);
    if (flown.capped)
        warnx("the engine's speed cap acted on this flight; --max-speed inf lifts it");
    if (flown.end != FLIGHT_LANDED)
        warnx("%s; --step N goes on regardless", flight_story(&flown, posed.rule.model));
}

void list_states(const simulate_request *asked, FILE *out) {
    task posed;
    g_autoptr(shot_file) file = open_launches(asked, &posed);
    g_autoptr(table) rows = table_new();
    listing self = {.rows = rows};
    for (point given; shot_file_read(file, &given, 1, &posed);) {
        launch shot = launch_of(asked, &posed, &given, shot_file_where(file));
        long step = step_of(&given, shot_file_where(file));
        body state = simulator_state(&shot, step);
        set_model(&self, asked, &posed, out);
        self.dt = shot.settings.dt;
        list_step(&self, step, &state);
    }
    set_model(&self, asked, &posed, out);
    table_finish(rows);
}
