/* Summaries with their labels, and the table that `sweep`, `merge` and `worst` make of them. */
#ifndef BENCH_COMMANDS_SWEEP_FINDINGS_H
#define BENCH_COMMANDS_SWEEP_FINDINGS_H

#include "bench/requests/sweep.h"
#include "bench/scoring/summary.h"
#include "reports/table.h"

typedef struct finding {
    const char *region;             /* may be nullptr */
    const char *solver, *arguments; /* a solver's label and arguments */
    const char *sample;             /* the points and the seed, in words */
    const char *spans;              /* as region_text gives them, or the file of shots */
    const char *fault;              /* as solver_fault gives it */
    const char *why;                /* lines that explain what a search found, or nullptr */
    input_set varied;
    task task;
    const char *fired_in; /* a model's name, or nullptr */
    const char *by;       /* the input that `bin` is a span of, or nullptr */
    span bin;
    metric ranked_by; /* picks the worst input where nothing failed */
    summary summary;
} finding;

/* An array of finding, for g_array_unref, which clears their summaries. */
GArray *findings_new(void);

/* Appends a finding for one of the trial's solvers, ranked by scaled error. It takes over the
 * summary and leaves `taken` empty. The pointer holds until the next is added. */
finding *findings_add(GArray *findings, const trial *from, size_t solver, summary *taken);

/* A row each: labels, counts, median and maxima, the worst input and its replay command; and with
 * `replays`, one for the largest of each searched metric. */
table *findings_table(const GArray *findings, bool replays);

#endif
