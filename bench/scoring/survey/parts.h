/* How good a solver is in each part of a region: what a baseline keeps of a survey. */
#ifndef BENCH_SCORING_SURVEY_PARTS_H
#define BENCH_SCORING_SURVEY_PARTS_H

#include "bench/scoring/survey/survey.h"

constexpr int MOST_CUTS = 12;
constexpr int MOST_BANDS = 5;

/* Added to every error before errors are compared by ratio, since rounding the result costs that
 * much. */
constexpr double ERROR_FLOOR = 0.5;

/* So many shots had errors of up to `ceiling`. It is infinite for those that were lost. */
typedef struct band {
    uint64_t count;
    double ceiling;
} band;

typedef struct part {
    size_t cut_count, band_count;
    cut cuts[MOST_CUTS];    /* its shots meet them all */
    band bands[MOST_BANDS]; /* the worst first */
} part;

/* An array of at most `most` parts that tile the region, for g_array_unref. The survey must have
 * been repeated. */
GArray *parts_draw(survey *from, size_t solver, size_t most);

/* The part that holds the shot, or nullptr. */
const part *parts_find(const GArray *parts, const survey *in, size_t index);

/* Fills in the bands of a part that holds these shots. */
void part_measure(part *self, const survey *in, size_t solver, const uint32_t *shots, size_t count);

#endif
