#include "bench/commands/flights/paths.h"

#include <math.h>

#include "bench/commands/cells.h"

constexpr int PATH_POINTS = 200;

const figure paths_figure = {.x.column = "x", .y.column = "y", .series = "path"};

typedef struct tracer {
    table *rows;
    const char *name;
    double spacing; /* in metres; the last step is left to the caller */
    long last_step;
    body drawn;
} tracer;

static void add_point(tracer *self, double x, double y) {
    table_add_row(self->rows, cell_text(self->name), cell_f64(x), cell_f64(y));
}

/* Drag packs most steps into the final drop, so points are spaced along the path, not in time. */
static bool trace_step(void *context, long step, const body *now) {
    tracer *self = context;
    if (step == 0 || hypot(now->x - self->drawn.x, now->y - self->drawn.y) >= self->spacing) {
        add_point(self, now->x, now->y);
        self->drawn = *now;
    }
    return step + 1 < self->last_step;
}

static bool measure_step(void *context, long step, const body *now) {
    tracer *self = context;
    if (step > 0)
        self->spacing += hypot(now->x - self->drawn.x, now->y - self->drawn.y) / PATH_POINTS;
    self->drawn = *now;
    return true;
}

static void add_path(table *rows, const char *name, const launch *shot) {
    tracer self = {.rows = rows, .name = name};
    flight flown = simulator_fly(shot, SIMULATOR_MAX_STEPS, measure_step, &self);
    self.last_step = flown.steps;
    simulator_run(shot, trace_step, &self);
    bool landed = flown.end == FLIGHT_LANDED;
    add_point(&self, landed ? flown.chord_distance : flown.last.x,
              landed ? shot->ground * flown.chord_distance : flown.last.y);
}

/* Steps of `continuous` are exact at any length, so they are fitted to the flight. */
static void add_smooth_path(table *rows, const char *name, reference *worker, point given) {
    task posed = range_task(DRAG_CONTINUOUS, DRAG_F64);
    double time = shot_exact(worker, &posed, &given).result[1];
    if (time > 0)
        given.input[INPUT_DT] = time / (50 * PATH_POINTS);
    launch shot = shot_launch(&posed, &given);
    if (isfinite(shot.settings.drag))
        add_path(rows, name, &shot);
}

table *paths_table(reference *worker, const point *given, const setup_request *asked,
                   bool with_vacuum) {
    const column columns[] = {{.name = "path"},
                              {.name = "x", .label = "distance", .unit = "m"},
                              {.name = "y", .label = "height", .unit = "m"}};
    table *rows = table_new();
    task first = setup_first_task(asked, problems[DRAG_RANGE]);
    add_columns_under(rows, &first.rule, columns, G_N_ELEMENTS(columns));
    point smooth = shot_without_steps(&first, given), undamped = smooth;
    undamped.input[INPUT_DRAG] = 0;
    if (with_vacuum)
        add_smooth_path(rows, "vacuum", worker, undamped);
    add_smooth_path(rows, drag_model_name(DRAG_CONTINUOUS), worker, smooth);
    for (size_t i = 0; i < asked->models.count; i++) {
        drag_model model = setup_model(asked, i);
        task posed = setup_task(asked, problems[DRAG_RANGE], model, engine_precision(model));
        launch shot = shot_launch(&posed, given);
        if (model != DRAG_CONTINUOUS)
            add_path(rows, drag_model_name(model), &shot);
    }
    return rows;
}
