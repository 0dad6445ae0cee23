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

static bool stays_put(const drag_flight_log *log, size_t row) {
    for (int axis = 0; axis < 3; axis++)
        if (log->position[axis] && log->position[axis][row] != log->position[axis][row - 1])
            return false;
    return true;
}

static void say_rows(GString *text, const fitted_log *self) {
    const drag_fit_result *found = &self->found;
    g_string_append_printf(
        text,
        "With %s up, %zu rows leave a residual of %s; their rounding alone would "
        "leave %s.\n",
        up_name(found), found->end - found->first - (found->glitch != 0), SHORT(found->residual),
        SHORT(found->rounding));
    if (found->first > 0)
        g_string_append_printf(
            text, "The fit starts at %s: before it the body waits, or takes odd first steps.\n",
            flight_log_place(self->log, found->first));
    if (found->glitch)
        g_string_append_printf(text, "The row at %s lies far from the flight, and was left out.\n",
                               flight_log_place(self->log, found->glitch));
    if (found->end < self->log->rows.count && stays_put(&self->log->rows, found->end))
        g_string_append_printf(text,
                               "The fit stops where the body lands or comes to rest, at %s.\n",
                               flight_log_place(self->log, found->end - 1));
    else if (found->end + 1 == self->log->rows.count)
        g_string_append_printf(
            text,
            "The last row, %s, was left out: it is past a bounce or a landing, or was cut short.\n",
            flight_log_place(self->log, found->end));
    else if (found->end < self->log->rows.count)
        g_string_append_printf(text, "The fit stops at a bounce or a landing, just before %s.\n",
                               flight_log_place(self->log, found->end));
}

static void say_tilt(GString *text, const drag_fit_result *found) {
    if (up_name(found)[0] != '(')
        return;
    g_string_append(text, "The pull is along no axis: gravity is tilted, or there is a wind, which "
                          "one flight cannot tell apart. ");
    double upright = fmax(fmax(fabs(found->down.x), fabs(found->down.y)), fabs(found->down.z));
    if (found->count > 0)
        g_string_append_printf(text, "A level wind would leave a gravity of %s. ",
                               number_rounded(upright * found->match[0].settings.gravity, 4).text);
    g_string_append(text, "Log a flight in still air.\n");
}

/* A float's rounding adds up from step to step, and that of the digits printed does not. */
static bool shows_float(const fitted_log *self) {
    const drag_fit_result *found = &self->found;
    drag_vector start = drag_fit_position(&self->log->rows, found, found->first);
    return found->residual > 1.3 * found->rounding &&
           fmax(fmax(fabs(start.x), fabs(start.y)), fabs(start.z)) > 1000;
}

static void say_doubts(GString *text, const fitted_log *self) {
    const drag_fit_result *found = &self->found;
    say_tilt(text, found);
    if (found->scatters)
        g_string_append(text, "The rows scatter more than an engine's steps do, so the settings "
                              "are rough. Log the physics body itself, at each of its steps.\n");
    else if (shows_float(self))
        g_string_append_printf(
            text,
            "This far from its origin the engine's own rounding moves a flight, and so the fit, by "
            "up to about %s. To do better, log one near the origin.\n",
            number_rounded(10 * found->residual, 1).text);
    if (found->match[0].settings.gravity == 0 && isnan(self->hints.gravity))
        g_string_append(
            text, "The log shows no gravity. If the game has some, log its vertical axis too.\n");
    if (found->dropped_launch)
        g_string_append(text, "The launch velocity was left out, since the first steps changed it, "
                              "or hide when it began.\n");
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

static bool skips_steps(const fitted_log *self) {
    const drag_flight_log *log = &self->log->rows;
    const drag_settings *best = &self->found.match[0].settings;
    return log->time && !log->step && isnan(self->hints.dt) && best->model != DRAG_CONTINUOUS &&
           log->time[log->count - 1] - log->time[0] > 1.9 * best->dt * (double)(log->count - 1);
}

static bool lacks_part_of_launch(const fitted_log *self) {
    const drag_flight_log *log = &self->log->rows;
    const double launch[] = {self->hints.velocity.x, self->hints.velocity.y,
                             self->hints.velocity.z};
    for (int axis = 0; axis < 3; axis++)
        if (log->position[axis] && !log->velocity[axis] && isnan(launch[axis]))
            return self->found.knows_launch;
    return false;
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
    if (skips_steps(self))
        g_string_append(text, "The rows are taken to be several steps apart, which the log cannot "
                              "tell from substeps. Give --dt to settle it.\n");
    if (lacks_part_of_launch(self) && widest > 10 * found->residual)
        g_string_append_printf(text,
                               "These rows aim differently, by up to %s. To settle it, give every "
                               "part of the launch velocity.\n",
                               SHORT(widest));
    else if (!found->knows_launch && self->hints.model < 0)
        g_string_append_printf(
            text,
            "Positions alone cannot tell the order of gravity, damping and movement, so "
            "only round numbers and defaults speak for a row.%s To settle it, give the "
            "launch velocity (--vx0, --vy0, --vz0), or log vx, vy and vz.\n",
            widest > 10 * found->residual
                ? interned(" From one launch they end up to %s apart.", SHORT(widest))
                : "");
    else if (widest > 30 * fmax(found->residual, found->rounding))
        g_string_append_printf(
            text,
            "Only round numbers speak for the first row, and the others aim differently, by up to "
            "%s. To settle it, log a flight at a slant, with its exact launch velocity.\n",
            SHORT(widest));
    else if (found->count > 1)
        g_string_append_printf(
            text,
            "The log cannot tell these rows apart: launched alike, they end within %s of "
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
            text,
            "Drag that grows with the square of the speed does not explain it either. Look "
            "for a speed cap, friction, a force, noise, a drag for each axis, a step that "
            "varies, a log that is taken between steps, or a float that is far from its origin.\n");
}

/* Which launch the positions themselves speak for. */
static void say_likely_launch(GString *text, const fitted_log *self) {
    drag_fit_hints hints = self->hints;
    drag_fit_result found;
    hints.velocity = drag_fit_no_hints().velocity;
    if (drag_fit(&self->log->rows, &hints, &found) != DRAG_FIT_FOUND)
        return;
    drag_vector launch = found.match[0].velocity;
    g_string_append_printf(text, "The positions alone suggest %s, launched at (%.3f, %.3f, %.3f). ",
                           drag_model_name(found.match[0].settings.model), launch.x, launch.y,
                           launch.z);
}

/* False unless the log fits once the model, the gravity and the drag are left open. */
static bool say_other_settings(GString *text, const fitted_log *self) {
    drag_fit_hints hints = self->hints;
    drag_fit_result found;
    if (hints.model < 0 && isnan(hints.gravity) && isnan(hints.drag))
        return false;
    hints.model = -1;
    hints.gravity = hints.drag = (double)NAN;
    if (drag_fit(&self->log->rows, &hints, &found) != DRAG_FIT_FOUND)
        return false;
    g_string_append_printf(text, "Without --model, --gravity and --drag it finds %s.\n",
                           world_options(&found.match[0].settings));
    return true;
}

static void say_against_hints(GString *text, const fitted_log *self) {
    const drag_fit_result *found = &self->found;
    drag_vector launch = self->hints.velocity;
    if (found->down.x == 0 && found->down.y == 0 && found->down.z == 0) {
        g_string_append_printf(text,
                               "The flight does not fall along %c alone: that leaves a residual of "
                               "%s. Leave out --up.\n",
                               'x' + self->hints.vertical, SHORT(found->residual));
        return;
    }
    g_string_append_printf(text,
                           "The flight is one under linear drag, with a residual of %s, but no "
                           "rule flies it with the options given. Check them, or leave some out.\n",
                           SHORT(found->residual));
    if (!say_other_settings(text, self) &&
        !(isnan(launch.x) && isnan(launch.y) && isnan(launch.z))) {
        say_likely_launch(text, self);
        g_string_append(
            text, "A launch velocity must be exact, on the log's axes, in its units, and that of "
                  "its first row. A speed cap or an odd first step may have changed it, and faint "
                  "friction or quadratic drag has the same effect. If it is exact, --model custom "
                  "measures any linear rule.\n");
    }
    if (isnan(self->hints.dt))
        g_string_append(text, "Give --dt too, in case the log hides an unusual step.\n");
    say_tilt(text, found);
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
        say_against_hints(text, self);
        break;
    case DRAG_FIT_TOO_FEW_ROWS:
        g_string_append_printf(
            text,
            "too few rows in which the body moves: a fit needs %d, and some seconds of flight\n",
            DRAG_FIT_MIN_ROWS);
        break;
    case DRAG_FIT_UNSETTLED:
        if (found->knows_launch)
            g_string_append(text,
                            "rules that aim differently fit this log alike, as they do if the "
                            "body moves only up and down, or if its launch velocity has too few "
                            "digits. Log a flight at a slant with its exact launch velocity, or "
                            "give --model, --gravity and --drag as far as you know them\n");
        else
            g_string_append_printf(
                text,
                "the %zu rows of free flight cannot settle the drag and the gravity. Log a longer "
                "flight at a slant, or more decimals, or give --gravity or --drag\n",
                found->end - found->first);
        break;
    case DRAG_FIT_NEEDS_DT:
        g_string_append(
            text, "the log counts steps, and nothing in it tells how long one is. Give --dt (1 to "
                  "count in ticks), --gravity or the launch velocity\n");
        break;
    case DRAG_FIT_BETWEEN_STEPS:
        if (isnan(self->hints.dt))
            g_string_append(text, "the times lie on no fixed step. Log from the engine's fixed "
                                  "step, with the step's number, or give --dt\n");
        else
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
