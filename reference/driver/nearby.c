/* What the answer can become when the inputs move by 4 ulps.
 *
 * Method: every edge and jump of an answer is a sign that the reference decided. The gradient of
 *         that quantity tells whether the box of moves can change its sign, and which corner of the
 *         box is best placed to. Only such corners are solved. The gradients choose, and the
 *         answers decide, so a poor gradient can excuse nothing. */
#include "reference/driver/solve.h"

#include <float.h>

constexpr int ULPS = 4;
constexpr real LEAST_JUMP = 0.125L; /* as a scaled error */
constexpr int MAX_CORNERS = 2 * REFERENCE_MAX_NEIGHBOURS;
constexpr double FURTHEST_EDGE = 1024; /* in multiples of the way to a neighbour beyond it */
constexpr int EDGE_ROUNDS = 52;

/* Bit i is set if input i moves away from zero. */
typedef struct corner {
    uint32_t outward;
    bool ends_a_span;
} corner;

typedef struct corners {
    int count;
    corner at[MAX_CORNERS];
} corners;

static void add_corner(corners *list, corner new) {
    for (corner *old = list->at; old < list->at + list->count; old++)
        if (old->outward == new.outward) {
            old->ends_a_span |= new.ends_a_span;
            return;
        }
    if (list->count < MAX_CORNERS)
        list->at[list->count++] = new;
}

/* Adds the corners at which a quantity with these slopes is zero or beyond, if it may get there. */
static void add_crossings(corners *list, const solved *working, real value, const gradient *slopes,
                          bool ends_a_span) {
    bool single = working->climb.question->precision == DRAG_F32;
    real sum = 0, reach = 2 * ULPS * (single ? (real)FLT_EPSILON : (real)DBL_EPSILON);
    uint32_t raising = 0, lowering = 0;
    for (int i = 0; i < working->inputs.count; i++) {
        real slope = gradient_at(slopes, i);
        sum += fabsl(slope);
        *(slope > 0 ? &raising : &lowering) |= (uint32_t)(slope != 0) << i;
    }
    if (!(fabsl(value) < reach * sum))
        return;
    if (value <= 0 || ends_a_span)
        add_corner(list, (corner){raising, ends_a_span});
    if (value >= 0 || ends_a_span)
        add_corner(list, (corner){lowering, ends_a_span});
}

static void add_close_decisions(reference *self, corners *list, const solved *working) {
    const ball *decisions;
    ball_decisions(&decisions);
    for (size_t i = 0; i < working->decision_count; i++) {
        gradient slopes;
        differentiate(self->differentiator, decisions[i], &slopes);
        real value = ball_evident_sign(decisions[i]) ? ball_estimate(decisions[i]) : 0;
        add_crossings(list, working, value, &slopes, false);
    }
}

/* A part of a vector is measured against the whole, and so has no span of its own. */
static void add_vanishing_results(corners *list, const solved *working,
                                  const reference_answer *answer) {
    const problem_form *form = form_of(working->climb.question->problem);
    for (int i = 0; i < form->result_count; i++)
        if (isfinite(answer->result[i].value) && !form->result[i].vector)
            add_crossings(list, working, (real)answer->result[i].value, &working->slopes[i], true);
}

static reference_question question_at(const solved *centre, uint32_t outward, double *moves) {
    reference_question near = *centre->climb.question;
    for (int i = 0; i < centre->inputs.count; i++)
        moves[i] = question_move(&near, centre->inputs.place[i], outward >> i & 1 ? ULPS : -ULPS);
    return near;
}

/* Whether a step stops the body is decided before any ball, by the sizes of drag and dt. */
static void add_overdamped_edges(corners *list, const solved *working) {
    drag_status here = question_check(working->climb.question);
    double moves[GRADIENT_ROOM];
    for (int outward = 0; outward <= 1; outward++) {
        reference_question near = question_at(working, outward ? UINT32_MAX : 0, moves);
        if (question_check(&near) != here)
            add_corner(list, (corner){outward ? UINT32_MAX : 0, false});
    }
}

/* Whether `other` is zero, and `result` no further from that than its slopes can take it. */
static bool fades_into(const reference_result *result, const reference_result *other) {
    return other->value == 0 && result->value != 0 &&
           fabs(result->value) <= 8 * ULPS * result->condition * result->ulp;
}

/* Returns whether the neighbour differs from the unmoved answer by more than its slopes explain. */
static bool visit(reference *self, const reference_answer *unmoved, const double *moves,
                  reference_neighbour *found) {
    solved working;
    solve_and_round(self, &found->question, &working, &found->answer);
    condition_measure(self, &working, &found->answer);
    found->carried_back = found->answer;
    found->jumps = false;
    bool differs = memcmp(found->answer.status, unmoved->status, sizeof unmoved->status) != 0;
    for (int i = 0; i < REFERENCE_MAX_RESULTS; i++) {
        reference_result *back = &found->carried_back.result[i];
        const reference_result *was = &unmoved->result[i];
        for (int input = 0; isfinite(back->value) && input < working.inputs.count; input++)
            back->remainder -= (double)(gradient_at(&working.slopes[i], input) *
                                        (real)moves[input] / (real)back->ulp);
        if (fades_into(was, back) || fades_into(back, was))
            differs = true;
        else if (isnan(was->value) != isnan(back->value) ||
                 fabsl(change_between(was, back)) >
                     LEAST_JUMP * (real)was->condition * (real)was->ulp)
            found->jumps = true;
    }
    return differs || found->jumps;
}

/* The cap is an input too. Where a shot touches it in the very step that lands it, every corner
 * that slows the shot also adds a step. */
static void add_moved_caps(reference *self, const reference_question *question,
                           const reference_answer *unmoved) {
    reference_neighbours *found = &self->neighbours;
    for (int ulps = -ULPS; ulps <= ULPS && found->count < REFERENCE_MAX_NEIGHBOURS;
         ulps += 2 * ULPS) {
        reference_neighbour *next = &found->at[found->count];
        next->question = *question;
        question_move(&next->question, PLACE_MAX_SPEED, ulps);
        found->count += visit(self, unmoved, (double[GRADIENT_ROOM]){}, next);
    }
}

const reference_neighbours *reference_nearby(reference *self, const reference_question *question) {
    reference_neighbours *found = &self->neighbours;
    found->count = 0;
    solved centre;
    reference_answer answer;
    solve_and_round(self, question, &centre, &answer);
    if (answer.status[0] == DRAG_FAILED || question_check(question) == DRAG_INVALID)
        return found;
    corners list = {};
    if (centre.is_solved)
        add_close_decisions(self, &list, &centre);
    condition_measure(self, &centre, &answer);
    add_vanishing_results(&list, &centre, &answer);
    add_overdamped_edges(&list, &centre);
    for (int i = 0; i < list.count && found->count < REFERENCE_MAX_NEIGHBOURS; i++) {
        reference_neighbour *next = &found->at[found->count];
        double moves[GRADIENT_ROOM];
        next->question = question_at(&centre, list.at[i].outward, moves);
        bool matters = visit(self, &answer, moves, next) || list.at[i].ends_a_span;
        found->count += matters && next->answer.status[0] != DRAG_FAILED;
    }
    if (list.count > 0 && isnormal(question->settings.max_speed))
        add_moved_caps(self, question, &answer);
    return found;
}

/* Bisection, between the floats. The world stays that of `inside`, so the problem's own inputs may
 * have to go further than `outside` has them; that moves the results at an edge by mere ulps. */
bool reference_edge(reference *self, const reference_question *inside,
                    const reference_question *outside, size_t arc, reference_answer *edge) {
    const problem_form *form = form_of(inside->problem);
    double low = 0, high = FURTHEST_EDGE, tails[DRAG_INPUT_ROOM];
    for (int round = 0; round < EDGE_ROUNDS; round++) {
        double share = (low + high) / 2;
        for (int i = 0; i < form->input_count; i++)
            tails[i] = share * (outside->input[i] - inside->input[i]);
        climb state = {.question = inside, .tails = tails};
        bool is_ok = ladder_climb(self, &state) && state.found.status[arc] == DRAG_OK;
        *(is_ok ? &low : &high) = share;
        for (int i = 0; is_ok && i < form->result_count; i++)
            edge->result[i].value =
                state.found.result[i] ? (double)ball_estimate(state.found.result[i]) : (double)NAN;
    }
    return low > 0 && high < FURTHEST_EDGE;
}
