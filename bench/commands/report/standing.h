/* The two lines by which captions and the verdict judge a solver. */
#ifndef BENCH_COMMANDS_REPORT_STANDING_H
#define BENCH_COMMANDS_REPORT_STANDING_H

#include <float.h>
#include <math.h>

#include "bench/scoring/summary.h"

/* A sound solver neither fails nor declines a shot, and its scaled error stays within this many
 * ulps. */
constexpr int SOUND_SCALED_ERROR = 8;

static inline bool is_sound(double unanswered, double max_scaled) {
    return !(unanswered > 0 || max_scaled > SOUND_SCALED_ERROR);
}

/* A solver breaks where it fails, declines or, by its own fault, loses half of its digits. */
static inline bool is_broken(const summary *of, drag_precision precision) {
    int bits = precision == DRAG_F32 ? FLT_MANT_DIG : DBL_MANT_DIG;
    return summary_unanswered(of) > 0 || summary_max(of, METRIC_SCALED) > exp2(bits / 2.0);
}

#endif
