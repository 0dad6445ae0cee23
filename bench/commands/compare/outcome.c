/* Comparisons as a table and in words. */
#include <math.h>

#include "bench/commands/cells.h"
#include "bench/commands/compare/compare.h"
#include "bench/commands/replay.h"
#include "bench/io/words.h"
#include "reports/escape.h"
#include "reports/number.h"

static const char *result_text(const comparison *self) {
    return comparison_fails(self) ? "WORSE" : self->better.shots ? "better" : "same";
}

static char *loss_replay(const comparison *self, size_t who) {
    return self->loss.is_found
               ? replay_command(&self->trial.task, self->trial.solvers.at[who].arguments,
                                &self->loss.shot)
               : nullptr;
}

/* Each row says how its solver stands against the other, but only the second has a result. */
static void add_row(table *out, const comparison *self, size_t who) {
    const task *posed = &self->trial.task;
    const summary *found = &self->summary[who];
    const lag *behind = who == SECOND ? &self->worse : &self->better;
    table_add_row(out, cell_text(self->trial.sampler.region.name), cell_text(self->name[who]));
    add_task_cells(out, posed);
    table_add_row(out, cell_text(who == SECOND ? result_text(self) : nullptr),
                  cell_integer(found->points), cell_integer(found->scored),
                  cell_integer(found->verdicts[VERDICT_FAILED]), cell_integer(behind->shots),
                  cell_in(DRAG_F64, behind->typical),
                  cell_in(DRAG_F64, summary_quantile(found, METRIC_ULP, 0.5)));
    for (int which = 0; which < SEARCHED_METRICS; which++)
        table_add(out, cell_in(DRAG_F64, summary_max(found, (metric)which)));
    const double times[] = {self->time.median, self->time.low, self->time.high};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++)
        table_add(out, who == SECOND ? cell_in(DRAG_F64, times[i]) : cell_empty());
    g_autofree char *replay = loss_replay(self, who);
    table_add_row(out, cell_text(drag_landing_name(posed->rule.landing)),
                  cell_text(region_text(&self->trial.sampler.region, posed)), cell_text(replay));
}

table *comparisons_table(const GArray *all, table_format format) {
    const comparison *first = (const void *)all->data;
    bool is_told = takes_sentences(format), is_one = is_told && all->len == 1;
    const column columns[] = {
        {.name = "region", .data_only = is_one || !first->trial.sampler.region.name},
        {.name = "solver"},
        {.name = "problem", .data_only = is_one},
        {.name = "model", .data_only = is_one},
        {.name = "precision", .data_only = is_one},
        {.name = "result"},
        {.name = "points", .data_only = true},
        {.name = "scored"},
        {.name = "failures"},
        {.name = "worse_shots", .label = "worse on"},
        {.name = "worse_factor", .data_only = true},
        metric_column("median_", METRIC_ULP),
        metric_column("max_", METRIC_ULP),
        metric_column("max_", METRIC_SCALED),
        metric_column("max_", METRIC_MISS),
        {.name = "time_ratio", .digits = 3, .data_only = is_told},
        {.name = "time_ratio_low", .data_only = true},
        {.name = "time_ratio_high", .data_only = true},
        {.name = "landing", .data_only = true},
        {.name = "inputs", .data_only = is_told},
        {.name = "replay", .data_only = true}};
    table *out = table_new();
    g_autoptr(GPtrArray) tasks = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++)
        g_ptr_array_add(tasks, (void *)&first[i].trial.task);
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++)
        table_add_column(out, column_under(columns[i], tasks));
    for (guint i = 0; i < 2 * all->len; i++)
        add_row(out, first + i / 2, i % 2);
    return out;
}

typedef struct writer {
    GString *text;
    bool is_markdown;
} writer;

static void put(const writer *self, const char *plain, const char *markdown, const char *text) {
    g_string_append(self->text, self->is_markdown ? markdown : plain);
    (self->is_markdown ? escape_markdown : escape_terminal)(self->text, text);
}

static void put_item(const writer *self, const char *text) {
    put(self, "\n- ", "\n- ", text);
}

/* Indented far enough, it is a block of code within the item, whatever it holds. */
static void put_command(const writer *self, const char *command) {
    g_string_append(self->text, self->is_markdown ? "\n\n      " : "\n    ");
    escape_terminal(self->text, command);
    g_string_append(self->text, self->is_markdown ? "\n" : "");
}

static const char *rounded(double value) {
    return interned("%s", number_rounded(with_digits(value, 2), 2).text);
}

static void put_lag(const writer *self, const comparison *of, const lag *behind, size_t who) {
    if (behind->shots == 0)
        return;
    const char *share = rounded(100 * (double)behind->shots / (double)of->summary[who].points);
    const char *factor =
        behind->failed == behind->shots
            ? ""
            : interned(", with typically %s times the error", rounded(behind->typical));
    put_item(self, interned("%s is worse on %zu shots (%s%%)%s%s.", of->name[who], behind->shots,
                            share, factor,
                            behind->failed ? interned(", and fails on %zu of them", behind->failed)
                                           : ""));
    g_auto(GStrv) sentences = g_strsplit(behind->why->str, "\n", -1);
    for (char **sentence = sentences; *sentence && **sentence; sentence++)
        put(self, "\n  ", " ", g_strchug(*sentence));
}

static void put_loss(const writer *self, const comparison *of) {
    const double *error = of->loss.error;
    put_item(self, interned("%s loses most on this shot, where it %s and %s %s:", of->name[SECOND],
                            isinf(error[SECOND])
                                ? "fails"
                                : interned("has a scaled error of %s", rounded(error[SECOND])),
                            of->name[FIRST],
                            error[FIRST] == 0
                                ? "is right"
                                : interned(isinf(error[SECOND]) ? "has a scaled error of up to %s"
                                                                : "has up to %s",
                                           rounded(error[FIRST]))));
    g_autofree char *replay = loss_replay(of, SECOND);
    put_command(self, replay);
}

static void put_breaches(const writer *self, const comparison *of) {
    g_auto(GStrv) lines = g_strsplit(of->breaches->str, "\n", -1);
    for (char **line = lines; *line && **line; line++)
        if (g_str_has_prefix(*line, "    "))
            put_command(self, g_strchug(*line));
        else if (**line == ' ')
            put(self, "\n  ", "\n  ", g_strchug(*line));
        else
            put_item(self, *line);
}

void comparison_describe(const comparison *self, table_format format, FILE *out) {
    g_autoptr(GString) text = g_string_new(nullptr);
    writer to = {text, format == FORMAT_MARKDOWN};
    const trial *where = &self->trial;
    const char *verdict = self->loss.is_found   ? "is worse than"
                          : self->breaches->len ? "breaks a limit, but is nowhere worse than"
                          : self->better.shots  ? "is better than, and nowhere worse than,"
                                                : "is within rounding noise of";
    put(&to, "\n", "\n**", interned("%s %s %s", self->name[SECOND], verdict, self->name[FIRST]));
    put(&to, " in ", "** in ",
        interned("%s.", case_title(where->sampler.region.name, &where->task)));
    g_string_append(text, to.is_markdown ? "\n" : "");
    put_item(&to,
             interned("Region: %s; %s.", region_text(&where->sampler.region, &where->task),
                      scored_text(self->summary[SECOND].scored, self->summary[SECOND].points)));
    put_lag(&to, self, &self->worse, SECOND);
    if (self->loss.is_found)
        put_loss(&to, self);
    put_lag(&to, self, &self->better, FIRST);
    put_breaches(&to, self);
    if (!isnan(self->time.median))
        put_item(&to, interned("%s takes %s times the time of %s (96%% interval: %s to %s).",
                               self->name[SECOND], number_rounded(self->time.median, 3).text,
                               self->name[FIRST], number_rounded(self->time.low, 3).text,
                               number_rounded(self->time.high, 3).text));
    fprintf(out, "%s\n", text->str);
}
