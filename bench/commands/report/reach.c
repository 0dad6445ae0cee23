/* kind = reach: the launch angle of the longest shot against drag. */
#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/report/kind.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/scan.h"
#include "bench/io/words.h"
#include "solvers/drag_aim.h"

constexpr int DRAGS = 49;
constexpr int SPEEDS = 4;

static void check_reach(const study_request *asked) {
    const setup_request *setup = &asked->trials.setup;
    study_refuse_keys(asked, KEY_PROBLEM | KEY_PRECISION | KEY_SOLVER | KEY_POINTS | KEY_LANDING,
                      INPUT_BIT(INPUT_ANGLE) | INPUT_BIT(INPUT_ANGLE_RAD) |
                          INPUT_BIT(INPUT_DISTANCE));
    if ((region_varied(&setup->region) & ~INPUT_BIT(INPUT_SPEED)) != INPUT_BIT(INPUT_DRAG) ||
        !is_given(setup->from.input[INPUT_SPEED]))
        stop_at(asked->from.kind.where,
                "a reach study varies drag, sets or varies speed, and varies nothing else");
}

/* Returns the angle in degrees. */
static double add_best_shot(table *to, const task *asked, const point *given) {
    point shot = task_shot(asked, given);
    drag_world world = task_world(asked, &shot);
    double distance, angle, time, speed = shot.input[INPUT_SPEED];
    drag_greatest_range(&world, shot.input[INPUT_HEIGHT], speed, &distance, &angle, &time);
    const char *model = drag_model_name(asked->rule.model);
    table_add_row(to,
                  cell_text(interned("%s, %s", model,
                                     prose_amount(speed, 3, unit_under(&asked->rule, "m/s")))),
                  cell_text(model), cell_f64(speed), cell_f64(given->input[INPUT_DRAG]),
                  cell_f64(in_degrees(angle)), cell_f64(distance), cell_f64(time));
    return in_degrees(angle);
}

/* Returns a sentence on the line's two ends, or nullptr if it has no point. */
static const char *add_line(table *to, const study_request *asked, drag_model model, double speed) {
    task ranging = scan_task(asked, model, DRAG_F64);
    span drags = asked->trials.setup.region.span[INPUT_DRAG];
    point given = region_corner(&asked->trials.setup.region);
    given.input[INPUT_SPEED] = speed;
    given.input[INPUT_ANGLE_RAD] = 0;
    double first = (double)NAN, last = first, first_at = 0, last_at = 0;
    for (int i = 0; i < DRAGS; i++) {
        double drag = given.input[INPUT_DRAG] = span_at(drags, i / (DRAGS - 1.0));
        double angle = add_best_shot(to, &ranging, &given);
        if (isnan(angle))
            continue;
        last = angle;
        last_at = drag;
        first_at = isnan(first) ? drag : first_at;
        first = isnan(first) ? angle : first;
    }
    if (isnan(first))
        return nullptr;
    const char *rate = unit_under(&ranging.rule, "1/s");
    return interned(" At %s in the %s model it goes from %s° at a drag of %s to %s° at %s.",
                    prose_amount(speed, 3, unit_under(&ranging.rule, "m/s")),
                    drag_model_name(model), prose_number(first), prose_amount(first_at, 3, rate),
                    prose_number(last), prose_amount(last_at, 3, rate));
}

static void run_reach(const study_request *asked, section *found, GPtrArray *) {
    const setup_request *setup = &asked->trials.setup;
    table *rows = table_new();
    table_add_named_columns(rows, "series", "model");
    column columns[] = {input_column(INPUT_SPEED),
                        input_column(INPUT_DRAG),
                        {"angle", "best launch angle", .unit = inputs[INPUT_ANGLE].unit},
                        input_column(INPUT_DISTANCE),
                        {"time", .unit = "s"}};
    task usual = scan_task(asked, setup_model(setup, 0), DRAG_F64);
    add_columns_under(rows, &usual.rule, columns, G_N_ELEMENTS(columns));
    int speeds = region_varies(&setup->region, INPUT_SPEED) ? SPEEDS : 1;
    const char *caption = "The launch angle of the longest shot against drag.";
    for (size_t m = 0; m < setup->models.count; m++)
        for (int i = 0; i < speeds; i++) {
            double speed = span_at(setup->region.span[INPUT_SPEED], i / (SPEEDS - 1.0));
            drag_model model = setup_model(setup, m);
            const char *ends = add_line(rows, asked, model, speed);
            if (!ends)
                caption = interned("%s At %s the %s model has no answer.", caption,
                                   prose_amount(speed, 3, unit_under(&usual.rule, "m/s")),
                                   drag_model_name(model));
            else if (m == 0 && (i == 0 || i + 1 == speeds))
                caption = interned("%s%s", caption, ends);
        }
    figure drawn = {.x = {"drag", .log = setup->region.span[INPUT_DRAG].log},
                    .y = {.column = "angle"},
                    .series = "series",
                    .heading = "stable in f64"};
    section_add_figure(found, "angle", rows, &drawn, caption);
}

const study_kind reach_study = {.name = "reach", .check = check_reach, .run = run_reach};
