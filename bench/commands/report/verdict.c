#include "bench/commands/report/verdict.h"

#include "bench/commands/cells.h"
#include "bench/commands/report/prose.h"
#include "bench/commands/report/records.h"
#include "bench/commands/report/standing.h"
#include "bench/commands/report/views/views.h"
#include "bench/io/words.h"

#define EACH_RECORD(name, known)                                                                   \
    for (const record *(name) = (const record *)(known)->all->data;                                \
         (name) < (const record *)(known)->all->data + (known)->all->len; (name)++)

/* A rival has to win by more than timings wander. */
static const double clear_lead = 0.85;

static bool sound(const record *of) {
    return !isnan(of->max_scaled) && is_sound(of->failures + of->declined, of->max_scaled);
}

static int sound_first(const void *a, const void *b) {
    return sound(b) - sound(a);
}

/* The widest that was timed. */
static drag_precision timed_precision(const records *known) {
    EACH_RECORD (each, known)
        if (!isnan(each->in[DRAG_F64].ns_per_solve))
            return DRAG_F64;
    return DRAG_F32;
}

/* Among the sound ones: by the time of one call, or else by error. nullptr if none is sound. */
static const record *best_record(const records *known) {
    drag_precision p = timed_precision(known);
    const record *best = nullptr;
    EACH_RECORD (each, known) {
        if (!sound(each))
            continue;
        bool timed = best && !isnan(each->in[p].latency_ns);
        if (!best || (timed ? !(each->in[p].latency_ns >= clear_lead * best->in[p].latency_ns)
                            : isnan(best->in[p].latency_ns) && each->max_scaled < best->max_scaled))
            best = each;
    }
    return best;
}

static const char *speed_sentences(const records *known, const record *best) {
    drag_precision p = timed_precision(known);
    double time = best->in[p].ns_per_solve;
    if (isnan(time))
        return "";
    g_autoptr(GPtrArray) sound_ones = g_ptr_array_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    EACH_RECORD (each, known)
        if (each->in[p].ns_per_solve < time)
            g_ptr_array_add(sound(each) ? sound_ones : others,
                            (char *)interned("%s (%s ns)", each->solver,
                                             prose_number(each->in[p].ns_per_solve)));
    return interned(
        " On the %s problem it takes %s ns a solve in %s%s.%s", known->problem, prose_number(time),
        precision_names[p],
        others->len
            ? interned("; of the less accurate solvers, only %s took less", prose_list(others))
        : known->all->len > 1 ? ", and none of the less accurate solvers is faster"
                              : "",
        sound_ones->len ? interned(" For many shots in a row, use %s: faster still, and as sound.",
                                   prose_list(sound_ones))
                        : "");
}

static const char *nearest_sentence(const records *known) {
    const record *nearest = nullptr;
    EACH_RECORD (each, known)
        if (each->failures + each->declined == 0 &&
            each->max_scaled < (nearest ? nearest->max_scaled : (double)INFINITY))
            nearest = each;
    return nearest ? interned(" The nearest is %s, with no failure and a scaled error of up to %s.",
                              nearest->solver, prose_number(nearest->max_scaled))
                   : "";
}

static const char *advice(const records *known) {
    const record *best = best_record(known);
    if (!best)
        return interned("No solver in this run answers every shot with a scaled error within %d "
                        "ulp.%s",
                        SOUND_SCALED_ERROR, nearest_sentence(known));
    return interned("Use %s. On the %.0f shots scored here it never failed, and its scaled error "
                    "stayed within %s ulp.%s",
                    best->solver, best->shots, prose_number(best->max_scaled),
                    speed_sentences(known, best));
}

static const char *faults(const records *known) {
    g_autoptr(GPtrArray) failing = g_ptr_array_new();
    g_autoptr(GPtrArray) inexact = g_ptr_array_new();
    g_autoptr(GPtrArray) declining = g_ptr_array_new();
    EACH_RECORD (each, known) {
        if (!is_sound(each->failures, each->max_scaled))
            g_ptr_array_add(each->failures > 0 ? failing : inexact, (char *)each->solver);
        if (each->declined > 0)
            g_ptr_array_add(declining,
                            (char *)interned("%s (%s%%)", each->solver,
                                             prose_number(100 * each->declined / each->shots)));
    }
    return interned(
        "%s%s%sScaled error is the distance from the exact answer in units in the last place "
        "(ulp), divided by the condition number. A failure is a wrong status or a result that is "
        "not finite.",
        failing->len ? interned("Failures come from %s. ", prose_list(failing)) : "",
        declining->len
            ? interned("Shots are declined as out of range by %s. ", prose_list(declining))
            : "",
        inexact->len ? interned("A scaled error above %d, but no failure, comes from %s. ",
                                SOUND_SCALED_ERROR, prose_list(inexact))
                     : "");
}

static bool has_precision(const records *known, drag_precision p) {
    EACH_RECORD (each, known)
        if (!isnan(each->in[p].max_scaled))
            return true;
    return false;
}

static table *headline_columns(const records *known) {
    table *made = table_new();
    table_add_named_columns(made, "solver");
    for (drag_precision p = 0; p < DRAG_PRECISION_COUNT; p++) {
        const char *name = precision_names[p];
        if (has_precision(known, p))
            table_add_column(made, (column){interned("max_scaled_%s", name),
                                            interned("%s error", name), .digits = 2});
        if (has_precision(known, p) && known->timed_in)
            table_add_column(made, (column){interned("ns_per_solve_%s", name),
                                            interned("%s time", name), "ns", .digits = 3});
    }
    table_add_column(made, (column){"max_scaled", "worst error", .digits = 2});
    table_add_column(made, (column){"failed_percent", "failed", "%", .digits = 2});
    bool declines = false;
    EACH_RECORD (each, known)
        declines |= each->declined > 0;
    table_add_column(
        made, (column){"declined_percent", "declined", "%", .digits = 2, .data_only = !declines});
    return made;
}

static void add_headline(section *to, const records *known) {
    table *rows = headline_columns(known);
    EACH_RECORD (each, known) {
        table_add(rows, cell_text(each->solver));
        for (drag_precision p = 0; p < DRAG_PRECISION_COUNT; p++) {
            if (has_precision(known, p))
                table_add(rows, cell_in(DRAG_F64, each->in[p].max_scaled));
            if (has_precision(known, p) && known->timed_in)
                table_add(rows, cell_in(DRAG_F64, each->in[p].ns_per_solve));
        }
        table_add_row(rows, cell_in(DRAG_F64, each->max_scaled),
                      cell_f64(100 * each->failures / each->shots),
                      cell_f64(100 * each->declined / each->shots));
    }
    section_add_table(
        to, "headline", rows,
        known->timed_in
            ? interned("Largest scaled error (ulp) and time a solve for the %s problem in the %s "
                       "model, from “%s”. The columns from the worst error on cover every study "
                       "that scored the "
                       "solver.",
                       known->problem, known->model, known->timed_in->title)
            : "Largest scaled error (ulp), and the share of shots that failed, over every study.");
}

static void add_limits(section *to, const records *known) {
    table *rows = table_new();
    table_add_named_columns(rows, "solver");
    for (drag_precision p = 0; p < DRAG_PRECISION_COUNT; p++)
        table_add_column(rows, limits_column(p));
    EACH_RECORD (each, known)
        if (each->in[DRAG_F32].breaks || each->in[DRAG_F64].breaks)
            table_add_row(rows, cell_text(each->solver), cell_text(each->in[DRAG_F32].breaks),
                          cell_text(each->in[DRAG_F64].breaks));
    if (table_row_count(rows) == 0)
        table_free(rows);
    else
        section_add_table(
            to, "limits", rows,
            "Where each solver fails, declines or loses half of its digits, along the inputs "
            "that the studies below sweep one at a time.");
}

section *verdict_on(const GPtrArray *sections) {
    records known = records_of(sections);
    g_autoptr(GArray) all = known.all;
    if (all->len == 0)
        return nullptr;
    g_array_sort(all, sound_first);
    section *judged =
        section_new("verdict", "Verdict", interned("%s\n\n%s", advice(&known), faults(&known)));
    add_headline(judged, &known);
    add_limits(judged, &known);
    return judged;
}
