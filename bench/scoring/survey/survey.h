/* A survey scores solvers on a fixed set of shots and keeps every shot's error, so that it can be
 * asked where the errors are. Baselines store figures of these shots: they must never change. */
#ifndef BENCH_SCORING_SURVEY_SURVEY_H
#define BENCH_SCORING_SURVEY_SURVEY_H

#include "bench/scoring/survey/traits.h"

/* Each shot is tried as it is and twice nudged. */
constexpr int SURVEY_TRIES = 3;

/* One solver's scaled errors. That of a shot which fails or is declined is infinite, and that of
 * one which rightly has no flight is 0. Any other is at most survey_lost_error. */
typedef struct errors {
    summary summary;
    score *scores;
    double *of;

    /* From survey_repeat. A try with no correct digit is lost, like a failure, and infinite here.
     */
    double *least, *worst; /* over the tries */
    uint64_t flukes;       /* shots of which one try was lost, or far worse than the others */
} errors;

typedef struct survey {
    const trial *trial;
    const GArray *retries; /* of point; they follow the drawn shots */
    size_t drawn, count;
    bool *is_new_edge;            /* for each shot that may lie on an edge */
    double *trait[TRAIT_COUNT];   /* nullptr where it does not apply */
    uint32_t *order[TRAIT_COUNT]; /* see survey_order */
    errors errors[MAX_SOLVERS];   /* for each of the trial's solvers */
} survey;

/* How many shots it draws. It holds them in memory, and so takes at most a million. */
size_t survey_size(const region *area, uint64_t points);

/* The trial and the retries, which may be nullptr, must outlast it. */
survey *survey_take(const trial *asked, const GArray *retries);
void survey_free(survey *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(survey, survey_free)

/* Whether the solver fails, or has no correct digit, on over 99% of the shots. Whatever took its
 * place would then pass for no worse. */
bool survey_is_lost(const survey *self, size_t solver);

/* Tries each shot again with its last digits changed, which rounds everything anew, as another
 * compiler would. */
void survey_repeat(survey *self);

/* Keeps, of these indices (uint32_t), the shots that the solver fails however they are nudged. */
void survey_keep_steady_failures(const survey *self, size_t solver, GArray *shots);

point survey_point(const survey *self, size_t index);

/* Moves each varied input by up to `share` of itself, within the region. */
point survey_nudge(const trial *asked, point given, double share, uint64_t index);

/* The share by which survey_repeat nudges. */
double survey_fine_nudge(const trial *asked);

/* The shots' indices, by rising trait. */
const uint32_t *survey_order(survey *self, trait_id id);

static inline bool survey_meets(const survey *self, size_t index, cut side) {
    return (self->trait[side.trait][index] >= side.at) == side.is_above;
}

/* The scaled error, which is infinite only for a failure or a declined shot. */
double error_or_failure(const score *scored);

/* The scaled error of a result with no correct digit. */
double survey_lost_error(drag_precision precision);

void sort_falling(double *values, size_t count);

/* Sorts them so. NaN if there are none. */
double quantile_of(double *values, size_t count, double share);

#endif
