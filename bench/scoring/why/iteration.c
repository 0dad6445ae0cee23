/* Mistakes of an iteration, known by their marks on the answers: the other root, and too few
 * rounds. */
#include <math.h>

#include "bench/io/words.h"
#include "bench/scoring/why/path.h"
#include "reports/number.h"

constexpr int MOST_ROUNDS = 12;

static double newton_round(const path *self, wide time) {
    return (double)(time - path_clearance(self, time) / path_climb(self, time));
}

static bool takes_other_root(const path *self) {
    return fabs(newton_round(self, self->time) - self->time) <
               1e-3 * fabs(self->time - self->true_time) &&
           path_climb(self, self->time) * path_climb(self, self->true_time) < 0;
}

static bool stops_after(const path *self, int rounds) {
    double g = self->curve.fall;
    double time = (self->rise + sqrt(self->rise * self->rise + 2 * g * self->height)) / g;
    for (int round = 0; round < rounds; round++)
        time = newton_round(self, time);
    return fabs(time - self->time) < fabs(self->time - self->true_time) / 30;
}

static const char *too_loose(const witnesses *self) {
    solver tighter = self->trial.solvers.at[0];
    if (!tighter.descriptor || !tighter.descriptor->tolerance_unit)
        return nullptr;
    tighter.tolerance = solver_tolerance(&tighter, self->trial.task.precision) / 1000;
    g_autofree witnesses *again = witnesses_ask_again(self, tighter, nullptr);
    size_t mended = 0;
    for (size_t i = 0; i < self->count; i++)
        mended += again->at[i].error < self->at[i].error / 8;
    return witnesses_agree(mended, self->count)
               ? interned("It takes too few rounds: the errors shrink at a tolerance of %s.",
                          number_rounded(tighter.tolerance, 3).text)
               : nullptr;
}

/* An iteration cut short leaves an error that is smooth, unlike rounding, and that spans decades,
 * unlike a wrong constant. */
static bool is_cut_short(const witnesses *self, const path *flights) {
    double shares[MOST_WITNESSES];
    for (size_t i = 0; i < self->count; i++)
        shares[i] =
            CLAMP(64 * fabs(path_time_error(&flights[i])), survey_fine_nudge(&self->trial), 1e-3);
    return witnesses_quantile(self, 0.9) > 100 * witnesses_quantile(self, 0.1) &&
           4 * witnesses_steady(self, shares) >= 3 * self->count;
}

/* A bisection cut short leaves a sawtooth, whose teeth are as wide as they are high. So does
 * rounding before a cancellation, which the size of the teeth must rule out. */
static const char *stops_bisecting(const witnesses *self, const path *flights) {
    double fine[MOST_WITNESSES], coarse[MOST_WITNESSES], sizes[MOST_WITNESSES], seconds = 0;
    size_t beyond_rounding = 0;
    for (size_t i = 0; i < self->count; i++) {
        sizes[i] = fabs(path_time_error(&flights[i]));
        fine[i] = sizes[i] / 32;
        coarse[i] = fmin(32 * sizes[i], 0.1);
        seconds = fmax(seconds, sizes[i] * flights[i].true_time);
        beyond_rounding += self->at[i].error * pow(fmin(self->at[i].decay, 1), 2) > 64;
    }
    if (2 * beyond_rounding < self->count ||
        quantile_of(sizes, self->count, 0.75) > 30 * quantile_of(sizes, self->count, 0.25) ||
        !witnesses_agree(witnesses_steady(self, fine), self->count) ||
        2 * witnesses_steady(self, coarse) > self->count)
        return nullptr;
    return interned("It takes too few rounds: its time moves in steps, as a bisection's does, and "
                    "is up to %s s off.",
                    number_rounded(seconds, 2).text);
}

static const char *wrong_time(const witnesses *self, const path *flights) {
    size_t other = 0, stopped[MOST_ROUNDS] = {};
    for (size_t i = 0; i < self->count; i++) {
        other += takes_other_root(&flights[i]);
        for (int rounds = 0; rounds < MOST_ROUNDS; rounds++)
            stopped[rounds] +=
                self->trial.task.problem->id == DRAG_RANGE && stops_after(&flights[i], rounds);
    }
    if (witnesses_agree(other, self->count))
        return "It takes the other root, where the flight crosses that height on its way up.";
    for (int rounds = 1; rounds < MOST_ROUNDS; rounds++)
        if (witnesses_agree(stopped[rounds], self->count))
            return interned("It takes too few rounds: Newton's method from the flight without drag "
                            "gives these answers after %d.",
                            rounds);
    if (!paths_follow_their_times(self, flights) || witnesses_agree(stopped[0], self->count))
        return nullptr;
    return is_cut_short(self, flights)
               ? "It takes too few rounds: the rest follows from its time, which has not converged."
               : stops_bisecting(self, flights);
}

const char *mistaken_iteration(const witnesses *self) {
    path flights[MOST_WITNESSES];
    return too_loose(self) ?: paths_of(self, flights) ? wrong_time(self, flights) : nullptr;
}
