#include "bench/sampling/batch.h"

#include <math.h>
#include <string.h>

constexpr size_t CACHE_LINE = 64;
constexpr int BLANK_BYTE = 0xFF; /* repeated, it is a NaN of either width, and it is no status */

batch *batch_new(size_t capacity) {
    batch *self = g_new0(batch, 1);
    self->capacity = capacity;
    self->worlds = g_array_new(false, false, sizeof(drag_world));
    self->calls = g_array_new(false, false, sizeof(call));
    return self;
}

void batch_free(batch *self) {
    g_array_unref(self->worlds);
    g_array_unref(self->calls);
    g_aligned_free(self->memory);
    g_free(self);
}

size_t batch_row_size(const batch *self) {
    size_t numbers = (size_t)__builtin_popcount(self->present) + self->task.problem->result_count;
    return numbers * self->width + DRAG_MAX_ARCS + sizeof(int32_t);
}

static void *take_column(char **next, size_t rows, size_t width) {
    void *column = *next;
    *next += rows * width;
    return column;
}

/* Columns start on cache lines, and have spare rows that take what a solver writes past its last.
 */
static void lay_out(batch *self) {
    size_t rows = (self->capacity / CACHE_LINE + 2) * CACHE_LINE;
    if (self->size < rows * batch_row_size(self)) {
        g_aligned_free(self->memory);
        self->size = rows * batch_row_size(self);
        self->memory = g_aligned_alloc(self->size, 1, CACHE_LINE);
    }
    char *next = self->memory;
    self->columns = (drag_shots){};
    for (size_t i = 0; i < DRAG_INPUT_ROOM; i++)
        if (self->present >> i & 1)
            self->columns.input[i] = take_column(&next, rows, self->width);
    for (size_t i = 0; i < self->task.problem->result_count; i++)
        self->columns.result[i] = take_column(&next, rows, self->width);
    for (size_t arc = 0; arc < DRAG_MAX_ARCS; arc++)
        self->columns.status[arc] = take_column(&next, rows, 1);
    self->columns.rounds = take_column(&next, rows, sizeof(int32_t));
}

void batch_open(batch *self, const task *asked, input_set used) {
    const problem *posed = asked->problem;
    self->task = *asked;
    self->given = nullptr;
    self->count = self->rows = self->light_calls = self->answered = 0;
    g_array_set_size(self->worlds, 0);
    g_array_set_size(self->calls, 0);
    self->width = asked->precision == DRAG_F32 ? sizeof(float) : sizeof(double);
    self->present = 0;
    for (size_t i = 0; i < posed->input_count; i++)
        if (i < posed->usual_inputs || used & input_and_twin(posed->input[i]))
            self->present |= 1U << i;
    lay_out(self);
}

static void start_run(batch *self, const point *given, size_t row) {
    point shot = task_shot(&self->task, given);
    drag_settings settings = task_settings(&self->task, &shot);
    call run = {self->worlds->len, row, 0};
    g_array_append_val(self->calls, run);
    g_array_set_size(self->worlds, self->worlds->len + 1);
    drag_prepare(&g_array_index(self->worlds, drag_world, run.world), &settings);
}

static void fill_column(const batch *self, size_t column, const point *given, size_t count) {
    input_id id = self->task.problem->input[column];
    void *numbers = (void *)self->columns.input[column];
    for (size_t i = 0; i < count; i++) {
        double value = task_input(&self->task, &given[i], id);
        value = problem_argument(self->task.problem, id, value);
        if (self->width == sizeof(float))
            ((float *)numbers)[self->count + i] = (float)value;
        else
            ((double *)numbers)[self->count + i] = value;
    }
}

void batch_append(batch *self, const point *given, size_t count) {
    g_assert(self->count + count <= self->capacity);
    for (size_t i = 0; i < count; i++) {
        const void *world = given[i].input;
        if (self->count + i == 0 || memcmp(world, self->last_world, sizeof self->last_world) != 0) {
            memcpy(self->last_world, world, sizeof self->last_world);
            start_run(self, &given[i], self->count + i);
        }
        g_array_index(self->calls, call, self->calls->len - 1).count++;
    }
    for (size_t column = 0; column < DRAG_INPUT_ROOM; column++)
        if (self->present >> column & 1)
            fill_column(self, column, given, count);
    self->rows = self->count += count;
    self->light_calls = self->calls->len;
}

void batch_load(batch *self, const task *asked, const point *given, size_t count) {
    const problem *posed = asked->problem;
    input_set used = 0;
    for (size_t column = posed->usual_inputs; column < posed->input_count; column++) {
        input_id id = posed->input[column], twin = input_twin(id);
        for (size_t i = 0; i < count; i++)
            if (!isnan(given[i].input[id]) || !isnan(given[i].input[twin]))
                used |= INPUT_BIT(id);
    }
    batch_open(self, asked, used);
    batch_append(self, given, count);
    self->given = given;
}

point batch_shot(const batch *self, size_t index) {
    return task_shot(&self->task, &self->given[index]);
}

void batch_reset(batch *self, size_t rows) {
    self->answered = rows;
    for (size_t i = 0; self->columns.result[i]; i++)
        memset(self->columns.result[i], BLANK_BYTE, (rows + 1) * self->width);
    for (size_t arc = 0; arc < DRAG_MAX_ARCS; arc++)
        memset(self->columns.status[arc], BLANK_BYTE, rows + 1);
    memset(self->columns.rounds, 0, (rows + 1) * sizeof(int32_t));
}

static uint64_t bits_at(const batch *self, const void *column, size_t row) {
    uint64_t bits = 0;
    if (self->width == sizeof(float))
        memcpy(&bits, (const float *)column + row, sizeof(float));
    else
        memcpy(&bits, (const double *)column + row, sizeof(double));
    return bits;
}

bool batch_is_blank(const batch *self, size_t row) {
    const drag_shots *out = &self->columns;
    bool blank = out->rounds[row] == 0;
    for (size_t i = 0; out->result[i]; i++)
        blank &=
            (size_t)__builtin_popcountll(bits_at(self, out->result[i], row)) == 8 * self->width;
    for (size_t arc = 0; arc < DRAG_MAX_ARCS; arc++)
        blank &= out->status[arc][row] == BLANK_BYTE;
    return blank;
}

bool batch_same_answer(const batch *self, size_t row, size_t other) {
    const drag_shots *out = &self->columns;
    bool same = true;
    for (size_t i = 0; out->result[i]; i++)
        same &= !task_wants(&self->task, i) ||
                bits_at(self, out->result[i], row) == bits_at(self, out->result[i], other);
    for (size_t arc = 0; arc < self->task.problem->arc_count; arc++)
        same &= out->status[arc][row] == out->status[arc][other];
    return same;
}

bool batch_asks(const batch *self, size_t row, size_t arc) {
    const problem *posed = self->task.problem;
    if (!(posed->bracketed & INPUT_BIT(posed->asks_for[arc])))
        return true;
    size_t column = 0;
    while (posed->input[column] != posed->asks_for[arc])
        column++;
    return !isnan(batch_number(self, self->columns.input[column], row));
}

answer batch_answer(const batch *self, size_t row) {
    const drag_shots *out = &self->columns;
    answer made = {.status = {DRAG_INVALID, DRAG_INVALID}, .rounds = MAX(out->rounds[row], 0)};
    for (size_t i = 0; out->result[i]; i++)
        made.result[i] = batch_number(self, out->result[i], row);
    for (size_t arc = 0; arc < self->task.problem->arc_count; arc++) {
        uint8_t status = out->status[arc][row];
        made.status[arc] = !batch_asks(self, row, arc)  ? REFERENCE_NOT_ASKED
                           : status < DRAG_STATUS_COUNT ? status
                                                        : DRAG_FAILED;
    }
    return made;
}
