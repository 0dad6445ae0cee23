#include "bench/commands/flights/listing.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/flights/shot.h"
#include "bench/requests/shot_file.h"

/* A flight that is longer is listed only as far as --step says. */
constexpr int USUAL_STEP_LIMIT = 1000000;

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
    add_columns_under(self.rows, &posed->rule, columns, G_N_ELEMENTS(columns));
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
    task_require_landing(&posed, COMMAND_LINE);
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
        warnx("%s; --step N goes on regardless", flight_story(&flown, posed.rule.model));
}

static const char *launch_objection(const point *shot) {
    input_set given = point_given(shot);
    bool is_aimed = given & INPUT_BIT(INPUT_SPEED) && given & INPUT_BIT(INPUT_ANGLE_RAD);
    if (is_aimed || (given & INPUT_BIT(INPUT_VX0) && given & INPUT_BIT(INPUT_VY0)))
        return nullptr;
    return given & INPUT_BIT(INPUT_VX0) ? "vy0 is missing; give vx0 and vy0, or speed and angle"
                                        : "vx0 is missing; give vx0 and vy0, or speed and angle";
}

static const problem launches = {
    .name = "simulate",
    .input_count = 8,
    .input = {INPUT_STEP, INPUT_HEIGHT, INPUT_ANGLE_RAD, INPUT_SPEED, INPUT_X0, INPUT_Y0, INPUT_VX0,
              INPUT_VY0},
    .optional = INPUT_BIT(INPUT_SPEED) | INPUT_BIT(INPUT_ANGLE),
    .objection = launch_objection,
};

/* Each coordinate that has a value replaces what height, speed and angle gave. */
static void place_start(const task *posed, const point *given, body *start) {
    const input_id ids[] = {INPUT_X0, INPUT_Y0, INPUT_VX0, INPUT_VY0};
    double *coordinates[] = {&start->x, &start->y, &start->vx, &start->vy};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
        if (!isnan(given->input[ids[i]]))
            *coordinates[i] = task_input(posed, given, ids[i]);
}

void list_states(const simulate_request *asked, FILE *out) {
    task posed = setup_only_task(&asked->setup, &launches);
    setup_refuse_inputs(&asked->setup, problem_inputs(&launches), launches.name);
    g_autoptr(shot_file) file =
        shot_file_open(&asked->setup, asked->input, problem_inputs(&launches));
    shot_file_want(file, &launches);
    listing self = open_listing(asked, &posed, out);
    for (point given; shot_file_read(file, &given, 1, &posed);) {
        launch shot = shot_launch(&posed, &given);
        place_start(&posed, &given, &shot.start);
        choose_arithmetic(asked, &shot, shot_file_where(file));
        long step = step_of(&given, shot_file_where(file));
        body state = simulator_state(&shot, step);
        self.shown = asked->exact ? DRAG_F64 : posed.precision;
        self.dt = shot.settings.dt;
        list_step(&self, step, &state);
    }
    close_listing(&self);
}
