#include "bench/sampling/echo.h"

#include <string.h>

#include "bench/sampling/region.h"

/* Each shot whose index is a multiple of `every` starts a call in its world. */
typedef struct echo_kind {
    size_t every, shortest, longest;
    bool is_light;
} echo_kind;

static const echo_kind kinds[] = {
    {256, 1, 1, true},        {256, 17, 63, true}, {1, 1, 1, false}, /* as a game calls */
    {16, 2, 63, false},       /* every remainder of every vector's width */
    {256, 255, 257, false},   /* as `time` calls */
    {4096, 4099, 4099, false} /* past most buffers */
};

size_t echo_capacity(size_t count) {
    size_t rows = count;
    for (const echo_kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++)
        rows += (count / kind->every + 1) * kind->longest;
    return rows;
}

/* The rest are drawn from the run, since a cycle would hide a slip by its own length. */
static void add_call(batch *shots, call run, size_t shot, uint64_t index, const echo_kind *kind,
                     uint32_t *shot_of) {
    call echo = {run.world, shots->rows, kind->shortest};
    if (kind->longest > kind->shortest)
        echo.count += (size_t)(random_share(0, kind->every, index) *
                               (double)(kind->longest - kind->shortest + 1));
    g_array_append_val(shots->calls, echo);
    shot_of[shots->rows++] = (uint32_t)shot;
    for (size_t place = 1; place < echo.count; place++)
        shot_of[shots->rows++] =
            (uint32_t)(run.first + (size_t)(random_share(1, index, place) * (double)run.count));
}

static void add_kind(batch *shots, uint64_t first, const echo_kind *kind, uint32_t *shot_of) {
    size_t run = 0;
    for (size_t shot = (kind->every - first % kind->every) % kind->every; shot < shots->count;
         shot += kind->every) {
        while (shot >= batch_call(shots, run)->first + batch_call(shots, run)->count)
            run++;
        if (kind->longest > 1 || batch_call(shots, run)->count > 1)
            add_call(shots, *batch_call(shots, run), shot, first + shot, kind, shot_of);
    }
    if (kind->is_light)
        shots->light_calls = shots->calls->len;
}

void echo_add(batch *shots, uint64_t first, bool thorough, uint32_t *shot_of) {
    for (const echo_kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++)
        if (kind->is_light || thorough)
            add_kind(shots, first, kind, shot_of);
    for (size_t i = 0; i < DRAG_INPUT_ROOM; i++) {
        char *column = (char *)shots->columns.input[i];
        for (size_t row = shots->count; column && row < shots->rows; row++)
            memcpy(column + row * shots->width, column + shot_of[row] * shots->width, shots->width);
    }
}
