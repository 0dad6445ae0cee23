/* Condition numbers, and the units in which errors are counted. docs/method.md defines both.
 *
 * Method: automatic differentiation. Where that has lost too many digits, or the results have no
 *         derivatives, each input is moved by an ulp instead, and the question solved again. */
#include "reference/driver/solve.h"

#include <float.h>

#include "reference/ball/rounding.h"

/* Derivatives in double may cancel by this much, and still give a condition to 0.1%. */
constexpr long double MOST_CANCELLATION = 0x1p38L;

/* The results that are measured together: one, or the parts of a vector. */
typedef struct group {
    int count, result[3];
} group;

/* Empty unless `first` exists and is the first of its group. */
static group group_from(const problem_form *form, const reference_answer *answer, int first) {
    group made = {isfinite(answer->result[first].value), {first}};
    for (int i = 0; form->result[first].vector && made.count && i < form->result_count; i++)
        if (i != first && form->result[i].vector == form->result[first].vector) {
            if (i < first)
                return (group){};
            made.result[made.count++] = i;
        }
    return made;
}

/* The sum over the inputs of the length of the group's derivative. */
static real sensitivity_of(const solved *working, group parts) {
    if (parts.count == 1) {
        const gradient *only = &working->slopes[parts.result[0]];
        double sum = 0;
        for (int input = 0; input < working->inputs.count; input++)
            sum += fabs(only->by[input]);
        return fabsl(only->scale) * (real)sum;
    }
    real scale = 0;
    for (int i = 0; i < parts.count; i++)
        scale = MAX(scale, fabsl(working->slopes[parts.result[i]].scale));
    double share[3], sum = 0;
    for (int i = 0; i < parts.count; i++)
        share[i] = scale > 0 ? (double)(working->slopes[parts.result[i]].scale / scale) : 0;
    for (int input = 0; input < working->inputs.count; input++) {
        double square = 0;
        for (int i = 0; i < parts.count; i++) {
            double slope = share[i] * working->slopes[parts.result[i]].by[input];
            square += slope * slope;
        }
        sum += sqrt(square);
    }
    return scale * (real)sum;
}

/* Returns false, with `answer` unchanged, if the slopes are too noisy. */
static bool measure_group(const solved *working, group parts, reference_answer *answer) {
    const reference_question *question = working->climb.question;
    result_kind kind = form_of(question->problem)->result[parts.result[0]].kind;
    real square = 0, gross = 0, sensitivity = sensitivity_of(working, parts);
    for (int i = 0; i < parts.count; i++) {
        real value = (real)answer->result[parts.result[i]].value;
        square += value * value;
        gross += working->slopes[parts.result[i]].gross;
    }
    bool is_direction = kind == RESULT_ELEVATION || kind == RESULT_HEADING;
    real size = is_direction ? MAX(sqrtl(square), 1) : square > 0 ? sqrtl(square) : sensitivity;
    size = MAX(size, question->precision == DRAG_F32 ? (real)FLT_MIN : (real)DBL_MIN);
    if (!(gross <= MOST_CANCELLATION * MAX(size, sensitivity)))
        return false;
    double condition = (double)CLAMP(sensitivity / size, 1, (real)DBL_MAX);
    bool has_own_ulp = parts.count == 1 && !is_direction && square > 0;
    double ulp = has_own_ulp ? answer->result[parts.result[0]].ulp
                             : spacing_at((double)size, question->precision);
    for (int i = 0; i < parts.count; i++) {
        reference_result *result = &answer->result[parts.result[i]];
        result->condition = condition;
        if (!has_own_ulp && result->remainder != 0)
            result->remainder *= result->ulp / ulp;
        result->ulp = ulp;
    }
    return true;
}

real change_between(const reference_result *from, const reference_result *to) {
    real change = (real)to->value - (real)from->value + (real)to->remainder * (real)to->ulp -
                  (real)from->remainder * (real)from->ulp;
    return from->wraps ? remainderl(change, 2 * M_PIl) : change;
}

/* Of the two directions the one with the lesser change counts, so that a jump does not. */
static void take_slopes_from_moves(reference *self, solved *working,
                                   const reference_answer *answer) {
    const reference_question *question = working->climb.question;
    int results = form_of(question->problem)->result_count;
    real slopes[REFERENCE_MAX_RESULTS][GRADIENT_ROOM];
    for (int input = 0; input < working->inputs.count; input++) {
        for (int i = 0; i < results; i++)
            slopes[i][input] = (real)NAN;
        for (int ulps = -1; ulps <= 1; ulps += 2) {
            reference_question near = *question;
            real move = (real)question_move(&near, working->inputs.place[input], ulps);
            solved unused;
            reference_answer moved;
            solve_and_round(self, &near, &unused, &moved);
            for (int i = 0; i < results; i++) {
                real slope = change_between(&answer->result[i], &moved.result[i]) / move;
                if (isfinite(slope) && !(fabsl(slope) >= fabsl(slopes[i][input])))
                    slopes[i][input] = slope;
            }
        }
    }
    for (int i = 0; i < results; i++) {
        gradient *found = &working->slopes[i];
        *found = (gradient){};
        for (int input = 0; input < working->inputs.count; input++)
            found->scale = fmaxl(found->scale, fabsl(slopes[i][input]));
        for (int input = 0; input < working->inputs.count; input++)
            if (fabsl(slopes[i][input]) > 0)
                found->by[input] = (double)(slopes[i][input] / found->scale);
    }
}

static bool measure_all(const solved *working, reference_answer *answer) {
    const problem_form *form = form_of(working->climb.question->problem);
    for (int i = 0; i < form->result_count; i++) {
        group parts = group_from(form, answer, i);
        if (parts.count && !measure_group(working, parts, answer))
            return false;
    }
    return true;
}

void condition_measure(reference *self, solved *working, reference_answer *answer) {
    const solution *found = &working->climb.found;
    for (int i = 0; i < REFERENCE_MAX_RESULTS; i++)
        if (isfinite(answer->result[i].value))
            differentiate(self->differentiator, found->result[i], &working->slopes[i]);
    if (found->is_singular || !measure_all(working, answer)) {
        take_slopes_from_moves(self, working, answer);
        measure_all(working, answer);
    }
}

double reference_ulp_error(const reference_result *exact, double actual) {
    if (isinf(exact->value))
        return actual == exact->value ? 0 : HUGE_VAL;
    if (!exact->wraps)
        return fabs((actual - exact->value) / exact->ulp - exact->remainder);
    reference_result given = {.value = actual};
    return (double)fabsl(change_between(exact, &given)) / exact->ulp;
}
