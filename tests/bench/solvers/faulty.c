/* `stable` as a plug-in, with the fault that $FAULT names. */
#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "solvers/drag_plugin.h"

static const char *fault = "";

static bool has(const char *name) {
    return strcmp(fault, name) == 0;
}

static void flush_to_zero(void) {
#ifdef __x86_64__
    _mm_setcsr(_mm_getcsr() | 0x8040);
#else
    __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1U << 24);
#endif
}

[[gnu::constructor]] static void load(void) {
    const char *named = getenv("FAULT");
    fault = named ? named : "";
    if (has("flushes-on-load"))
        flush_to_zero();
    if (has("exits-on-load"))
        _exit(0);
}

static void solve_well(drag_problem problem, const drag_world *world, const drag_shots *shots) {
    const drag_solver *const *stable = drag_solvers();
    while (strcmp((*stable)->name, "stable") != 0)
        stable++;
    (*stable)->solve[problem][DRAG_F64](world, 0, shots);
}

static void misbehave(const drag_world *world, const drag_shots *shots) {
    if (has("rounds-up"))
        fesetround(FE_UPWARD);
    if (has("flushes"))
        flush_to_zero();
    if (has("writes-inputs"))
        *(double *)shots->input[2] *= 2;
    if (has("writes-world"))
        ((drag_world *)world)->curve.fall *= 2;
    if (has("overruns") && shots->count % 4)
        ((double *)shots->result[0])[shots->count] = 0;
    if (has("prints"))
        puts("debugging");
    if (has("exits"))
        _exit(0);
    if (has("crashes"))
        abort();
    while (has("hangs"))
        pause();
}

static bool is_wrong_at(const drag_shots *shots, size_t i, bool is_repeated) {
    return (has("from-17") && i >= 16) || (has("from-257") && i >= 256) ||
           (has("first-height") &&
            ((const double *)shots->input[0])[i] != *(const double *)shots->input[0]) ||
           (has("from-5000") && i >= 5000) || (has("alone") && shots->count == 1) ||
           (has("in-tail") && shots->count > 8 && i >= shots->count / 8 * 8) ||
           (has("unaligned") && shots->count > 1 && (uintptr_t)shots->input[0] % 32) ||
           (has("when-timed") && is_repeated);
}

/* Only a timing gives it the same first shot in call after call of 256. */
static bool is_repeated(const drag_shots *shots) {
    static double first_speed;
    static int repeats;
    double speed = *(const double *)shots->input[2];
    if (shots->count != 256)
        return false;
    first_speed = first_speed > 0 ? first_speed : speed;
    repeats += speed == first_speed;
    return repeats > 3;
}

/* A second try at that one shot would be right. */
static bool is_wrong_once(const drag_shots *shots, size_t i) {
    static bool has_been;
    bool now = has("once") && !has_been && ((const double *)shots->input[2])[i] > 99.99;
    has_been |= now;
    return now;
}

static void range(const drag_world *world, double, const drag_shots *shots) {
    static const double level[1 << 13];
    drag_shots given = *shots;
    given.input[0] = has("ignores-height") ? level : given.input[0];
    given.input[3] = has("ignores-slope") ? nullptr : given.input[3];
    solve_well(DRAG_RANGE, world, &given);
    double *distance = shots->result[0], *time = shots->result[1];
    bool repeated = is_repeated(shots);
    for (size_t i = 0; i < shots->count; i++) {
        distance[i] *= is_wrong_at(shots, i, repeated) || is_wrong_once(shots, i) ? 1.001 : 1;
        time[i] *= has("wrong-time") ? 1.3 : 1;
    }
    misbehave(world, shots);
}

static void angle(const drag_world *world, double, const drag_shots *shots) {
    solve_well(DRAG_ANGLE, world, shots);
    for (size_t i = 0; i < shots->count; i++)
        for (int which = 0; which < 2; which++) {
            double *low = shots->result[which], *high = shots->result[2 + which], was = low[i];
            low[i] = has("swaps-arcs") ? high[i] : was;
            high[i] = has("swaps-arcs") || has("low-twice") ? was : high[i];
        }
}

static void intercept(const drag_world *world, double, const drag_shots *shots) {
    drag_shots given = *shots;
    given.input[6] = has("ignores-vz") ? nullptr : given.input[6];
    solve_well(DRAG_INTERCEPT, world, &given);
}

const drag_solver drag_plugin = {
    .version = DRAG_PLUGIN_VERSION,
    .name = "faulty",
    .solve = {[DRAG_RANGE][DRAG_F64] = range,
              [DRAG_ANGLE][DRAG_F64] = angle,
              [DRAG_INTERCEPT][DRAG_F64] = intercept},
};
