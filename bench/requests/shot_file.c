#include "bench/requests/shot_file.h"

#include <float.h>
#include <math.h>

constexpr int MOST_EXTRA = 8;

struct shot_file {
    const setup_request *asked;
    const char *names[SHOT_FILE_EXTRA + MOST_EXTRA + 2];
    size_t model_column;
    csv_reader *csv; /* nullptr if the options are all there is */
    input_set columns, wanted, needed;
    const problem *posed; /* the last one wanted */
    point from_options;
    bool row_waits; /* it is the current one, and not yet handed out */
};

shot_file *shot_file_open(const setup_request *asked, const char *path, input_set taken) {
    return shot_file_open_with(asked, path, taken, (const char *[]){nullptr});
}

shot_file *shot_file_open_with(const setup_request *asked, const char *path, input_set taken,
                               const char *const *extra) {
    shot_file *self = g_new0(shot_file, 1);
    self->asked = asked;
    self->from_options = region_corner(&asked->region);
    self->row_waits = !path;
    if (!path)
        return self;

    for (input_id id = 0; id < INPUT_COUNT; id++)
        self->names[id] = taken & INPUT_BIT(id) ? inputs[id].name : "";
    for (self->model_column = SHOT_FILE_EXTRA; *extra; extra++)
        self->names[self->model_column++] = *extra;
    self->names[self->model_column] = is_given(asked->from.models) ? nullptr : "model";
    self->csv = csv_open(path, self->names);
    if (self->names[self->model_column])
        csv_refuse_misspelling(self->csv, self->model_column);
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (csv_has(self->csv, id))
            self->columns |= INPUT_BIT(id);
    return self;
}

csv_reader *shot_file_csv(const shot_file *self) {
    return self->csv;
}

void shot_file_close(shot_file *self) {
    g_clear_pointer(&self->csv, csv_close);
    g_free(self);
}

input_set shot_file_columns(const shot_file *self) {
    return self->columns;
}

static bool has_models(const shot_file *self) {
    return self->names[self->model_column] && csv_has(self->csv, self->model_column);
}

static bool is_supplied(const shot_file *self, input_id id) {
    return (self->columns | self->asked->region.given) & input_and_twin(id);
}

/* INPUT_COUNT if none is. */
static input_id first_missing(const shot_file *self, const problem *posed) {
    input_set taken = problem_inputs(posed) & ~posed->optional;
    input_id id = 0;
    while (id < INPUT_COUNT &&
           !(taken & INPUT_BIT(id) && inputs[id].required && !is_supplied(self, id)))
        id++;
    return id;
}

bool shot_file_poses(const shot_file *self, const problem *posed) {
    return first_missing(self, posed) == INPUT_COUNT;
}

void shot_file_want(shot_file *self, const problem *posed) {
    self->wanted |= problem_inputs(posed);
    self->needed |= problem_inputs(posed) & ~posed->optional;
    self->posed = posed;
    for (input_id id = 0; self->csv && id < INPUT_COUNT; id++)
        if (self->wanted & INPUT_BIT(id) && id < INPUT_SLOPE && !is_supplied(self, id))
            csv_refuse_misspelling(self->csv, id);

    input_id missing = first_missing(self, posed);
    if (missing != INPUT_COUNT && self->csv)
        stop_at(csv_where(self->csv), "the column '%s' is missing; add it, or give %s",
                inputs[missing].name, input_option(missing));
    if (missing != INPUT_COUNT)
        stop("`%s` needs %s (%s), or --input with a file of shots", posed->name,
             input_option(missing), inputs[missing].help);
}

static void read_cell(shot_file *self, input_id id, point *given) {
    double value;
    if (!csv_read_number(self->csv, id, &value))
        return;
    input_check(id, value, csv_where(self->csv));
    double radians;
    if (id == INPUT_ANGLE && csv_read_number(self->csv, INPUT_ANGLE_RAD, &radians)) {
        /* A sweep writes both, the radians rounded as the solver got them. */
        if (!(fabs(drag_radians(value) - radians) <= fabs(radians) * (double)FLT_EPSILON))
            stop_at(csv_where(self->csv),
                    "both angle and angle_rad have a value, and they differ; keep one");
        return;
    }
    given->input[input_twin(id)] = (double)NAN;
    given->input[id] = value;
}

static bool wants_several_problems(const shot_file *self) {
    return self->wanted != problem_inputs(self->posed);
}

static void read_row(shot_file *self, drag_model model, point *given) {
    *given = self->from_options;
    input_set to_read = self->columns & self->wanted;
    for (input_id id = 0; to_read >> id; id++)
        if (to_read & INPUT_BIT(id))
            read_cell(self, id, given);
    for (input_id id = 0; self->wanted >> id; id++)
        if (self->needed & INPUT_BIT(id) && inputs[id].required && isnan(given->input[id]) &&
            isnan(given->input[input_twin(id)]))
            stop_at(csv_where(self->csv), "%s is empty; fill it in, or give %s for empty cells%s",
                    inputs[id].name, input_option(id),
                    wants_several_problems(self) ? ". If it is a result, name one --problem" : "");
    task posed = setup_task(self->asked, self->posed, model, DRAG_F64);
    const char *objection =
        self->posed ? task_settle(&posed, given, to_read & ~self->asked->region.given) : nullptr;
    if (objection)
        stop_at(self->csv ? csv_where(self->csv) : COMMAND_LINE, "%s", objection);
}

static drag_model row_model(const shot_file *self) {
    const char *name = has_models(self) ? csv_text(self->csv, self->model_column) : "";
    return *name ? model_read_name(name, csv_where(self->csv))
                 : (drag_model)self->asked->models.at[0];
}

size_t shot_file_read(shot_file *self, point *given, size_t capacity, drag_model *model) {
    size_t count = 0;
    while (count < capacity && (self->row_waits || (self->csv && csv_next(self->csv)))) {
        drag_model own = row_model(self);
        self->row_waits = count > 0 && own != *model;
        if (self->row_waits)
            break;
        *model = own;
        read_row(self, own, &given[count++]);
    }
    return count;
}
