#include "bench/scoring/search/sieve.h"

constexpr int BLOCK = 64;

/* How far each result may be from `stable` in f64, which is NaN if it has no answer. */
typedef struct allowance {
    double value[BLOCK], time[BLOCK], value_error[BLOCK], time_error[BLOCK];
} allowance;

/* The scaled error is at most the ulp error. A speed that is off by some share misses by at most
 * that share of distance/cos(angle), and `cosine` below is at most cos(angle). */
static void find_allowance(const batch *shots, const drag_world *world, size_t first, size_t count,
                           const score *bar, allowance *found) {
    double input[DRAG_INPUTS][BLOCK];
    uint8_t status[BLOCK];
    for (int j = 0; j < DRAG_INPUTS; j++) {
        const float *column = (const float *)shots->input[j] + first;
#pragma omp simd
        for (size_t i = 0; i < count; i++)
            input[j][i] = (double)column[i];
    }
    bool is_range = shots->task.problem->id == DRAG_RANGE;
    (is_range ? drag_range_batch : drag_speed_batch)(world, count, input[0], input[1], input[2],
                                                     found->value, found->time, status);

    double most_ulps = MIN(bar->figure[METRIC_ULP], bar->figure[METRIC_SCALED]);
    double most_miss = bar->figure[METRIC_MISS], of_speed = !is_range;
#pragma omp simd
    for (size_t i = 0; i < count; i++) {
        double turn = input[1][i] * M_2_PI, cosine = (1 - turn * turn) * M_PI_4;
        double per_metre = of_speed * found->value[i] * cosine / input[2][i] + (1 - of_speed);
        double by_ulps = most_ulps * ulp_of(found->value[i], DRAG_F32);
        found->value_error[i] = MIN(by_ulps, most_miss * per_metre);
        found->time_error[i] = most_ulps * ulp_of(found->time[i], DRAG_F32);
    }
}

void sieve_batch(const batch *shots, const answer *answers, const score *bar, score *scores) {
    const double none = (double)NAN;
    for (const world_run *run = shots->runs; run < shots->runs + shots->run_count; run++)
        for (size_t done = 0; done < run->count; done += BLOCK) {
            size_t first = run->first + done, count = MIN(BLOCK, run->count - done);
            allowance near;
            find_allowance(shots, &run->world, first, count, bar, &near);
            for (size_t i = 0; i < count; i++) {
                const answer *given = &answers[first + i];
                if (fabs(given->result[0] - near.value[i]) < near.value_error[i] &&
                    fabs(given->result[1] - near.time[i]) < near.time_error[i] &&
                    given->status[0] == DRAG_OK)
                    scores[first + i] =
                        (score){VERDICT_ANSWERED, {none, none, none, none, given->rounds}};
            }
        }
}
