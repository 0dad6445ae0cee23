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
    bool is_steady; /* they are the method's, and rounding hardly moves them */
} band;

/* Where cuts cannot fence in the weak shots, a list tells them from the rest. It names whichever
 * are the fewer. */
typedef enum listing { ANY_SHOT, LISTED_SHOTS, UNLISTED_SHOTS } listing;

typedef struct part {
    listing takes;
    size_t cut_count, band_count;
    cut cuts[MOST_CUTS];    /* its shots meet them all */
    band bands[MOST_BANDS]; /* the worst first */
} part;

typedef struct chart {
    GArray *parts;  /* of part; a shot belongs to the first that takes it */
    GArray *listed; /* of uint32_t: indices of drawn shots, rising */
    uint64_t flukes;
} chart;

chart chart_new(void);
void chart_clear(chart *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(chart, chart_clear)

/* Cuts the region into at most `most` pieces. The survey must have been repeated. */
chart chart_draw(survey *from, size_t solver, size_t most);

/* The part that holds the shot, or nullptr. */
const part *chart_find(const chart *self, const survey *in, size_t index);

/* Adds the part that holds these shots, with its bands, and before it one of its weak shots if they
 * stand apart. */
void chart_add(chart *self, part piece, const survey *in, size_t solver, const uint32_t *shots,
               size_t count);

uint64_t part_size(const part *self);

#endif
