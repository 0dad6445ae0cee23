/* kind = convergence: the order at which a range approaches the exact one. With dt varied, that is
 * each engine's range approaching `continuous`; with drag varied, each solver's. */
#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/flights/shot.h"
#include "bench/commands/report/kind.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/scan.h"
#include "bench/io/words.h"
#include "bench/requests/trial.h"

constexpr int SAMPLES = 25;
constexpr int LEAST_FITTED = 3;

/* Relative errors that are clear of both rounding and the terms of higher order. */
static const span fitted_errors = {1e-12, 1e-2, true};

/* Without a solver, the model's exact range. */
typedef struct line {
    const char *name;
    task task;
    const solver *solver;
} line;

/* Sums for a least-squares line through (ln x, ln error). */
typedef struct fit {
    double count, x, y, xx, xy;
} fit;

static scan convergence_scan(const study_request *asked) {
    return scan_of(asked, INPUT_BIT(INPUT_DT) | INPUT_BIT(INPUT_DRAG), "dt or drag");
}

static GArray *plan_solvers(const study_request *asked) {
    trial_request ranging = asked->trials;
    ranging.problems = (choice_list){1, {DRAG_RANGE}};
    setup_only_task(&asked->trials.setup, problems[DRAG_RANGE]);
    return trials_plan(&ranging);
}

static void check_convergence(const study_request *asked) {
    study_refuse_keys(asked, KEY_PROBLEM | KEY_PRECISION | KEY_POINTS | KEY_LANDING,
                      INPUT_BIT(INPUT_MAX_SPEED));
    if (convergence_scan(asked).along == INPUT_DRAG) {
        g_array_unref(plan_solvers(asked));
        return;
    }
    study_refuse_keys(asked, KEY_SOLVER | KEY_WITHOUT | KEY_PLUGIN | KEY_COMMAND,
                      INPUT_BIT(INPUT_MASS));
    study_require_engines(asked);
}

static double relative_error(reference *worker, const line *of, point shot) {
    shot.input[INPUT_MAX_SPEED] = (double)INFINITY;
    shot = task_shot(&of->task, &shot); /* so that both sides have the engine's gravity */
    task limit = of->solver ? of->task : range_task(DRAG_CONTINUOUS, DRAG_F64);
    double exact = shot_exact(worker, &limit, &shot).result[0];
    if (of->solver)
        return fabs(shot_solved(of->solver, &of->task, &shot).result[0] / exact - 1);
    drag_settings settings = task_settings(&of->task, &shot);
    shot.input[INPUT_DRAG] = drag_for_rate(&settings, shot.input[INPUT_DRAG]);
    return fabs(shot_exact(worker, &of->task, &shot).result[0] / exact - 1);
}

static void fit_add(fit *self, double x, double y) {
    *self = (fit){self->count + 1, self->x + x, self->y + y, self->xx + x * x, self->xy + x * y};
}

/* Widens `fitted` to take in its order. */
static void add_line(table *errors, table *orders, const scan *shots, const line *of,
                     span *fitted) {
    g_autoptr(reference) worker = reference_new();
    fit sums = {};
    for (int i = 0; i < SAMPLES; i++) {
        point shot = scan_at(shots, i / (SAMPLES - 1.0));
        double at = shot.input[shots->along], error = relative_error(worker, of, shot);
        table_add_row(errors, cell_text(of->name), cell_f64(at), cell_in(DRAG_F64, error));
        if (at > 0 && error >= fitted_errors.low && error <= fitted_errors.high)
            fit_add(&sums, log(at), log(error));
    }
    double order = sums.count < LEAST_FITTED ? (double)NAN
                                             : (sums.count * sums.xy - sums.x * sums.y) /
                                                   (sums.count * sums.xx - sums.x * sums.x);
    table_add_row(orders, cell_text(of->name), cell_in(DRAG_F64, order),
                  cell_in(DRAG_F64, exp((sums.y - order * sums.x) / sums.count)),
                  cell_integer(sums.count));
    *fitted = (span){fmin(fitted->low, order), fmax(fitted->high, order), false};
}

static void add_lines(table *errors, table *orders, const scan *shots, const study_request *asked,
                      span *fitted) {
    if (shots->along == INPUT_DT) {
        for (size_t i = 0; i < asked->trials.setup.models.count; i++) {
            drag_model model = setup_model(&asked->trials.setup, i);
            line exact = {drag_model_name(model), scan_task(asked, model, DRAG_F64), nullptr};
            add_line(errors, orders, shots, &exact, fitted);
        }
        return;
    }
    g_autoptr(GArray) trials = plan_solvers(asked);
    const trial *only = &g_array_index(trials, trial, 0);
    for (const solver *each = only->solvers.at; each < only->solvers.at + only->solvers.count;
         each++)
        add_line(errors, orders, shots, &(line){each->label, only->task, each}, fitted);
}

static const char *orders_sentence(double least, double most) {
    if (isnan(least))
        return "Too few errors lie in the span that is fitted to give an order.";
    return prose_number(least) == prose_number(most)
               ? interned("The fitted order is %s.", prose_number(least))
               : interned("The fitted orders run from %s to %s.", prose_number(least),
                          prose_number(most));
}

static void run_convergence(const study_request *asked, section *found, GPtrArray *) {
    scan shots = convergence_scan(asked);
    const char *along = inputs[shots.along].name;
    bool of_engines = shots.along == INPUT_DT;
    const column subject = {.name = of_engines ? "model" : "solver"};
    const column error_columns[] = {
        subject, input_column(shots.along), {"error", .label = "relative error of the range"}};
    const column order_columns[] = {subject,
                                    {"order", .digits = 3},
                                    {"constant", .digits = 3},
                                    {"points", .label = "points fitted"}};
    table *errors = table_new(), *orders = table_new();
    add_columns_under(errors, &shots.task.rule, error_columns, G_N_ELEMENTS(error_columns));
    table_add_columns(orders, order_columns, G_N_ELEMENTS(order_columns));
    span fitted = {(double)NAN, (double)NAN, false};
    add_lines(errors, orders, &shots, asked, &fitted);

    figure drawn = {.x = scan_axis(&shots),
                    .y = {"error", .log = true},
                    .series = subject.name,
                    .heading = of_engines ? "exact ranges" : "solvers in f64"};
    section_add_figure(found, "error", errors, &drawn,
                       interned("%s against %s, with %s. %s",
                                of_engines ? "How far each engine's exact range is from the "
                                             "continuous one at the same rate of drag,"
                                           : "The error of each solver's range in f64",
                                along, shots.setting, orders_sentence(fitted.low, fitted.high)));
    section_add_table(found, "order", orders,
                      interned("Least-squares fits of error = constant × %s^order, to the relative "
                               "errors from %s to %s.",
                               along, prose_number(fitted_errors.low),
                               prose_number(fitted_errors.high)));
}

const study_kind convergence_study = {
    .name = "convergence", .check = check_convergence, .run = run_convergence};
