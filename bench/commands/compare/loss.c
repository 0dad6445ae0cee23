/* Climbs to the shot where the second solver's error is the greatest multiple of the first's. The
 * first's counts as no less than its ceiling at the start, or the climb would end wherever it
 * happens to be exact. */
#include <math.h>

#include "bench/commands/compare/compare.h"

constexpr int ROUNDS = 6;
constexpr size_t NEIGHBOURS = 96;
constexpr size_t CONFIRMING_TRIES = 32;

typedef struct climb {
    const trial *trial;
    double ceiling;
    bool counts_losses;
    uint64_t nudges;
    point listed[NEIGHBOURS * SURVEY_TRIES];
    double error[NEIGHBOURS * SURVEY_TRIES][2];
} climb;

static void note_errors(void *context, const scored_point *scored) {
    climb *self = context;
    for (size_t who = 0; who < 2; who++)
        self->error[scored->index][who] = error_or_failure(&scored->scores[who]);
}

/* Scores each listed shot whose index is a multiple of `tries`, and it nudged in the places
 * between. */
static void score_listed(climb *self, size_t count, size_t tries) {
    for (size_t i = 0; i < count; i++)
        if (i % tries)
            self->listed[i] = survey_nudge(self->trial, self->listed[i - i % tries],
                                           survey_fine_nudge(self->trial), self->nudges++);
    summary *unused = summaries_new(2);
    sweep_run(&(sweep){self->trial, 0, count, self->listed, .visit = note_errors, .context = self},
              unused);
    summaries_free(unused, 2);
}

static loss loss_at(const climb *self, size_t index, size_t tries) {
    loss found = {.shot = self->listed[index], .error = {0, self->error[index][SECOND]}};
    for (size_t i = index; i < index + tries; i++)
        found.error[FIRST] = fmax(found.error[FIRST], self->error[i][FIRST]);
    return found;
}

static double size_of(const climb *self, const loss *found) {
    if (isinf(found->error[FIRST]) || (isinf(found->error[SECOND]) && !self->counts_losses))
        return 0;
    return found->error[SECOND] / (fmax(found->error[FIRST], self->ceiling) + ERROR_FLOOR);
}

loss loss_search(const survey *both, const regression *found) {
    g_autofree climb *self = g_new(climb, 1);
    *self = (climb){both->trial, isinf(found->ceiling) ? 0 : found->ceiling, found->is_found,
                    .nudges = 0};
    loss best = {.shot = survey_point(both, found->worst),
                 .error = {both->errors[FIRST].worst[found->worst],
                           error_or_failure(&both->errors[SECOND].scores[found->worst])}};
    for (int round = 0; round < ROUNDS && isfinite(size_of(self, &best)); round++) {
        for (size_t i = 0; i < NEIGHBOURS; i++)
            self->listed[i * SURVEY_TRIES] = survey_nudge(
                self->trial, best.shot, ldexp(1, -2 * round - (int)(i % 8)), self->nudges++);
        score_listed(self, NEIGHBOURS * SURVEY_TRIES, SURVEY_TRIES);
        for (size_t i = 0; i < NEIGHBOURS; i++) {
            loss next = loss_at(self, i * SURVEY_TRIES, SURVEY_TRIES);
            best = size_of(self, &next) > size_of(self, &best) ? next : best;
        }
    }
    self->listed[0] = best.shot;
    score_listed(self, CONFIRMING_TRIES, CONFIRMING_TRIES);
    double around = loss_at(self, 0, CONFIRMING_TRIES).error[FIRST];
    best.error[FIRST] = found->is_found && isinf(around) ? self->error[0][FIRST] : around;
    best.shot = task_shot(&self->trial->task, &best.shot);
    return best;
}
