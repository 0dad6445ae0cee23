/* Says where a solver's bad shots lie and what mistake explains them, or else nothing. */
#ifndef BENCH_SCORING_WHY_WHY_H
#define BENCH_SCORING_WHY_WHY_H

#include "bench/scoring/survey/regression.h"

/* The largest scaled error that rounding alone explains. */
constexpr double SOUND_ERROR = 8;

/* A survey, and which of its shots are bad for one solver. */
typedef struct evidence {
    survey *survey;
    size_t solver;
    const mark *marks;
    const char *fault; /* what it does on a bad shot that it answers: "is worse" */
} evidence;

/* Appends a sentence a line, each indented by two spaces. */
void why_append(GString *text, evidence seen);

/* Likewise where a search has found failures, or errors above `limits`, which is indexed by metric.
 * It surveys the trial's one solver anew. */
void why_append_for_limits(GString *text, const trial *asked, const double *limits,
                           const char *fault);

/* The parts of an explanation. Each adds interned sentences. */
void why_describe_places(const evidence *seen, GPtrArray *sentences);
void why_describe_growth(const evidence *seen, GPtrArray *sentences);
void why_name_mistake(const evidence *seen, GPtrArray *sentences);

/* "40", and "40 m/s" as a value of that trait. */
const char *why_number(double value);
const char *why_quantity(const survey *in, trait_id id, double value);

/* "drag·vy/g". */
const char *why_trait(const survey *in, trait_id id);

#endif
