#include "bench/commands/report/records.h"

#include <math.h>
#include <string.h>

#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

static record *record_of(records *self, const char *solver) {
    solver = g_intern_string(solver);
    for (guint i = 0; i < self->all->len; i++)
        if (g_array_index(self->all, record, i).solver == solver)
            return &g_array_index(self->all, record, i);
    record added = {.solver = solver, .max_scaled = (double)NAN};
    for (drag_precision p = 0; p < DRAG_PRECISION_COUNT; p++)
        added.in[p].max_scaled = added.in[p].ns_per_solve = added.in[p].latency_ns = (double)NAN;
    g_array_append_val(self->all, added);
    return record_of(self, solver);
}

static bool scores_solvers(const table *data) {
    return table_find(data, "solver") >= 0 && table_find(data, "points") >= 0 &&
           table_find(data, "max_scaled") >= 0;
}

static void find_leading_task(records *self, const section *part, const table *data) {
    for (size_t row = 0; scores_solvers(data) && row < table_row_count(data); row++)
        if (!self->timed_in && table_number(data, row, "ns_per_solve") > 0) {
            self->timed_in = part;
            self->problem = table_text(data, row, "problem");
            self->model = table_text(data, row, "model");
        }
}

static bool leads(const records *self, const section *part, const table *data, size_t row) {
    return !self->timed_in || (part == self->timed_in &&
                               strcmp(table_text(data, row, "problem"), self->problem) == 0 &&
                               strcmp(table_text(data, row, "model"), self->model) == 0);
}

static void read_scores(records *self, const section *part, const table *data) {
    for (size_t row = 0; scores_solvers(data) && row < table_row_count(data); row++) {
        if (isnan(table_number(data, row, "points")))
            continue;
        record *of = record_of(self, table_text(data, row, "solver"));
        double scaled = table_number(data, row, "max_scaled");
        of->shots += table_number(data, row, "points");
        of->failures += table_number(data, row, "failures");
        of->declined += fmax(table_number(data, row, "declined"), 0);
        of->max_scaled = fmax(of->max_scaled, scaled);
        if (!leads(self, part, data, row))
            continue;
        size_t p = read_choice("precision", table_text(data, row, "precision"), precision_names,
                               COMMAND_LINE);
        of->in[p].max_scaled = fmax(of->in[p].max_scaled, scaled);
        of->in[p].ns_per_solve = table_number(data, row, "ns_per_solve");
        of->in[p].latency_ns = table_number(data, row, "latency_ns");
    }
}

static const char *joined_limits(const char *known, const char *added) {
    if (!known || strcmp(known, NOWHERE) == 0)
        return g_intern_string(added);
    return strcmp(added, NOWHERE) == 0 || strstr(known, added) ? known
                                                               : interned("%s; %s", known, added);
}

static void read_limits(records *self, const section *part G_GNUC_UNUSED, const table *data) {
    for (drag_precision p = 0; p < DRAG_PRECISION_COUNT; p++) {
        const char *name = limits_column(p).name;
        for (size_t row = 0; row < table_row_count(data); row++)
            if (*table_text(data, row, name)) {
                record *of = record_of(self, table_text(data, row, "solver"));
                of->in[p].breaks = joined_limits(of->in[p].breaks, table_text(data, row, name));
            }
    }
}

static void read_each(records *self, const GPtrArray *sections,
                      void (*read)(records *, const section *, const table *)) {
    for (guint s = 0; s < sections->len; s++) {
        const section *part = sections->pdata[s];
        for (size_t i = 0; i < part->exhibits->len; i++)
            read(self, part, section_exhibit(part, i)->data);
    }
}

records records_of(const GPtrArray *sections) {
    records self = {.all = g_array_new(false, false, sizeof(record))};
    read_each(&self, sections, find_leading_task);
    read_each(&self, sections, read_scores);
    read_each(&self, sections, read_limits);
    return self;
}
