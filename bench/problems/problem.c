#include "bench/problems/problem.h"

#include <string.h>

#include "bench/io/words.h"

const problem *problem_read_name(const char *name, origin where) {
    const char *names[DRAG_PROBLEM_COUNT + 1] = {};
    for (drag_problem id = 0; id < DRAG_PROBLEM_COUNT; id++)
        names[id] = problems[id]->name;
    return problems[read_choice("problem", name, names, where)];
}

static input_set world_and_first(const problem *self, size_t count) {
    input_set taken = (INPUT_BIT(WORLD_INPUTS) - 1) & ~INPUT_BIT(INPUT_MASS);
    for (size_t i = 0; i < count; i++)
        taken |= INPUT_BIT(self->input[i]);
    return taken;
}

input_set problem_shot_inputs(const problem *self) {
    return world_and_first(self, self->input_count);
}

input_set problem_usual_inputs(const problem *self) {
    return world_and_first(self, self->usual_inputs);
}

input_set problem_inputs(const problem *self) {
    input_set taken = INPUT_BIT(WORLD_INPUTS) - 1;
    for (size_t i = 0; i < self->input_count; i++)
        taken |= input_and_twin(self->input[i]);
    return taken;
}

int problem_find_result(const problem *self, const char *name) {
    for (size_t i = 0; i < self->result_count; i++)
        if (same_name(name, self->result[i].name))
            return (int)i;
    return -1;
}

drag_status answer_status(const problem *asked, const answer *given) {
    static_assert(DRAG_MAX_ARCS == 2);
    drag_status first = given->status[0];
    if (asked->arc_count == 1 || given->status[1] == REFERENCE_NOT_ASKED)
        return first;
    drag_status second = given->status[1];
    bool says_more = second == DRAG_OK || first == DRAG_UNREACHABLE || first == REFERENCE_NOT_ASKED;
    return says_more ? second : first;
}

bool answers_match(const answer *a, const answer *b) {
    return memcmp((const void *)a->result, (const void *)b->result, sizeof a->result) == 0 &&
           memcmp(a->status, b->status, sizeof a->status) == 0;
}

answer answer_of_reference(const reference_answer *exact) {
    answer made = {};
    for (size_t arc = 0; arc < DRAG_MAX_ARCS; arc++)
        made.status[arc] = (uint8_t)exact->status[arc];
    for (size_t i = 0; i < MAX_RESULTS; i++)
        made.result[i] = exact->result[i].value;
    return made;
}
