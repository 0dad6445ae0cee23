/* kind = budget: the parts into which `explain` splits a miss, against one input. */
#include "bench/commands/flights/budget.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/report/kind.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/scan.h"
#include "bench/io/words.h"

/* Most parts swing between zero and an envelope, so each bin shows the largest of a few shots. */
constexpr int SHOTS_PER_BIN = 12;

typedef struct bin {
    double middle, part[LINK_COUNT];
} bin;

static scan budget_scan(const study_request *asked) {
    return scan_of(asked, ~(input_set)0, "one input");
}

static void check_budget(const study_request *asked) {
    study_refuse_keys(asked, KEY_PROBLEM | KEY_POINTS | KEY_WITHOUT, 0);
    study_require_engines(asked);
    budget_task(&asked->trials.setup);
    budget_solver(&asked->trials.setup, &asked->trials.solvers);
    budget_scan(asked);
}

static bin measure_bin(const scan *shots, const solver *solver, const task *posed, size_t index,
                       size_t count) {
    g_autoptr(reference) worker = reference_new();
    bin made = {.middle = span_at(shots->over, ((double)index + 0.5) / (double)count)};
    for (budget_link link = 0; link < LINK_COUNT; link++)
        made.part[link] = (double)NAN;
    for (int i = 0; i < SHOTS_PER_BIN; i++) {
        point shot = scan_at(shots, ((double)index + i / (SHOTS_PER_BIN - 1.0)) / (double)count);
        budget found = budget_of(worker, solver, posed, &shot);
        for (budget_link link = 0; link < LINK_COUNT; link++)
            made.part[link] = fmax(made.part[link], fabs(found.link[link].gap));
    }
    return made;
}

/* A cause that never acts gets no line. */
static table *parts_table(const scan *shots, const bin *bins, size_t count) {
    const column columns[] = {
        {.name = "cause"}, input_column(shots->along), {"part", "part of the miss", .unit = "m"}};
    table *rows = table_new();
    add_columns_under(rows, &shots->task.rule, columns, G_N_ELEMENTS(columns));
    for (budget_link link = LINK_ROUNDING; link < LINK_COUNT; link++) {
        bool acts = link == LINK_MODEL;
        for (size_t i = 0; i < count; i++)
            acts |= bins[i].part[link] > 0;
        for (size_t i = 0; acts && i < count; i++)
            table_add_row(rows, cell_text(budget_cause(link, shots->task.rule.model)),
                          cell_f64(bins[i].middle), cell_in(DRAG_F64, bins[i].part[link]));
    }
    return rows;
}

static const char *largest_words(const scan *shots, const bin *at) {
    budget_link largest = LINK_MODEL;
    for (budget_link link = LINK_ROUNDING; link < LINK_COUNT; link++)
        if (at->part[link] > fmax(0, at->part[largest]))
            largest = link;
    const char *where = interned("Near %s", scan_words(shots, at->middle));
    if (isnan(at->part[largest]))
        return interned("%s the shot does not land.", where);
    return interned("%s the largest is the %s, at up to %s.", where,
                    budget_cause(largest, shots->task.rule.model),
                    prose_length(&shots->task, at->part[largest]));
}

static void run_budget(const study_request *asked, section *found, GPtrArray *) {
    scan shots = budget_scan(asked);
    task posed = budget_task(&asked->trials.setup);
    solver solver = budget_solver(&asked->trials.setup, &asked->trials.solvers);
    size_t count = asked->trials.bins;
    g_autofree bin *bins = g_new(bin, count);
#pragma omp parallel for schedule(dynamic)
    for (size_t i = 0; i < count; i++)
        bins[i] = measure_bin(&shots, &solver, &posed, i, count);
    const char *caption = interned(
        "The parts of the gap between the continuous answer of %s in %s and the landing "
        "by %s in %s, with %s; each is the largest of %d shots in its bin. %s %s",
        solver.label, precision_names[posed.precision], drag_landing_name(posed.rule.landing),
        drag_model_name(posed.rule.model), shots.setting, SHOTS_PER_BIN,
        largest_words(&shots, bins), largest_words(&shots, &bins[count - 1]));
    figure drawn = {.x = scan_axis(&shots),
                    .y = {"part", .log = true, .low = 1e-8},
                    .series = "cause",
                    .heading = interned("%s in %s, fired in %s", solver.label,
                                        precision_names[posed.precision],
                                        drag_model_name(posed.rule.model))};
    section_add_figure(found, "", parts_table(&shots, bins, count), &drawn, caption);
}

const study_kind budget_study = {
    .name = "budget", .keys = KEY_BINS, .check = check_budget, .run = run_budget};
