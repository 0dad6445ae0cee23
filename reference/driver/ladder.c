#include "reference/driver/ladder.h"

#include "reference/driver/question.h"

/* Just under whole limbs, where MPFR is quickest. The last is the cap. */
static const mpfr_prec_t precisions[LADDER_LEVELS] = {127,  255,   511,   2047,
                                                      4095, 16383, 65535, 131071};

reference *reference_new(void) {
    reference *self = g_new0(reference, 1);
    for (int i = 0; i < LADDER_LEVELS; i++)
        self->levels[i].pool = ball_pool_new(precisions[i]);
    self->differentiator = differentiator_new();
    return self;
}

void reference_free(reference *self) {
    for (int i = 0; i < LADDER_LEVELS; i++)
        ball_pool_free(self->levels[i].pool);
    differentiator_free(self->differentiator);
    g_free(self);
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
}

/* The only padding comes before `gravity`. */
static bool same_world(const drag_settings *a, const drag_settings *b) {
    size_t rest = offsetof(drag_settings, gravity);
    return a->model == b->model && a->landing == b->landing &&
           memcmp((const char *)a + rest, (const char *)b + rest, sizeof *a - rest) == 0;
}

const level *ladder_open(reference *self, int index, const drag_settings *settings) {
    level *at = &self->levels[index];
    bool known = at->world_balls && same_world(&at->path.settings, settings);
    ball_pool_open(at->pool, known ? at->world_balls : 0);
    if (!known) {
        at->path = curve_of(settings);
        at->rough = rough_curve_of(&at->path);
        at->world_balls = ball_undecided() ? 0 : ball_pool_used();
    }
    return at;
}

/* How many binary places it takes to write 1, every input and the share that a step keeps, in one
 * fixed-point format. */
static long span_of_inputs(const reference_question *question, const curve *path) {
    movables inputs = question_movables(question);
    bool keeps_some = path->lambda && curve_is_stepped(path);
    long highest = 0, lowest = keeps_some ? ball_ceiling(path->r) - 53 : 0;
    for (int i = 0; i < inputs.count; i++) {
        int exponent = ilogb(inputs.value[i]);
        highest = MAX(highest, exponent);
        lowest = MIN(lowest, exponent - 52);
    }
    return highest - lowest;
}

/* docs/method.md states this precision. A proof always gets its chance first. */
static bool is_time_for_rule(const climb *state, const curve *path) {
    return state->tries > 0 && precisions[state->level] > 3072 &&
           precisions[state->level] >=
               3072 + 12 * span_of_inputs(state->question, path) + 9L * state->digits;
}

bool ladder_climb(reference *self, climb *state) {
    const reference_question *question = state->question;
    const problem_form *form = form_of(question->problem);
    for (state->level += state->tries > 0; state->level < LADDER_LEVELS; state->level++) {
        if (precisions[state->level] < 5L * state->digits)
            continue;
        const level *at = ladder_open(self, state->level, &question->settings);
        if (is_time_for_rule(state, &at->path))
            ball_allow_rule();
        state->tries++;
        state->asked.path = &at->path;
        state->asked.rough = &at->rough.of;
        state->asked.given = question->input;
        for (int i = 0; i < form->input_count; i++) {
            ball given = isfinite(question->input[i]) ? ball_of_input(question->input[i]) : nullptr;
            state->asked.input[i] =
                given && state->tails ? ball_add(given, ball_of(state->tails[i])) : given;
        }
        state->found = (solution){.status = {DRAG_INVALID, DRAG_INVALID}};
        form->solve(&state->asked, &state->found);
        if (!ball_undecided())
            return true;
    }
    return false;
}
