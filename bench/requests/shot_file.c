#include "bench/requests/shot_file.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "bench/io/words.h"
#include "bench/requests/row_settings.h"
#include "bench/requests/spare_columns.h"

typedef struct repetition {
    input_id input;
    double *values;
    size_t count, turn;
} repetition;

/* Beyond the columns of inputs and settings: the launch that `velocity` or `intercept` found. */
static const char *const FOUND_LAUNCH[] = {"vx", "vy", "vz"};
constexpr int AXES = G_N_ELEMENTS(FOUND_LAUNCH);

struct shot_file {
    const setup_request *asked;
    const char *names[COLUMN_COUNT + AXES + 1];
    csv_reader *csv; /* nullptr if the options are all there is */
    input_set taken, columns, repeated, wanted, needed;
    const problem *posed[DRAG_PROBLEM_COUNT];
    size_t posed_count;
    GArray *watched; /* from spare_columns_review */
    repetition repetitions[INPUT_COUNT];
    size_t repetition_count;

    row_settings settings;
    input_set assumed; /* in the shots handed out last */
    point from_options, row;
    input_set from_file; /* in `row` */
    bool has_begun;
    bool follows_answer; /* the launch is FOUND_LAUNCH */
    bool row_waits;      /* it has shots that are not yet handed out */
};

static const char *name_of_heading(const char *heading, const void *context) {
    const shot_file *self = context;
    int column = heading_column(heading, setup_model(self->asked, 0));
    if (column == INPUT_Y0 && !(self->taken & INPUT_BIT(column)))
        column = INPUT_HEIGHT; /* where the target's plane is y = 0, they are the same */
    if (heading_is_ignored(self->asked, heading))
        return nullptr;
    for (int axis = 0; axis < AXES; axis++)
        if (same_name(heading, FOUND_LAUNCH[axis]))
            return self->names[COLUMN_COUNT + axis];
    return column == NO_COLUMN ? nullptr : self->names[column];
}

/* The speed and angle of an answer in space are the barrel's, and leave out its heading and the
 * shooter's motion. So `position` flies the body's own velocity, unless it is told another. */
static void follow_any_answer(shot_file *self) {
    const input_set aimed = INPUT_BIT(INPUT_SPEED) | input_and_twin(INPUT_ANGLE);
    bool is_in_space = false;
    for (size_t i = 0; csv_heading_at(self->csv, i); i++) {
        input_id id = input_find(csv_heading_at(self->csv, i));
        is_in_space |= id >= INPUT_TARGET_X && id <= INPUT_DOWN_Z;
    }
    self->follows_answer = is_in_space && csv_has(self->csv, COLUMN_COUNT + AXES - 1) &&
                           has_heading(self->csv, "status") && has_heading(self->csv, "heading") &&
                           !(self->columns & VECTOR_BITS(INPUT_VX0)) &&
                           !(self->asked->region.given & (aimed | VECTOR_BITS(INPUT_VX0)));
    if (self->follows_answer)
        self->columns = (self->columns & ~aimed) | VECTOR_BITS(INPUT_VX0);
}

shot_file *shot_file_open(const setup_request *asked, const char *path, input_set taken) {
    shot_file *self = g_new0(shot_file, 1);
    self->asked = asked;
    self->taken = taken;
    self->from_options = self->row = region_corner(&asked->region);
    self->row_waits = !path;
    for (int column = 0; column < COLUMN_COUNT; column++)
        self->names[column] =
            column >= INPUT_COUNT || taken & INPUT_BIT(column) ? column_name(column) : "";
    if (taken == problem_inputs(problems[DRAG_POSITION]))
        memcpy((void *)&self->names[COLUMN_COUNT], (const void *)FOUND_LAUNCH, sizeof FOUND_LAUNCH);
    self->csv = path ? csv_open_named(path, self->names, name_of_heading, self) : nullptr;
    for (size_t column = 0; path && column < COLUMN_COUNT; column++)
        self->columns |= csv_has(self->csv, column) ? INPUT_BIT(column) : 0;
    if (path && self->names[COLUMN_COUNT])
        follow_any_answer(self);
    row_settings_init(&self->settings, asked, self->csv);
    return self;
}

void shot_file_close(shot_file *self) {
    g_clear_pointer(&self->csv, csv_close);
    g_clear_pointer(&self->watched, g_array_unref);
    row_settings_clear(&self->settings);
    for (size_t i = 0; i < self->repetition_count; i++)
        g_free(self->repetitions[i].values);
    g_free(self);
}

void shot_file_repeat(shot_file *self, const series *over) {
    self->repetitions[self->repetition_count++] =
        (repetition){over->input, series_values(over), over->count, 0};
    self->repeated |= input_and_twin(over->input);
}

input_set shot_file_columns(const shot_file *self) {
    return self->columns;
}

input_set shot_file_assumed(const shot_file *self) {
    return self->assumed;
}

origin shot_file_where(const shot_file *self) {
    return self->csv ? csv_where(self->csv) : COMMAND_LINE;
}

static input_set supplied_columns(const shot_file *self) {
    return self->columns | self->repeated | self->asked->region.given | self->settings.given;
}

static input_set required_inputs(const problem *posed) {
    input_set required = 0;
    for (input_id id = 0; id < INPUT_COUNT; id++)
        required |= inputs[id].required ? INPUT_BIT(id) : 0;
    return required & problem_inputs(posed) & ~posed->optional;
}

/* INPUT_COUNT if none is. Some games fix the drag, and a file may name one in any row. */
static input_id first_missing(const shot_file *self, const problem *posed) {
    input_set required = required_inputs(posed);
    if (self->columns & ~self->settings.given & INPUT_BIT(COLUMN_MODEL) ||
        task_fixes_drag(&self->settings.task))
        required &= ~INPUT_BIT(INPUT_DRAG);
    input_id id = 0;
    while (id < INPUT_COUNT &&
           (!(required & INPUT_BIT(id)) || supplied_columns(self) & input_and_twin(id)))
        id++;
    return id;
}

bool shot_file_poses(const shot_file *self, const problem *posed) {
    return first_missing(self, posed) == INPUT_COUNT;
}

void shot_file_want(shot_file *self, const problem *posed) {
    self->wanted |= problem_inputs(posed);
    self->needed |= required_inputs(posed);
    self->posed[self->posed_count++] = posed;
}

static void review(shot_file *self) {
    const problem *posed = self->posed[self->posed_count - 1];
    if (self->csv)
        self->watched = spare_columns_review(
            self->csv, &(column_use){self->asked, posed, self->wanted, supplied_columns(self),
                                     self->follows_answer});
    for (size_t i = 0; i < self->posed_count; i++) {
        input_id missing = first_missing(self, self->posed[i]);
        if (missing != INPUT_COUNT && self->csv)
            stop_at(csv_where(self->csv), "the column '%s' is missing; add it, or give %s%s",
                    inputs[missing].name, input_option(missing),
                    missing == INPUT_DRAG && self->columns & INPUT_BIT(COLUMN_DAMPING)
                        ? ". If 'damping' holds the engine's setting, rename it to 'drag'"
                        : "");
        if (missing != INPUT_COUNT)
            stop("`%s` needs %s (%s), or --input with a file of shots", posed->name,
                 input_option(missing), inputs[missing].help);
    }
    self->has_begun = true;
}

static void read_cell(shot_file *self, input_id id) {
    double value, radians;
    bool is_found = self->follows_answer && INPUT_BIT(id) & VECTOR_BITS(INPUT_VX0);
    if (!csv_read_number(self->csv, is_found ? COLUMN_COUNT + id - INPUT_VX0 : id, &value))
        return;
    input_check(id, value, csv_where(self->csv));
    input_id twin = input_twin(id);
    if (inputs[id].is_degrees && csv_read_number(self->csv, twin, &radians)) {
        /* A sweep writes both, the radians rounded as the solver got them. */
        if (!(fabs(drag_radians(value) - radians) <= 2 * fabs(radians) * (double)FLT_EPSILON))
            stop_at(csv_where(self->csv), "both %s and %s have a value, and they differ; keep one",
                    inputs[id].name, inputs[twin].name);
        return;
    }
    self->row.input[twin] = (double)NAN;
    self->row.input[id] = value;
    self->from_file |= input_and_twin(id);
}

static void refuse_empty(const shot_file *self, input_id id) {
    if (isnan(self->row.input[id]) && isnan(self->row.input[input_twin(id)]) &&
        !(id == INPUT_DRAG && task_fixes_drag(&self->settings.task)))
        stop_at(csv_where(self->csv), "%s is empty; fill it in, or give %s for empty cells%s",
                inputs[id].name, input_option(id),
                self->posed_count > 1 ? ". If it is a result, name one --problem" : "");
}

/* False at the end. */
static bool read_row(shot_file *self, bool *has_new_settings) {
    if (!self->csv || !csv_next(self->csv))
        return false;
    *has_new_settings = row_settings_update(&self->settings);
    spare_columns_check_row(self->watched, self->csv);
    self->row = self->from_options;
    self->from_file = 0;
    input_set to_read = self->columns & self->wanted & ~self->repeated & ~self->settings.dropped;
    for (; to_read; to_read &= to_read - 1)
        read_cell(self, (input_id)__builtin_ctzll(to_read));
    for (input_set left = self->needed & ~self->repeated; left; left &= left - 1)
        refuse_empty(self, (input_id)__builtin_ctzll(left));
    return true;
}

/* Counts through the series as through the digits of a number. */
static void take_shot(shot_file *self, point *given) {
    *given = self->row;
    bool carries = true;
    for (size_t i = self->repetition_count; i-- > 0;) {
        repetition *each = &self->repetitions[i];
        given->input[each->input] = each->values[each->turn];
        if (carries)
            carries = (each->turn = (each->turn + 1) % each->count) == 0;
    }
    self->row_waits = !carries;
    task posed = self->settings.task;
    for (size_t i = 0; i < self->posed_count; i++) {
        posed.problem = self->posed[i];
        stop_on(task_settle(&posed, given, self->from_file), shot_file_where(self));
    }
}

size_t shot_file_read(shot_file *self, point *given, size_t capacity, task *posed) {
    if (!self->has_begun)
        review(self);
    size_t count = 0;
    for (bool is_new = false; count < capacity && (self->row_waits || read_row(self, &is_new));) {
        self->row_waits = true;
        if (is_new && count > 0)
            break;
        if (count == 0) {
            *posed = self->settings.task;
            posed->problem = self->posed[self->posed_count - 1];
            self->assumed = self->settings.assumed & ~self->settings.dropped & ~self->repeated;
        }
        is_new = false;
        take_shot(self, &given[count++]);
    }
    return count;
}
