/* Writes the world, and the call through a descriptor that serves every solver. */
#include <math.h>

#include "bench/commands/choose/choose.h"
#include "bench/commands/choose/code.h"
#include "bench/io/words.h"
#include "reports/number.h"

/* DRAG_MOVE_DAMP_GRAVITY for move-damp-gravity. */
static const char *constant(const char *prefix, const char *name) {
    g_autofree char *upper = g_strdelimit(g_ascii_strup(name, -1), "-", '_');
    return interned("DRAG_%s%s", prefix, upper);
}

const char *code_value(const code *self, input_id id) {
    double value = problem_argument(self->task->problem, id, self->shot.input[id]);
    bool is_float = self->task->precision == DRAG_F32 && !inputs[id].whole;
    if (!isfinite(value))
        return isnan(value) ? "NAN" : "INFINITY";
    number_text digits = is_float ? number_exactf((float)value) : number_exact(value);
    return interned("%s%s", digits.text, strpbrk(digits.text, ".e") ? "$" : "");
}

const char *code_name(const code *self, input_id id) {
    bool is_result = problem_find_result(self->task->problem, inputs[id].name) >= 0;
    return interned("%s%s", is_result ? "given_" : "", inputs[id].name);
}

/* Number 0 is the middle of the region, and the others lie anywhere in it. */
static point round_shot(const trial *where, uint64_t number) {
    const region *area = &where->sampler.region;
    point given = region_corner(area);
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (region_varies(area, id)) {
            double share = number ? random_share(0, inputs[id].stream, number) : 0.5;
            double value = number_nearest(span_at(area->span[id], share), 3);
            value = inputs[id].whole ? round(value) : value;
            given.input[id] = CLAMP(value, area->span[id].low, area->span[id].high);
        }
    return task_shot(&where->task, &given);
}

static point shot_with_an_answer(const trial *where) {
    constexpr uint64_t TRIES = 1000;
    g_autoptr(reference) worker = reference_new();
    for (uint64_t number = 0; number < TRIES; number++) {
        point shot = round_shot(where, number);
        answer exact = task_exact_answer(&where->task, worker, &shot);
        if (exact.status[0] == DRAG_OK || exact.status[1] == DRAG_OK)
            return shot;
    }
    return round_shot(where, 0);
}

static void prepare_world(const code *self) {
    const drag_settings *rule = &self->task->rule;
    say(self, "drag_settings settings = drag_default_settings(%s);\n",
        constant("", drag_model_name(rule->model)));
    for (input_id id = 0; id < WORLD_INPUTS; id++)
        if (id != INPUT_MASS && !isnan(self->shot.input[id]))
            say(self, "settings.%s = %s;\n", inputs[id].name, code_value(self, id));
    if (rule->landing != DRAG_LAND_CURVE)
        say(self, "settings.landing = %s;\n", constant("LAND_", drag_landing_name(rule->landing)));
    if (rule->damping)
        say(self, "settings.damping = %s;\n",
            constant("DAMPING_", drag_damping_name(rule->damping)));
    if (rule->move)
        say(self, "settings.move = %s;\n", constant("MOVE_", drag_move_name(rule->move)));
    if (rule->substeps)
        say(self, "settings.substeps = %d;\n", rule->substeps);
    if (rule->damping_share != 0)
        say(self, "settings.damping_share = %s;\n", number_exact(rule->damping_share).text);
    if (rule->gravity_share != 0)
        say(self, "settings.gravity_share = %s;\n", number_exact(rule->gravity_share).text);
    if (rule->no_sleep)
        say(self, "settings.no_sleep = 1;\n");
    if (rule->isa)
        say(self, "settings.isa = %s;\n", constant("ISA_", drag_isa_name(rule->isa)));
    say(self, "drag_world world;\ndrag_prepare(&world, &settings);\n\n");
}

static bool has_column(const code *self, size_t index) {
    const problem *posed = self->task->problem;
    return index < posed->usual_inputs || !isnan(self->shot.input[posed->input[index]]);
}

void code_declare_inputs(const code *self) {
    const problem *posed = self->task->problem;
    for (size_t i = 0; i < posed->input_count; i++)
        if (has_column(self, i))
            say(self, "%s %s = %s",
                i == 0  ? "@"
                : i % 4 ? ","
                        : ",\n   ",
                code_name(self, posed->input[i]), code_value(self, posed->input[i]));
    say(self, ";\n");
}

static bool is_in_libdrag(const solver *who) {
    return !who->plugin;
}

static void call_descriptor(const code *self, const solver *who) {
    const problem *posed = self->task->problem;
    code_declare_inputs(self);
    for (size_t i = 0; i < posed->result_count; i++)
        say(self, "%s %s", i ? "," : "@", posed->result[i].name);
    say(self, ";\nuint8_t status[DRAG_MAX_ARCS];\nint32_t rounds = 0;\n"
              "drag_shots shots; /* for more shots, make each of the above an array */\n"
              "memset(&shots, 0, sizeof shots);\nshots.count = 1;\n");
    for (size_t i = 0; i < posed->input_count; i++)
        if (has_column(self, i))
            say(self, "shots.input[%zu] = &%s;\n", i, code_name(self, posed->input[i]));
    for (size_t i = 0; i < posed->result_count; i++)
        say(self, "shots.result[%zu] = &%s;\n", i, posed->result[i].name);
    for (size_t arc = 0; arc < posed->arc_count; arc++)
        say(self, "shots.status[%zu] = &status[%zu];\n", arc, arc);
    say(self, "shots.rounds = &rounds;\n");
    if (is_in_libdrag(who))
        say(self,
            "const drag_solver *const *solver = drag_solvers(); /* in drag_plugin.h */\n"
            "while (strcmp((*solver)->name, \"%s\") != 0)\n    solver++;\n(*solver)->",
            who->descriptor->name);
    else
        say(self, "/* Link the plug-in, which defines this: */\ndrag_plugin.");
    say(self, "solve[%s][%s](&world, %s, &shots);\n", constant("", posed->name),
        constant("", precision_names[self->task->precision]),
        number_exact(solver_tolerance(who, self->task->precision)).text);
}

char *calling_code(const trial *where, const solver *who) {
    code self = {g_string_new(nullptr), &where->task, shot_with_an_answer(where)};
    prepare_world(&self);
    bool is_stable = is_in_libdrag(who) && g_str_has_prefix(who->descriptor->name, "stable");
    if (!is_stable || !code_call_stable(&self, who->descriptor->is_batch))
        call_descriptor(&self, who);
    bool is_float = where->task.precision == DRAG_F32;
    g_string_replace(self.text, "@", is_float ? "float" : "double", 0);
    g_string_replace(self.text, "$", is_float ? "f" : "", 0);
    return g_string_free(self.text, false);
}
