/* Contests as a table and in words. */
#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/choose/choose.h"
#include "bench/io/words.h"
#include "bench/scoring/survey/traits.h"
#include "reports/number.h"

static const char *verdict_on(const contest *self, const entrant *each) {
    if (each->fault)
        return each->fault;
    if (each == self->at)
        return "chosen";
    if (isnan(each->ns))
        return "accurate enough, but cannot be timed";
    return interned("%.2f times as slow", each->ns / self->at[0].ns);
}

static void add_row(table *out, const contest *self, const entrant *each) {
    const task *posed = &self->trial->task;
    table_add_row(out, cell_text(each->who.label), cell_text(self->trial->sampler.region.name));
    add_task_cells(out, posed);
    table_add_row(out, cell_in(DRAG_F64, each->ns), cell_integer(each->points),
                  cell_integer(each->failures));
    for (int which = 0; which < SEARCHED_METRICS; which++)
        table_add(out, cell_in(DRAG_F64, each->largest[which]));
    table_add_row(out, cell_in(DRAG_F64, self->drift), cell_text(verdict_on(self, each)),
                  cell_integer(each->scored), cell_integer(self->per_call),
                  cell_text(drag_landing_name(posed->rule.landing)),
                  cell_text(region_text(&self->trial->sampler.region, posed)));
}

table *contests_table(const contest *all, size_t count, table_format format) {
    const column columns[] = {
        {.name = "solver"},
        {.name = "region", .data_only = !all->trial->sampler.region.name},
        {.name = "problem", .data_only = count == 1},
        {.name = "model", .data_only = count == 1},
        {.name = "precision", .data_only = count == 1},
        {.name = "ns_per_solve", .label = "per solve", .unit = "ns", .digits = 3},
        {.name = "points"},
        {.name = "failures"},
        metric_column("max_", METRIC_ULP),
        metric_column("max_", METRIC_SCALED),
        metric_column("max_", METRIC_MISS),
        {.name = "engine_drift", .label = "engine's f32 drift", .unit = "m", .digits = 3},
        {.name = "verdict"},
        {.name = "scored", .data_only = format == FORMAT_TABLE},
        {.name = "batch", .data_only = true},
        {.name = "landing", .data_only = true},
        {.name = "inputs", .data_only = format == FORMAT_TABLE}};
    table *out = table_new();
    g_autoptr(GPtrArray) tasks = g_ptr_array_new();
    for (size_t i = 0; i < count; i++)
        g_ptr_array_add(tasks, (void *)&all[i].trial->task);
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++)
        table_add_column(out, column_under(columns[i], tasks));
    for (const contest *self = all; self < all + count; self++)
        for (const entrant *each = self->at; each < self->at + self->count; each++)
            if (is_for_people(format) || !each->fault)
                add_row(out, self, each);
    return out;
}

/* Never below the figure, so that it can be given back as a limit. */
static number_text as_limit(double figure) {
    return number_rounded(rounded_up(figure, 3), 3);
}

static void describe_errors(const contest *self, FILE *out) {
    const double *largest = self->at[0].largest;
    const char *unit = drag_model_preset(self->trial->task.rule.model)->length_unit;
    fprintf(out, "a miss of %s %s, %s ulps and a scaled error of %s.\n",
            as_limit(largest[METRIC_MISS]).text, unit, as_limit(largest[METRIC_ULP]).text,
            as_limit(largest[METRIC_SCALED]).text);
    if (!isnan(self->drift))
        fprintf(out,
                "The engine's own f32 arithmetic moves a shot by up to %s %s, whatever the solver, "
                "if it starts %s %s from the origin (--origin).\n",
                number_rounded(self->drift, 3).text, unit, number_exact(self->trial->origin).text,
                unit);
}

static void describe_loss(const contest *self, const char *title, FILE *out) {
    fprintf(out, "No solver qualifies for %s.\n", title);
    if (isinf(self->at[0].excess)) {
        fputs("None answers every shot; narrow the region, or let more solvers compete.\n", out);
        return;
    }
    fprintf(out, "The best that can be reached is by %s: ", self->at[0].who.label);
    describe_errors(self, out);
    fprintf(out, "Allow that much, or narrow the region%s.\n",
            self->trial->task.precision == DRAG_F32 ? ", or use --precision f64" : "");
}

void contest_describe(const contest *self, FILE *out) {
    const entrant *best = self->at;
    const task *posed = &self->trial->task;
    const char *title = case_title(self->trial->sampler.region.name, posed);
    fprintf(out, "Region of %s: %s; %s.\n", title, region_text(&self->trial->sampler.region, posed),
            scored_text(best->scored, best->points));
    if (best->fault) {
        describe_loss(self, title, out);
        return;
    }
    const drag_solver *solver = best->who.descriptor;
    fprintf(out, "Use %s for %s", best->who.label, title);
    if (solver && solver->tolerance_unit)
        fprintf(out, ", with a tolerance of %s (%s)",
                number_exact(solver_tolerance(&best->who, posed->precision)).text,
                solver->tolerance_unit);
    fprintf(out, ", in calls of %s.\nThe worst found in this region: ",
            self->per_call == 1 ? "one shot" : "many shots");
    describe_errors(self, out);
    if (!solver)
        return;
    g_autofree char *code = calling_code(self->trial, &best->who);
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    for (char **line = lines; *line; line++)
        fprintf(out, "\n%s%s", **line ? "    " : "", *line);
}
