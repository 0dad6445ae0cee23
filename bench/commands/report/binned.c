#include "bench/commands/report/binned.h"

#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/report/plan.h"
#include "bench/commands/report/prose.h"
#include "bench/io/words.h"
#include "bench/scoring/progress.h"

constexpr int MAX_SUMMARIES = 100000;

dimension dimension_of_input(const trial *of, input_id id, size_t bins, origin where) {
    if (!region_varies(&of->sampler.region, id))
        stop_at(where, "%s must be a varied input of the %s problem, as in: vary = %s=LO:HI",
                inputs[id].name, of->task.problem->name, inputs[id].name);
    column heading = input_column(id);
    heading.unit = unit_under(&of->task.rule, heading.unit);
    return (dimension){heading, of->sampler.region.span[id], bins, id};
}

static double drag_number(const task *asked, const point *given) {
    point shot = task_shot(asked, given);
    return rate_of_drag(asked, &shot) * shot.input[INPUT_SPEED] / shot.input[INPUT_GRAVITY];
}

dimension dimension_of_drag_number(const trial *of, size_t bins, origin where) {
    const region *drawn = &of->sampler.region;
    point least = region_corner(drawn), most = least;
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (region_varies(drawn, id))
            (id == INPUT_GRAVITY || id == INPUT_MASS ? &least : &most)->input[id] =
                drawn->span[id].high;
    double ends[] = {drag_number(&of->task, &least), drag_number(&of->task, &most)};
    span whole = {MIN(ends[0], ends[1]), MAX(ends[0], ends[1]), true};
    if (!(whole.low > 0 && whole.high > whole.low))
        stop_at(where, "k*v0/g needs a problem that takes a speed, with drag and speed above 0 "
                       "and one of them varied");
    return (dimension){
        {"kv0_over_g", .label = "dimensionless drag k·v₀/g"}, whole, bins, INPUT_COUNT};
}

double dimension_at(const dimension *self, double bin) {
    return span_at(self->span, bin / (double)self->bins);
}

axis dimension_axis(const dimension *self) {
    return (axis){self->column.name, .log = self->span.log && self->span.low > 0};
}

static size_t dimension_count(const binned *self) {
    return self->along[1].bins ? 2 : 1;
}

static size_t cell_count(const binned *self) {
    return self->along[0].bins * MAX(self->along[1].bins, 1);
}

static double value_along(const binned *self, const dimension *along, const point *given) {
    return along->input == INPUT_COUNT ? drag_number(&self->trial.task, given)
                                       : given->input[along->input];
}

static size_t cell_of(const void *context, uint64_t, const point *given) {
    const binned *self = context;
    size_t found = 0;
    for (size_t i = dimension_count(self); i-- > 0;) {
        const dimension *along = &self->along[i];
        found = found * along->bins +
                span_bin(along->span, value_along(self, along, given), along->bins);
    }
    return found;
}

static void note_failures(void *context, const scored_point *scored) {
    binned *self = context;
    for (size_t i = 0; i < self->trial.solvers.count; i++)
        if (scored->scores[i].verdict == VERDICT_FAILED)
            self->first_failure[i] =
                fmin(self->first_failure[i], value_along(self, &self->along[0], scored->given));
}

static size_t blank_count(const binned *self) {
    size_t blanks = 0;
    for (size_t at = 0; at < cell_count(self); at++) {
        uint64_t judged = 0;
        for (size_t who = 0; who < self->trial.solvers.count; who++)
            judged += summary_judged(binned_summary(self, at, who));
        blanks += judged == 0;
    }
    return blanks;
}

const char *binned_blanks(const binned *self) {
    size_t blanks = blank_count(self);
    return blanks ? interned(" Nothing is known of %zu of the %zu %s, where no shot with an answer "
                             "was drawn.",
                             blanks, cell_count(self), dimension_count(self) > 1 ? "cells" : "bins")
                  : "";
}

binned *binned_run(const trial *asked, origin of_bins, dimension first, dimension second) {
    binned *self = g_new(binned, 1);
    *self = (binned){.trial = *asked, .along = {first, second}};
    if (second.bins) /* shots that shared a world would crowd into a few cells */
        self->trial.sampler.shots_per_world = 1;
    if (cell_count(self) * asked->solvers.count > MAX_SUMMARIES)
        stop_at(of_bins, "cells times solvers would pass the limit of %d; ask for fewer bins",
                MAX_SUMMARIES);
    self->summaries = summaries_new(cell_count(self) * asked->solvers.count);
    for (size_t i = 0; i < MAX_SOLVERS; i++)
        self->first_failure[i] = (double)NAN;
    progress_begin(asked->points);
    sweep_run(&(sweep){.trial = &self->trial,
                       .count = asked->points,
                       .group_count = cell_count(self),
                       .group = cell_of,
                       .visit = note_failures,
                       .context = self},
              self->summaries);
    progress_end();
    if (blank_count(self) == cell_count(self))
        stop("no shot has an answer for %s; change the region", prose_task(&asked->task));
    return self;
}

void binned_free(binned *self) {
    summaries_free(self->summaries, cell_count(self) * self->trial.solvers.count);
    g_free(self);
}

const summary *binned_summary(const binned *self, size_t cell_index, size_t solver_index) {
    return &self->summaries[cell_index * self->trial.solvers.count + solver_index];
}

table *binned_table(const binned *like) {
    table *made = table_new();
    table_add_named_columns(made, "solver", "problem", "model", "precision");
    for (size_t i = 0; i < dimension_count(like); i++)
        table_add_column(made, like->along[i].column);
    table_add_named_columns(made, "points", "failures", "declined");
    for (metric which = 0; which < METRIC_COUNT; which++)
        table_add_column(made, metric_column("max_", which));
    table_add_named_columns(made, "mark");
    return made;
}

static void add_labels(const binned *self, table *to, const char *name) {
    table_add(to, cell_text(name));
    add_task_cells(to, &self->trial.task);
}

void binned_add_rows(const binned *self, table *to) {
    for (size_t who = 0; who < self->trial.solvers.count; who++)
        for (size_t at = 0; at < cell_count(self); at++) {
            const summary *of = binned_summary(self, at, who);
            size_t bin[] = {at % self->along[0].bins, at / self->along[0].bins};
            add_labels(self, to, self->trial.solvers.at[who].label);
            for (size_t i = 0; i < dimension_count(self); i++)
                table_add(to, cell_f64(dimension_at(&self->along[i], (double)bin[i] + 0.5)));
            table_add_row(to, cell_integer(of->points), cell_integer(of->verdicts[VERDICT_FAILED]),
                          cell_integer(of->verdicts[VERDICT_DECLINED]));
            for (metric which = 0; which < METRIC_COUNT; which++)
                table_add(to, cell_in(DRAG_F64, summary_max(of, which)));
            table_add(to, cell_empty());
        }
}

void binned_add_mark(const binned *self, table *to, const char *mark, const char *name, double x,
                     double y) {
    add_labels(self, to, name);
    table_add_row(to, cell_f64(x), cell_empty(), cell_empty(), cell_empty());
    for (metric which = 0; which < METRIC_COUNT; which++)
        table_add(to, cell_in(DRAG_F64, y));
    table_add(to, cell_text(mark));
}

/* Past 1e16 ulps not one digit of a double is left, and far below an ulp nothing is gained. */
axis metric_axis(const task *asked, const char *prefix, const char *adjective, metric which) {
    column shown = {.label = interned("%s%s", adjective, prose_metric(which)),
                    .unit = prose_metric_unit(asked, which)};
    g_autofree char *label = column_heading(&shown);
    bool in_ulps = which == METRIC_ULP || which == METRIC_SCALED;
    return (axis){metric_column(prefix, which).name, g_intern_string(label), .log = true,
                  .low = in_ulps ? 1e-2 : 1e-16, .high = 1e16};
}
