/* kind = flight: one shot's path in each model, and the gap to `continuous` as dt shrinks. */
#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/flights/paths.h"
#include "bench/commands/report/kind.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/scan.h"
#include "bench/io/words.h"

constexpr int STEP_LENGTHS = 33;

static scan flight_scan(const study_request *asked) {
    return scan_of(asked, INPUT_BIT(INPUT_DT), "dt");
}

static void check_flight(const study_request *asked) {
    study_refuse_keys(asked,
                      KEY_PROBLEM | KEY_PRECISION | KEY_SOLVER | KEY_WITHOUT | KEY_PLUGIN |
                          KEY_COMMAND | KEY_POINTS | KEY_LANDING,
                      0);
    study_require_engines(asked);
    flight_scan(asked);
}

/* The same shot without steps, as the engine's gravity and law have it. */
static double smooth_landing(reference *worker, const task *engine, const point *given,
                             bool drags) {
    task posed = range_task(DRAG_CONTINUOUS, DRAG_F64);
    point shot = shot_without_steps(engine, given);
    shot.input[INPUT_DRAG] = drags ? shot.input[INPUT_DRAG] : 0;
    return shot_exact(worker, &posed, &shot).result[0];
}

static double stepped_landing(const task *engine, const point *shot) {
    launch fired = shot_launch(engine, shot);
    flight flown = simulator_fly(&fired, SIMULATOR_MAX_STEPS, nullptr, nullptr);
    return simulator_landing(&flown, DRAG_LAND_CHORD);
}

static char *landing_words(const task *engine, double distance, const char *where) {
    return (char *)(isnan(distance) ? interned("nowhere in %s", where)
                                    : interned("at %s %s in %s", prose_number(distance),
                                               length_unit(engine), where));
}

static void add_paths(const study_request *asked, const scan *shots, reference *worker,
                      section *found) {
    const choice_list *models = &asked->trials.setup.models;
    point shot = scan_at(shots, 1);
    const task *first = &shots->task;
    g_autoptr(GPtrArray) ends = g_ptr_array_new();
    for (int drags = 0; drags < 2; drags++)
        g_ptr_array_add(ends, landing_words(first, smooth_landing(worker, first, &shot, drags),
                                            drags ? "continuous" : "a vacuum"));
    for (size_t i = 0; i < models->count; i++) {
        drag_model model = (drag_model)models->at[i];
        task engine = scan_task(asked, model, engine_precision(model));
        g_ptr_array_add(
            ends, landing_words(&engine, stepped_landing(&engine, &shot), drag_model_name(model)));
    }
    figure drawn = paths_figure;
    drawn.heading = "engines as they run, the others exact";
    section_add_figure(found, "paths", paths_table(worker, &shot, &asked->trials.setup, true),
                       &drawn,
                       interned("One shot with %s, at %s. It lands %s.", shots->setting,
                                scan_words(shots, shots->over.high), prose_list(ends)));
}

/* Returns a sentence on the line. */
static const char *add_gap_line(table *rows, const scan *shots, reference *worker,
                                const task *engine) {
    const char *name = interned("%s in %s", drag_model_name(engine->rule.model),
                                precision_names[engine->precision]);
    double least = (double)INFINITY, least_at = 0;
    for (int i = 0; i < STEP_LENGTHS; i++) {
        point shot = scan_at(shots, i / (STEP_LENGTHS - 1.0));
        double gap =
            fabs(stepped_landing(engine, &shot) - smooth_landing(worker, engine, &shot, true));
        table_add_row(rows, cell_text(name), cell_f64(shot.input[INPUT_DT]),
                      cell_in(DRAG_F64, gap));
        least_at = gap < least ? shot.input[INPUT_DT] : least_at;
        least = fmin(least, gap);
    }
    return isinf(least) ? ""
                        : interned(" For %s the least of those drawn is %s, at %s.", name,
                                   prose_length(engine, least), scan_words(shots, least_at));
}

static void add_gaps(const study_request *asked, const scan *shots, reference *worker,
                     section *found) {
    const column columns[] = {
        {.name = "simulator"}, input_column(INPUT_DT), {"gap", "gap to continuous", .unit = "m"}};
    table *rows = table_new();
    add_columns_under(rows, &shots->task.rule, columns, G_N_ELEMENTS(columns));
    const char *caption = interned("The gap between the simulator's landing, by chord, and the "
                                   "continuous one, with %s.",
                                   shots->setting);
    for (size_t i = 0; i < asked->trials.setup.models.count; i++)
        for (drag_precision precision = 0; precision < DRAG_PRECISION_COUNT; precision++) {
            task engine = scan_task(asked, setup_model(&asked->trials.setup, i), precision);
            const char *line = add_gap_line(rows, shots, worker, &engine);
            caption = i == 0 ? text_joined(caption, "", line) : caption;
        }
    figure drawn = {.x = scan_axis(shots), .y = {"gap", .log = true}, .series = "simulator"};
    section_add_figure(found, "gap", rows, &drawn, caption);
}

static void run_flight(const study_request *asked, section *found, GPtrArray *) {
    scan shots = flight_scan(asked);
    g_autoptr(reference) worker = reference_new();
    add_paths(asked, &shots, worker, found);
    add_gaps(asked, &shots, worker, found);
}

const study_kind flight_study = {.name = "flight", .check = check_flight, .run = run_flight};
