#include "bench/requests/fit.h"

#include <math.h>

#include "bench/io/words.h"
#include "bench/requests/option.h"
#include "reports/files.h"

static void read_finite(const option_row *row, void *field, const char *text, origin where) {
    *(double *)field = read_number(row->name, text, where);
    if (isinf(*(double *)field))
        stop_at(where, "%s must be finite, but is %s", row->name, text);
}

static void read_magnitude(const option_row *row, void *field, const char *text, origin where) {
    read_finite(row, field, text, where);
    read_limit(row, field, text, where);
}

/* The log itself shows which way along the axis things fall. */
static const char *axis_choice(int index) {
    static const char *const names[] = {"x", "y", "z", "-x", "-y", "-z", "+x", "+y", "+z", nullptr};
    return names[index];
}

#define REQUEST fit_request
static const option_row rows[] = {
    {"dt", "DT", FIELD(dt), read_magnitude, .help = "the engine's step, such as 0.02 or 1/60"},
    {"gravity", "G", FIELD(gravity), read_magnitude, .help = "the gravity that the game is set to"},
    {"vx0", "V", FIELD(vx0), read_finite,
     .help = "the launch velocity on the log's axes, which settles the order within a step"},
    {"vy0", "V", FIELD(vy0), read_finite, .help = "likewise"},
    {"vz0", "V", FIELD(vz0), read_finite, .help = "likewise"},
    {"up", "AXIS", FIELD(up), read_one_of,
     .help = "x, y or z; by default the one along which the flight bends", .choices = axis_choice},
    {"model", "NAME", FIELD(model), read_model, .help = "try this model alone"},
    {"drag", "K", FIELD(drag), read_magnitude, .help = "the damping that the game is set to"},
    {"figure", "FILE", FIELD(figure), read_output,
     .help = "draw the log, the fit and the residual in this .svg, .pdf or .png file"},
    FORMAT_OPTION,
    {},
};

static double if_given(mention from, double value) {
    return is_given(from) ? value : (double)NAN;
}

static void finish(void *request, char **operands) {
    fit_request *self = request;
    if (!operands[0] || operands[1])
        stop("`fit` takes one log: a CSV file, or - for standard input");
    if (is_given(self->from.dt) && self->dt == 0)
        stop("dt must be positive");
    self->log = g_intern_string(operands[0]);
    file_protect(self->log);
    self->hints = (drag_fit_hints){.dt = if_given(self->from.dt, self->dt),
                                   .gravity = if_given(self->from.gravity, self->gravity),
                                   .drag = if_given(self->from.drag, self->drag),
                                   .velocity = {if_given(self->from.vx0, self->vx0),
                                                if_given(self->from.vy0, self->vy0),
                                                if_given(self->from.vz0, self->vz0)},
                                   .model = is_given(self->from.model) ? self->model.at[0] : -1,
                                   .vertical = is_given(self->from.up) ? self->up % 3 : -1};
}

const form fit_form = {sizeof(fit_request), rows, .operands = "LOG", .finish = finish};
