/* Whether a survey shows a solver to be worse, anywhere, than recorded parts allow.
 * docs/regression-checks.md gives the rule and what it finds. */
#ifndef BENCH_SCORING_SURVEY_REGRESSION_H
#define BENCH_SCORING_SURVEY_REGRESSION_H

#include "bench/scoring/survey/parts.h"

typedef enum mark : uint8_t {
    MARK_GOOD,
    MARK_BAD,
    MARK_UNKNOWN /* the fault would not show in this shot */
} mark;

/* One shot is proof enough if its error is this many times what the margin allows. */
constexpr double GROSS_FACTOR = 32;

typedef struct standard {
    const chart *chart;
    double slack; /* the factor by which steady errors may grow */
} standard;

typedef struct regression {
    bool is_found;
    bool has_gap;         /* some shot lies in no part */
    size_t worse, failed; /* the shots that are marked bad, and the failures among them */
    size_t worst;   /* the index of the one furthest above its ceiling; of any, if none is bad */
    double ceiling; /* that was recorded for it */
    mark *marks;    /* for each shot; release it with g_free */
} regression;

/* The factor by which rounding errors may grow, under that slack. */
double margin_of_slack(double slack);

regression regression_find(standard held, const survey *now, size_t solver);

#endif
