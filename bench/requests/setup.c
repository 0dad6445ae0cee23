#include "bench/requests/setup.h"

#include <string.h>

#include "bench/io/words.h"
#include "bench/requests/option.h"
#include "bench/requests/vocabulary.h"

static const char *precision_choice(int index) {
    return precision_names[index];
}

static const char *landing_choice(int index) {
    return drag_landing_name((drag_landing)index);
}

static const char *damping_choice(int index) {
    return drag_damping_name((drag_damping)index);
}

static const char *move_choice(int index) {
    return drag_move_name((drag_move)index);
}

static const char *isa_choice(int index) {
    return drag_isa_name((drag_isa)index);
}

drag_isa isa_read_name(const char *name, origin where) {
    return (drag_isa)read_named_choice("isa", name, isa_choice, where);
}

static void read_isa(const option_row *row, void *field, const char *text, origin where) {
    read_one_of(row, field, text, where);
    if (!drag_isa_available(*(drag_isa *)field))
        stop_at(where, "this processor or build has no %s; dragbench list isas shows what it has",
                text);
}

static void read_damping(const option_row *row, void *field, const char *text, origin where) {
    double number;
    const unmodelled *beyond = find_unmodelled(text);
    if (beyond)
        stop_at(where, "there is no damping law '%s': %s", text, beyond->why);
    if (parse_number(text, &number))
        stop_at(where, "damping names a law, such as keep-per-step, and is not %s; %s", text,
                where.file ? "rename the engine's damping setting to 'drag'"
                           : "give the engine's damping setting as --drag");
    read_one_of(row, field, text, where);
}

static void set_span(setup_request *self, input_id id, span value, origin where,
                     long heading_line) {
    input_id twin = input_twin(id);
    precedence own = precedence_of(self->from.input[id], where, heading_line);
    precedence of_twin = precedence_of(self->from.input[twin], where, heading_line);
    if (own == EARLIER_WINS || of_twin == EARLIER_WINS)
        return;
    if (own == SAME_LEVEL)
        refuse_repeat(self->from.input[id], where);
    if (own == SAME_LEVEL && (region_varies(&self->region, id) || value.low != value.high))
        stop_at(where, "%s is given twice; either set it or vary it", inputs[id].name);
    if (twin != id && of_twin == SAME_LEVEL)
        stop_at(where, "both %s and %s are given; keep one", inputs[twin].name, inputs[id].name);

    self->from.input[twin] = (mention){};
    self->from.input[id] = (mention){inputs[id].name, where};
    self->region.given = (self->region.given & ~INPUT_BIT(twin)) | INPUT_BIT(id);
    self->region.span[id] = value;
}

void setup_set_input(setup_request *self, input_id id, const char *text, origin where,
                     long heading_line) {
    if (id == INPUT_DRAG && strchr(text, ',') &&
        (strchr(text, '.') || strchr(text, ',') != strrchr(text, ',')))
        stop_at(where, "drag '%s' is not one number; %s", text, find_unmodelled("drag_x")->why);
    double number = read_number(inputs[id].name, text, where);
    input_check(id, number, where);
    set_span(self, id, (span){.low = number, .high = number}, where, heading_line);
}

static void set_input(const option *self, const char *text, origin where, long heading_line) {
    setup_set_input((void *)self->part, self->input, text, where, heading_line);
}

static void vary_inputs(const option *self, const char *text, origin where, long heading_line) {
    setup_request *setup = (void *)self->part;
    word_list spans = {};
    read_words(self->row, &spans, text, where);
    for (size_t i = 0; i < spans.count; i++) {
        span read;
        input_id id = span_read(spans.at[i], &read, where);
        set_span(setup, id, read, where, heading_line);
    }
    setup->from.vary = (mention){self->name, where};
}

#define REQUEST setup_request
const option_row setup_options[] = {
    {"model", "NAME", FIELD(models), read_models,
     .help = "the engine or step rule (dragbench list models)", .usual = "continuous"},
    {"damping", "LAW", FIELD(damping), read_damping,
     .help = "what --drag means, such as keep-per-step; by default the model's own law",
     .choices = damping_choice},
    {"move", "plain|mean", FIELD(move), read_one_of,
     .help = "mean: a step moves by the mean of its old and new velocities",
     .choices = move_choice},
    {"substeps", "N", FIELD(substeps), read_count,
     .help = "the parts of one --dt; by default the model's own", .least = 1,
     .most = DRAG_MAX_SUBSTEPS},
    {"no-sleep", nullptr, FIELD(no_sleep), read_flag, .help = "the body never falls asleep"},
    {"damping-share", "S", FIELD(damping_share), read_limit,
     .help = "for --model custom: how much of a step's damping reaches its own move"},
    {"gravity-share", "S", FIELD(gravity_share), read_limit, .help = "likewise, of its gravity"},
    {"precision", "f32|f64", FIELD(precisions), read_some_of, .help = "the working type",
     .usual = "f64", .choices = precision_choice},
    {"landing", "curve|chord|step", FIELD(landing), read_one_of,
     .help = "on the exact curve, as a raycast sees it, or as a trigger does",
     .choices = landing_choice},
    {"isa", "NAME", FIELD(isa), read_isa,
     .help = "portable, avx2, avx512 or neon; by default the best here", .choices = isa_choice},
    {"vary", "NAME=LO:HI[:log]", .set = vary_inputs,
     .help = "draw an input from a span; may repeat"},
    {"inputs", "N", .set = set_input, .is_each_input = true},
    {},
};

const option_row column_options[] = {
    {"ignore", "A,B", FIELD(ignored), read_words,
     .help = "columns of that file to pass over, whatever their names suggest"},
    {},
};

void setup_assume_format_1(setup_request *self) {
    for (size_t i = 0; i < self->models.count; i++)
        if (self->models.at[i] > DRAG_MOVE_GRAVITY_DAMP)
            return;
    self->region.is_format_1 = true;
    self->no_sleep |= !is_given(self->from.no_sleep);
    if (!is_given(self->from.input[INPUT_GRAVITY])) {
        self->region.given |= INPUT_BIT(INPUT_GRAVITY);
        self->region.span[INPUT_GRAVITY] = (span){.low = 9.81, .high = 9.81};
    }
}

task setup_task(const setup_request *self, const problem *posed, drag_model model,
                drag_precision precision) {
    return (task){.problem = posed,
                  .rule = {.model = model,
                           .landing = self->landing,
                           .isa = self->isa,
                           .damping = self->damping,
                           .move = self->move,
                           .substeps = (int)self->substeps,
                           .no_sleep = self->no_sleep,
                           .damping_share = self->damping_share,
                           .gravity_share = self->gravity_share},
                  .precision = precision};
}

void setup_adopt(setup_request *self, const task *of_row) {
    const drag_settings *rule = &of_row->rule;
    self->models = (choice_list){1, {(int)rule->model}};
    self->precisions.at[0] = (int)of_row->precision;
    self->landing = rule->landing;
    self->damping = rule->damping;
    self->move = rule->move;
    self->substeps = (uint64_t)rule->substeps;
    self->no_sleep = rule->no_sleep;
    self->damping_share = rule->damping_share;
    self->gravity_share = rule->gravity_share;
}

task setup_first_task(const setup_request *self, const problem *posed) {
    return setup_task(self, posed, setup_model(self, 0), setup_precision(self, 0));
}

task setup_only_task(const setup_request *self, const problem *posed) {
    mention list = self->models.count > 1 ? self->from.models : self->from.precisions;
    if (self->models.count > 1 || self->precisions.count > 1)
        stop_at(list.where, "only one %s applies here; run once for each", list.key);
    return setup_first_task(self, posed);
}

/* What the user may be after, by giving an input that `taker` has no use for. */
static const char *other_uses(input_id id, const char *taker) {
    const char *takers = "";
    for (const problem *const *each = problems; *each; each++) {
        if (g_str_equal((*each)->name, taker) && problem_find_result(*each, inputs[id].name) >= 0)
            return interned(". It is a result: --find INPUT --want %s=VALUE asks what gives it",
                            inputs[id].name);
        if (problem_inputs(*each) & INPUT_BIT(id))
            takers = text_joined(takers, "`, `", (*each)->name);
    }
    return interned(", or solve a problem that takes it: `%s`", takers);
}

void setup_refuse_inputs(const setup_request *self, input_set taken, const char *taker) {
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (self->region.given & ~taken & INPUT_BIT(id))
            stop_at(self->from.input[id].where, "%s is not an input of `%s`; leave it out%s",
                    inputs[id].name, taker, other_uses(id, taker));
}
