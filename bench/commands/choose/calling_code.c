/* Writes the lines of C that call a solver. */
#include <math.h>

#include "bench/commands/choose/choose.h"
#include "bench/io/words.h"
#include "reports/number.h"

typedef struct writer {
    GString *code;
    const task *task;
    const char *real, *suffix; /* "float" and "f", or "double" and "" */
    const char *input[DRAG_INPUTS];
} writer;

#define say(self, ...) g_string_append_printf((self)->code, __VA_ARGS__)

bool is_vector_path(const solver *who) {
    return who->solver && g_str_equal(who->solver->name, "stable-batch");
}

/* DRAG_MOVE_DAMP_GRAVITY for move-damp-gravity. */
static const char *constant(const char *prefix, const char *name) {
    g_autofree char *upper = g_strdelimit(g_ascii_strup(name, -1), "-", '_');
    return interned("DRAG_%s%s", prefix, upper);
}

static const char *literal(const writer *self, double value) {
    bool is_float = self->task->precision == DRAG_F32;
    return isinf(value)
               ? "INFINITY"
               : interned("%s",
                          (is_float ? number_exactf((float)value) : number_exact(value)).text);
}

static point middle_shot(const trial *where) {
    const region *area = &where->sampler.region;
    point middle = region_corner(area);
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (region_varies(area, id))
            middle.input[id] = number_nearest(span_at(area->span[id], 0.5), 3);
    return task_shot(&where->task, &middle);
}

static void prepare_world(const writer *self, const point *shot) {
    say(self, "drag_settings settings = drag_default_settings(%s);\n",
        constant("", drag_model_name(self->task->rule.model)));
    for (input_id id = 0; id < WORLD_INPUTS; id++)
        if (id != INPUT_MASS && !isnan(shot->input[id]))
            say(self, "settings.%s = %s;\n", inputs[id].name, literal(self, shot->input[id]));
    if (self->task->rule.landing != DRAG_LAND_CURVE)
        say(self, "settings.landing = %s;\n",
            constant("LAND_", drag_landing_name(self->task->rule.landing)));
    say(self, "drag_world world;\ndrag_prepare(&world, &settings);\n\n");
}

static void declare_inputs(writer *self, const point *shot) {
    for (size_t i = 0; i < DRAG_INPUTS; i++) {
        input_id id = self->task->problem->input[i];
        self->input[i] = inputs[id].name;
        say(self, "%s %s = %s", i ? "," : self->real, self->input[i],
            literal(self, shot->input[id]));
    }
    say(self, ";\n");
}

/* As "&speed, &time". */
static void list_results(const writer *self, const char *prefix) {
    const problem *posed = self->task->problem;
    for (size_t i = 0; i < posed->result_count; i++)
        say(self, "%s%s%s", i ? ", " : "", prefix, posed->result[i].name);
}

static void declare_results(const writer *self) {
    say(self, "%s ", self->real);
    list_results(self, "");
    say(self, ";\n");
}

static void call_typed(const writer *self) {
    bool has_arcs = self->task->problem->arc_count > 1;
    if (has_arcs)
        say(self, "drag_arc%s low, high;\n", self->suffix);
    else
        declare_results(self);
    say(self, "drag_status status = drag_%s%s(&world, %s, %s, %s, ", self->task->problem->name,
        self->suffix, self->input[0], self->input[1], self->input[2]);
    if (has_arcs)
        say(self, "&low, &high");
    else
        list_results(self, "&");
    say(self, ");\n");
}

static void call_batch(const writer *self) {
    declare_results(self);
    say(self, "uint8_t status;\nsize_t count = 1; /* for more, make each of these an array */\n");
    say(self, "drag_%s_batch%s(&world, count, &%s, &%s, &%s, ", self->task->problem->name,
        self->suffix, self->input[0], self->input[1], self->input[2]);
    list_results(self, "&");
    say(self, ", &status);\n");
}

static bool is_in_libdrag(const drag_solver *solver) {
    const drag_solver *const *each = drag_solvers();
    while (*each && *each != solver)
        each++;
    return *each != nullptr;
}

static void call_descriptor(const writer *self, const solver *who) {
    const task *asked = self->task;
    declare_results(self);
    say(self, "uint8_t status[DRAG_MAX_ARCS];\nint32_t rounds = 0;\n");
    say(self, "drag_shots shots = {1, {&%s, &%s, &%s}, {", self->input[0], self->input[1],
        self->input[2]);
    list_results(self, "&");
    say(self, "}, {status, status + 1}, &rounds};\n");
    if (is_in_libdrag(who->solver))
        say(self,
            "const drag_solver *const *solver = drag_solvers(); /* in drag_plugin.h */\n"
            "while (strcmp((*solver)->name, \"%s\") != 0)\n    solver++;\n(*solver)->",
            who->solver->name);
    else
        say(self, "/* Link the plug-in, which defines this: */\ndrag_plugin.");
    say(self, "solve[%s][%s](&world, %s, &shots);\n", constant("", asked->problem->name),
        constant("", precision_names[asked->precision]),
        number_exact(solver_tolerance(who, asked->precision)).text);
}

char *calling_code(const trial *where, const solver *who) {
    bool is_float = where->task.precision == DRAG_F32;
    writer self = {g_string_new(nullptr),
                   &where->task,
                   is_float ? "float" : "double",
                   is_float ? "f" : "",
                   {0}};
    point shot = middle_shot(where);
    prepare_world(&self, &shot);
    declare_inputs(&self, &shot);
    if (is_in_libdrag(who->solver) && is_vector_path(who) && where->task.problem->arc_count == 1)
        call_batch(&self);
    else if (is_in_libdrag(who->solver) && g_str_equal(who->label, "stable"))
        call_typed(&self);
    else
        call_descriptor(&self, who);
    return g_string_free(self.code, FALSE);
}
