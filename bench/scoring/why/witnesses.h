/* A few of a solver's bad shots with its answers, against which a diagnosis is tried. */
#ifndef BENCH_SCORING_WHY_WITNESSES_H
#define BENCH_SCORING_WHY_WITNESSES_H

#include "bench/scoring/why/why.h"

constexpr size_t MOST_WITNESSES = 48;

typedef struct witness {
    point given, shot;
    answer answer;
    reference_answer exact;
    double error; /* scaled; infinite only for a failure */
    double decay; /* drag*time */
} witness;

typedef struct witnesses {
    trial trial; /* with the one solver */
    size_t count;
    witness at[MOST_WITNESSES];
} witnesses;

/* Spread over the bad shots. Those that are not as bad when asked again are left out. Release them
 * with g_free. */
witnesses *witnesses_call(const evidence *seen);

/* The same shots nudged, each by its own share; or as they are, if `shares` is nullptr. */
witnesses *witnesses_ask_again(const witnesses *self, solver who, const double *shares);

/* Of the results that count, the one with the largest scaled error. */
size_t witness_worst_result(const task *asked, const witness *seen);

/* Whether so many are enough to call the errors explained. */
bool witnesses_agree(size_t agreeing, size_t count);

/* Of their scaled errors. */
double witnesses_quantile(const witnesses *self, double share);

/* How many errors keep their sign and about their size when each shot is nudged by its share, or
 * all by the same. */
size_t witnesses_steady(const witnesses *self, const double *shares);
size_t witnesses_steady_within(const witnesses *self, double share);

/* Mistakes that leave the right answer to another question, and those that show in other ways.
 * Each gives an interned sentence, or nullptr. */
const char *mistaken_question(const witnesses *self);
const char *mistaken_digits(const witnesses *self);
const char *mistaken_iteration(const witnesses *self);

#endif
