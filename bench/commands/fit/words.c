/* A fit in words. */
#include <math.h>

#include "bench/commands/fit/fit.h"
#include "bench/io/words.h"
#include "reports/number.h"

#define SHORT(value) number_rounded(value, 2).text

/* "y", "-z" or, for a tilt, "(0.1, 0.99, 0)". */
static const char *up_name(const drag_fit_result *found) {
    const double up[] = {0 - found->down.x, 0 - found->down.y, 0 - found->down.z};
    for (int axis = 0; axis < 3; axis++)
        if (fabs(up[axis]) == 1)
            return interned("%s%c", up[axis] < 0 ? "-" : "", 'x' + axis);
    return interned("(%.4f, %.4f, %.4f)", up[0], up[1], up[2]);
}

static void say_rows(GString *text, const fitted_log *self) {
    const drag_fit_result *found = &self->found;
    g_string_append_printf(
        text,
        "With %s up, %zu rows leave a residual of %s; their rounding alone would "
        "leave %s.\n",
        up_name(found), found->end - found->first, SHORT(found->residual), SHORT(found->rounding));
    if (found->first > 0)
        g_string_append_printf(
            text, "The fit starts at %s: before it the body waits, or takes odd first steps.\n",
            flight_log_place(self->log, found->first));
    if (found->end < self->log->rows.count)
        g_string_append_printf(text, "The fit stops at a bounce or a landing, just before %s.\n",
                               flight_log_place(self->log, found->end));
}

static void say_doubts(GString *text, const fitted_log *self) {
    const drag_fit_result *found = &self->found;
    if (up_name(found)[0] == '(')
        g_string_append(text,
                        "The pull is along no axis: gravity is tilted, or there is a wind, which "
                        "one flight cannot tell apart. Log one in still air.\n");
    if (found->match[0].settings.gravity == 0 && isnan(self->hints.gravity))
        g_string_append(
            text, "The log shows no gravity. If the game has some, log its vertical axis too.\n");
    if (found->dropped_launch)
        g_string_append(text,
                        "The launch velocity was left out, since the first steps changed it.\n");
    if (found->dropped_velocities)
        g_string_append(
            text, "The logged velocities were left out: no rule moves the body by them. Check "
                  "their unit, and log them at the same moment as the position.\n");
    if (found->decay > 3 * found->decay_error && found->decay_error > 1e-3 * found->decay)
        g_string_append_printf(
            text, "The drag is known only to %s%%. Log a longer flight, or more decimals.\n",
            SHORT(100 * found->decay_error / found->decay));
    if (found->match[0].settings.model == DRAG_CUSTOM)
        g_string_append(text,
                        "No named rule fits, so this one is measured. It holds only if the launch "
                        "velocity is exact, and is that of the first row.\n");
}

static void say_what_is_open(GString *text, const fitted_log *self) {
    const drag_fit_result *found = &self->found;
    double widest = 0;
    for (size_t i = 0; i < found->count; i++)
        widest = fmax(widest, found->match[i].gap);
    if (!self->log->rows.time && isnan(self->hints.dt))
        g_string_append_printf(
            text, "The log has no times, so the step is inferred%s. Give --dt to settle it.\n",
            found->knows_launch || self->hints.gravity > 0 ? ""
                                                           : " from each model's usual gravity");
    if (!found->knows_launch && self->hints.model < 0)
        g_string_append_printf(
            text,
            "Positions alone cannot tell the order of gravity, damping and movement, so "
            "only round numbers and defaults speak for a row.%s To settle it, give the "
            "launch velocity (--vx0, --vy0, --vz0), or log vx, vy and vz.\n",
            widest > 0 ? interned(" From one launch they end up to %s apart.", SHORT(widest)) : "");
    else if (found->count > 1)
        g_string_append_printf(
            text,
            "The log cannot tell these rows apart: from its launch they end within %s of "
            "the first. Only a setting that you know (--gravity, "
            "--drag) or a second flight at another damping can name the engine.\n",
            SHORT(widest));
}

static void say_not_linear(GString *text, const fitted_log *self) {
    const drag_fit_result *found = &self->found;
    g_string_append_printf(
        text,
        "No linear rule fits: the closest leaves a residual of %s, where the log's "
        "rounding would leave %s.\n",
        SHORT(found->residual), SHORT(found->rounding));
    if (found->outcome == DRAG_FIT_QUADRATIC)
        g_string_append(text,
                        "The drag looks quadratic: it grows with the square of the speed, which "
                        "dragbench does not model.\n");
    else if (found->decay < -5 * found->decay_error)
        g_string_append(
            text, "The body gains speed as if by thrust or negative drag, which dragbench does "
                  "not model.\n");
    else
        g_string_append(
            text, "Drag that grows with the square of the speed does not explain it either. Look "
                  "for a speed cap, a force, a drag for each axis, a step that varies, or a log "
                  "that is taken between steps.\n");
}

char *fit_words(const fitted_log *self) {
    const drag_fit_result *found = &self->found;
    GString *text = g_string_new(nullptr);
    switch (found->outcome) {
    case DRAG_FIT_FOUND:
        g_string_append_printf(text, "Best fit: %s\n", world_options(&found->match[0].settings));
        say_rows(text, self);
        say_doubts(text, self);
        say_what_is_open(text, self);
        break;
    case DRAG_FIT_NOT_LINEAR:
    case DRAG_FIT_QUADRATIC:
        say_not_linear(text, self);
        break;
    case DRAG_FIT_AGAINST_HINTS:
        g_string_append_printf(
            text,
            "The flight is one under linear drag, with a residual of %s, but no rule flies "
            "it with the options given. Check them, or leave some out. A launch velocity "
            "must be exact, on the log's axes, and in its units.\n",
            SHORT(found->residual));
        break;
    case DRAG_FIT_TOO_FEW_ROWS:
        g_string_append_printf(
            text,
            "too few rows in which the body moves: a fit needs %d, and some seconds of flight\n",
            DRAG_FIT_MIN_ROWS);
        break;
    case DRAG_FIT_UNSETTLED:
        g_string_append_printf(
            text,
            "the %zu rows of free flight cannot settle the drag and the gravity. Log a longer "
            "flight, in which the speed changes, or more decimals\n",
            found->end - found->first);
        break;
    case DRAG_FIT_NEEDS_DT:
        g_string_append(
            text, "the log counts steps, and nothing in it tells how long one is. Give --dt (1 to "
                  "count in ticks), --gravity or the launch velocity\n");
        break;
    case DRAG_FIT_BETWEEN_STEPS:
        g_string_append_printf(
            text,
            "the times are not whole steps of %s apart. Check --dt, or log the step's number\n",
            number_rounded(self->hints.dt, 6).text);
        break;
    default:
        g_string_append(text, "the times must rise with the steps\n");
    }
    return g_string_free(text, false);
}
