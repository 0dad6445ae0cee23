/* Tries the usual mistakes: each changes the question or rearranges the answer, and explains the
 * errors if the solver's answers are then right. */
#include <math.h>

#include "bench/io/words.h"
#include "bench/scoring/why/witnesses.h"

/* A mistake must leave at most this share of an error; less if a number was fitted for it. */
constexpr double LEFT_BY_GUESS = 1.0 / 30;
constexpr double LEFT_BY_FIT = 1.0 / 1000;

/* A fit to one shot may not converge. */
constexpr size_t FITS = 4;

typedef enum rearrangement { AS_GIVEN, IN_DEGREES, SWAPPED, LOW_TWICE, HIGH_TWICE } rearrangement;

typedef struct mistake {
    task task;
    input_set changed; /* each of these inputs becomes scale*input + offset */
    double scale, offset;
    bool rounds_to_float, is_fitted;
    rearrangement answer;
} mistake;

typedef struct inquiry {
    const witnesses *witnesses;
    reference *worker;
    const char *best;
    double best_residual; /* the mean logarithm of what it leaves */
} inquiry;

static mistake no_mistake(const inquiry *self) {
    return (mistake){self->witnesses->trial.task, .scale = 1};
}

static mistake of_input(const inquiry *self, input_set changed, double scale, double offset) {
    return (mistake){self->witnesses->trial.task, changed, scale, .offset = offset};
}

/* False if there is no such shot. */
static bool change_shot(const mistake *made, point *shot) {
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        double *value = &shot->input[id];
        if (!(made->changed & INPUT_BIT(id)))
            continue;
        *value = made->scale == 0 ? made->offset : made->scale * *value + made->offset;
        *value = made->rounds_to_float ? (double)(float)*value : *value;
        *value = id == INPUT_ANGLE_RAD ? remainder(*value, 2 * M_PI) : *value;
        if (id == INPUT_ANGLE_RAD && fabs(*value) > M_PI_2)
            return false;
        if (*value < 0 && inputs[id].sign != ANY_SIGN)
            return false;
    }
    *shot = task_shot(&made->task, shot);
    return true;
}

static void copy_arc(const problem *posed, answer *to, size_t to_arc, const answer *from,
                     size_t arc) {
    size_t width = posed->result_count / 2;
    memcpy(to->result + to_arc * width, from->result + arc * width, width * sizeof(double));
    to->status[to_arc] = from->status[arc];
}

/* What the solver would have answered without that mistake. */
static answer mended(const mistake *made, const witness *seen) {
    const problem *posed = made->task.problem;
    answer fixed = seen->answer;
    for (size_t i = 0; made->answer == IN_DEGREES && i < posed->result_count; i++)
        fixed.result[i] *= posed->result[i].is_angle ? M_PI / 180 : 1;
    if (made->answer == LOW_TWICE || made->answer == HIGH_TWICE)
        fixed = answer_of_reference(&seen->exact);
    if (made->answer == SWAPPED || made->answer == LOW_TWICE)
        copy_arc(posed, &fixed, 0, &seen->answer, 1);
    if (made->answer == SWAPPED || made->answer == HIGH_TWICE)
        copy_arc(posed, &fixed, 1, &seen->answer, 0);
    return fixed;
}

/* NaN where the mistake cannot be tried. A status that is right by chance proves nothing. */
static double residual(const inquiry *self, const mistake *made, const witness *seen) {
    point shot = seen->shot;
    if (!change_shot(made, &shot))
        return (double)NAN;
    truth known = truth_find(self->worker, &made->task, &shot);
    answer given = mended(made, seen);
    score scored = score_answer(&known, &given);
    bool has_no_answer =
        scored.verdict == VERDICT_NO_FLIGHT ||
        (made->task.problem->arc_count == 1 && known.exact.status[0] == DRAG_UNREACHABLE);
    return has_no_answer                        ? (double)NAN
           : scored.verdict == VERDICT_ANSWERED ? scored.figure[METRIC_SCALED]
                                                : (double)INFINITY;
}

/* Of two mistakes that explain the errors, the later must do clearly better. */
static void try_mistake(inquiry *self, mistake made, const char *sentence) {
    const witnesses *all = self->witnesses;
    double share = made.is_fitted ? LEFT_BY_FIT : LEFT_BY_GUESS, total = 0;
    double lost = survey_lost_error(made.task.precision);
    size_t tried = 0, explained = 0;
    for (const witness *seen = all->at; seen < all->at + all->count; seen++) {
        double left = residual(self, &made, seen), error = fmin(seen->error, lost / 64);
        tried += isnan(left) == 0;
        if (left <= fmax(share * error, fmin(SOUND_ERROR, error / 4))) {
            explained++;
            total += log(fmax(left, SOUND_ERROR));
        }
        if (8 * (tried - explained) > all->count)
            return;
    }
    if (witnesses_agree(explained, tried) && 4 * tried >= all->count &&
        total / (double)explained < self->best_residual - 1) {
        self->best_residual = total / (double)explained;
        self->best = sentence;
    }
}

static void try_answers(inquiry *self) {
    static const char *const sentences[] = {
        [IN_DEGREES] = "It gives angles in degrees, where radians are wanted.",
        [SWAPPED] = "It swaps the two arcs.",
        [LOW_TWICE] = "It gives the low arc twice: the high arc is the other root.",
        [HIGH_TWICE] = "It gives the high arc twice: the low arc is the other root."};
    mistake made = no_mistake(self);
    rearrangement last = made.task.problem->arc_count == 2 ? HIGH_TWICE : IN_DEGREES;
    for (made.answer = IN_DEGREES; made.answer <= last; made.answer++)
        try_mistake(self, made, sentences[made.answer]);
}

static input_set inputs_in_use(const inquiry *self) {
    input_set used = 0;
    for (size_t i = 0; i < self->witnesses->count; i++)
        for (input_id id = 0; id < INPUT_COUNT; id++)
            used |= isnormal(self->witnesses->at[i].shot.input[id]) ? INPUT_BIT(id) : 0;
    return used & problem_shot_inputs(self->witnesses->trial.task.problem);
}

/* Those whose names differ from this one's only in the axis at the end. */
static input_set whole_vector(input_id id) {
    size_t length = strlen(inputs[id].name);
    bool is_first = inputs[id].name[length - 1] == 'x';
    return is_first ? INPUT_BIT(id) | INPUT_BIT(id + 1) | INPUT_BIT(id + 2) : 0;
}

static void try_input(inquiry *self, input_id id) {
    const char *name = inputs[inputs[input_twin(id)].is_degrees ? input_twin(id) : id].name;
    drag_damping law = drag_rule_of(&self->witnesses->trial.task.rule).damping;
    bool is_kept_share = id == INPUT_DRAG &&
                         (law == DRAG_DAMPING_KEEP_PER_STEP || law == DRAG_DAMPING_KEEP_PER_SECOND);
    if (inputs[id].sign != POSITIVE)
        try_mistake(self, of_input(self, INPUT_BIT(id), 0, is_kept_share),
                    interned("It ignores %s.", name));
    if (inputs[id].sign == ANY_SIGN)
        try_mistake(self, of_input(self, INPUT_BIT(id), -1, 0),
                    interned("It takes %s with the wrong sign.", name));
    if (input_twin(id) != id) {
        try_mistake(self, of_input(self, INPUT_BIT(id), M_PI / 180, 0),
                    interned("It reads %s as degrees, but is given radians.", name));
        try_mistake(self, of_input(self, INPUT_BIT(id), 180 / M_PI, 0),
                    interned("It uses %s in degrees, where radians are wanted.", name));
        try_mistake(self, of_input(self, INPUT_BIT(id), -1, M_PI_2),
                    interned("It takes %s from the vertical, or swaps sine and cosine.", name));
    }
}

static void try_float(inquiry *self, input_set changed, const char *name) {
    mistake made = of_input(self, changed, 1, 0);
    made.rounds_to_float = true;
    if (made.task.precision == DRAG_F64)
        try_mistake(self, made, interned("It rounds %s to f32, inside f64.", name));
}

static void try_inputs(inquiry *self) {
    input_set used = inputs_in_use(self);
    for (input_id id = 0; id < INPUT_COUNT; id++) {
        if (used & INPUT_BIT(id)) {
            try_input(self, id);
            try_float(self, INPUT_BIT(id), inputs[id].name);
        }
        if (used & whole_vector(id)) {
            int stem = (int)strlen(inputs[id].name) - 1;
            try_mistake(self, of_input(self, whole_vector(id), 0, 0),
                        interned("It ignores %.*sx, y and z.", stem, inputs[id].name));
        }
    }
    try_float(self, used, "its inputs");
}

static void try_landings(inquiry *self) {
    mistake made = no_mistake(self);
    drag_landing asked = made.task.rule.landing;
    for (drag_landing each = 0; each < DRAG_LANDING_COUNT; each++) {
        made.task.rule.landing = each;
        if (each != asked && !task_objection(&made.task))
            try_mistake(self, made,
                        interned("It answers for the landing %s, not %s.", drag_landing_name(each),
                                 drag_landing_name(asked)));
    }
}

/* Before other engines, some of which differ in nothing else. */
static void try_cap_and_sleep(inquiry *self) {
    mistake made = no_mistake(self);
    made.task.rule.no_sleep = true;
    try_mistake(self, made, "It ignores the engine's sleep.");
    try_mistake(self, of_input(self, INPUT_BIT(INPUT_MAX_SPEED), 0, (double)INFINITY),
                "It ignores the speed cap.");
}

/* A `rate` of 0 keeps the step. */
static void try_engines(inquiry *self, int rate) {
    drag_model asked = self->witnesses->trial.task.rule.model;
    for (drag_model each = 0; each < DRAG_MODEL_COUNT; each++) {
        mistake made = of_input(self, rate ? INPUT_BIT(INPUT_DT) : 0, 0, rate ? 1.0 / rate : 0);
        made.task.rule = (drag_settings){.model = each, .landing = made.task.rule.landing};
        if (each != asked && !task_objection(&made.task))
            try_mistake(self, made,
                        interned("It answers for the model %s%s, not for %s.",
                                 drag_model_name(each),
                                 rate ? interned(" with a step of 1/%d s", rate) : "",
                                 drag_model_name(asked)));
    }
}

/* The value of one input that gives the witness's answer, by the secant method. */
static double fit_input(const inquiry *self, const witness *seen, input_id id) {
    const task *asked = &self->witnesses->trial.task;
    size_t result = witness_worst_result(asked, seen);
    double before = seen->shot.input[id], now = before * 1.01;
    double gap_before = seen->exact.result[result].value - seen->answer.result[result];
    for (int round = 0; round < 12 && isfinite(now) && now != before; round++) {
        point shot = seen->shot;
        mistake made = of_input(self, INPUT_BIT(id), 0, now);
        if (!change_shot(&made, &shot))
            return (double)NAN;
        double gap = task_exact_answer(asked, self->worker, &shot).result[result] -
                     seen->answer.result[result];
        if (gap == gap_before)
            break;
        double next = now - gap * (now - before) / (gap - gap_before);
        before = now;
        gap_before = gap;
        now = next * now > 0 ? next : now / 4;
    }
    return now;
}

static const char *value_text(input_id id, double value) {
    double rate = round(1 / value);
    return id == INPUT_DT && fabs(value * rate - 1) < 1e-4 && rate > 1 ? interned("1/%.0f", rate)
                                                                       : why_number(value);
}

/* The world's settings are what programs fix, or get in other units. */
static void try_fitted(inquiry *self, const witness *seen, input_id id) {
    double value = fit_input(self, seen, id), given = seen->shot.input[id];
    const char *name = id == INPUT_DT ? "a step (dt)" : inputs[id].name;
    mistake fixed = of_input(self, INPUT_BIT(id), 0, value);
    mistake scaled = of_input(self, INPUT_BIT(id), value / given, 0);
    fixed.is_fitted = scaled.is_fitted = true;
    if (!isfinite(value) || fabs(value / given - 1) < 1e-5)
        return;
    try_mistake(
        self, fixed,
        interned("It answers for %s of %s, not the one it is given.", name, value_text(id, value)));
    try_mistake(self, scaled,
                interned("It answers for %s of %s times the one it is given.", name,
                         why_number(value / given)));
}

const char *mistaken_question(const witnesses *self) {
    static const int usual_rates[] = {60, 50, 30, 100, 120};
    g_autoptr(reference) worker = reference_new();
    inquiry asked = {self, worker, nullptr, (double)INFINITY};
    try_answers(&asked);
    try_inputs(&asked);
    try_landings(&asked);
    try_cap_and_sleep(&asked);
    try_engines(&asked, 0);
    input_set fitted = inputs_in_use(&asked) & ~INPUT_BIT(INPUT_MAX_SPEED);
    for (size_t i = 0; i < MIN(self->count, FITS); i++)
        for (input_id id = 0; id < WORLD_INPUTS; id++)
            if (fitted & INPUT_BIT(id))
                try_fitted(&asked, &self->at[i], id);
    for (size_t i = 0; i < G_N_ELEMENTS(usual_rates); i++)
        try_engines(&asked, usual_rates[i]);
    return asked.best;
}
