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

static double smooth_landing(reference *worker, point shot) {
    task posed = range_task(DRAG_CONTINUOUS, DRAG_F64);
    shot.input[INPUT_MAX_SPEED] = (double)INFINITY;
    return shot_exact(worker, &posed, &shot).result[0];
}

static double stepped_landing(drag_model model, drag_precision precision, const point *shot) {
    task posed = range_task(model, precision);
    launch fired = shot_launch(&posed, shot);
    flight flown = simulator_fly(&fired, SIMULATOR_MAX_STEPS, nullptr, nullptr);
    return simulator_landing(&flown, DRAG_LAND_CHORD);
}

static const char *landing_words(double distance) {
    return isnan(distance) ? "nowhere" : interned("at %s m", prose_number(distance));
}

static void add_paths(const study_request *asked, const scan *shots, reference *worker,
                      section *found) {
    point shot = scan_at(shots, 1), undamped = shot;
    undamped.input[INPUT_DRAG] = 0;
    g_autoptr(GPtrArray) ends = g_ptr_array_new();
    g_ptr_array_add(
        ends, (char *)interned("%s in a vacuum", landing_words(smooth_landing(worker, undamped))));
    g_ptr_array_add(
        ends, (char *)interned("%s in continuous", landing_words(smooth_landing(worker, shot))));
    for (size_t i = 0; i < asked->trials.setup.models.count; i++) {
        drag_model model = (drag_model)asked->trials.setup.models.at[i];
        g_ptr_array_add(ends,
                        (char *)interned("%s in %s",
                                         landing_words(stepped_landing(model, DRAG_F32, &shot)),
                                         drag_model_name(model)));
    }
    section_add_figure(found, "paths", paths_table(worker, &shot, &asked->trials.setup, true),
                       &paths_figure,
                       interned("One shot with %s, in steps of %s s. It lands %s.", shots->setting,
                                prose_number(shots->over.high), prose_list(ends)));
}

/* Returns a sentence on the line. */
static const char *add_gap_line(table *rows, const scan *shots, drag_model model,
                                drag_precision precision, double smooth) {
    const char *name = interned("%s in %s", drag_model_name(model), precision_names[precision]);
    double least = (double)INFINITY, least_at = 0;
    for (int i = 0; i < STEP_LENGTHS; i++) {
        point shot = scan_at(shots, i / (STEP_LENGTHS - 1.0));
        double gap = fabs(stepped_landing(model, precision, &shot) - smooth);
        table_add_row(rows, cell_text(name), cell_f64(shot.input[INPUT_DT]),
                      cell_in(DRAG_F64, gap));
        least_at = gap < least ? shot.input[INPUT_DT] : least_at;
        least = fmin(least, gap);
    }
    return isinf(least) ? ""
                        : interned(" For %s it is least, %s m, at dt = %s s.", name,
                                   prose_number(least), prose_number(least_at));
}

static void add_gaps(const study_request *asked, const scan *shots, reference *worker,
                     section *found) {
    const column columns[] = {
        {.name = "simulator"}, input_column(INPUT_DT), {"gap", "gap to continuous", .unit = "m"}};
    table *rows = table_new();
    table_add_columns(rows, columns, G_N_ELEMENTS(columns));
    double smooth = smooth_landing(worker, shots->shot);
    const char *caption =
        "The gap between the simulator's landing, by chord, and the continuous one.";
    for (size_t i = 0; i < asked->trials.setup.models.count; i++)
        for (drag_precision precision = 0; precision < DRAG_PRECISION_COUNT; precision++) {
            const char *line = add_gap_line(
                rows, shots, (drag_model)asked->trials.setup.models.at[i], precision, smooth);
            caption = i == 0 ? interned("%s%s", caption, line) : caption;
        }
    figure drawn = {.x = scan_axis(shots), .y = {"gap", .log = true}, .series = "simulator"};
    section_add_figure(found, "gap", rows, &drawn, caption);
}

static void run_flight(const study_request *asked, section *found) {
    scan shots = flight_scan(asked);
    g_autoptr(reference) worker = reference_new();
    add_paths(asked, &shots, worker, found);
    add_gaps(asked, &shots, worker, found);
}

const study_kind flight_study = {.name = "flight", .check = check_flight, .run = run_flight};
