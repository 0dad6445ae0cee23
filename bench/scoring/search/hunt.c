#include "bench/scoring/search/hunt.h"

#include <math.h>
#include <string.h>

#include "bench/scoring/progress.h"
#include "bench/scoring/search/screen.h"

/* Threads cost more than they gain on fewer than SHARED_CHUNKS, above all on a busy machine. */
constexpr int CHUNK = 128;
constexpr int SHARED_CHUNKS = 12;
constexpr int FIRST_STAGE = 16384;

/* Ties go to the lowest index, so the order in which threads report changes nothing. */
static bool beats(double value, uint64_t index, const candidate *other) {
    return value > other->value || (value == other->value && index < other->index);
}

void candidates_offer(candidate *ranked, size_t places, double value, uint64_t index,
                      const point *given) {
    size_t place = places;
    while (place > 0 && beats(value, index, &ranked[place - 1]))
        place--;
    if (place == places)
        return;
    memmove(&ranked[place + 1], &ranked[place], (places - place - 1) * sizeof *ranked);
    ranked[place] = (candidate){value, index, *given};
}

/* What these points must beat to matter. It stays put during a stage, whatever the threads do. */
static score bar_for(const hunt *self, uint64_t first, size_t count) {
    score bar = self->bar;
    if (!self->neighbours)
        return bar;
    for (size_t i = first / self->neighbours; i * self->neighbours < first + count; i++) {
        double *figure = &bar.figure[i % SEARCHED_METRICS];
        *figure = MIN(*figure, self->parents[i].value);
    }
    return bar;
}

/* One thread's room for a chunk of points. */
typedef struct workspace {
    reference *reference;
    batch *shots;
    point *given;
    answer *answers;
    score *scores;
    summary confirmed;
} workspace;

static void judge(const hunt *self, workspace *room, uint64_t first, size_t count, bool screened) {
    const task *asked = &self->trial->task;
    batch_load(room->shots, asked, room->given, count);
    self->who->call(self->who, room->shots, room->answers);
    if (screened) {
        score bar = bar_for(self, first, count);
        screen_batch(room->shots, room->answers, &bar, room->scores);
    }
    for (size_t i = 0; i < count; i++) {
        if (screened && room->scores[i].verdict != VERDICT_UNDECIDED)
            continue;
        const point *shot = &room->shots->shots[i];
        truth known = truth_find(room->reference, asked, shot);
        room->scores[i] = score_answer(&known, &room->answers[i]);
        summary_add(&room->confirmed, &room->scores[i], self->next_index + first + i, shot);
    }
}

static void record(hunt *self, const workspace *room, uint64_t first, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const score *scored = &room->scores[i];
        uint64_t index = self->next_index + first + i;
        self->verdicts[scored->verdict]++;
        if (scored->verdict != VERDICT_ANSWERED)
            continue;
        self->total_rounds += (uint64_t)scored->figure[METRIC_ROUNDS];
        if (isnan(scored->figure[METRIC_ULP]))
            continue;
        for (int which = 0; which < SEARCHED_METRICS; which++)
            candidates_offer(self->leaders[which], LEADERS, scored->figure[which], index,
                             &room->given[i]);
        if (self->neighbours) {
            size_t climber = (first + i) / self->neighbours;
            candidates_offer(&self->climbers[climber], 1,
                             scored->figure[climber % SEARCHED_METRICS], index, &room->given[i]);
        }
    }
}

static size_t chunk_size(const hunt *self, uint64_t count, bool screened) {
    solver_list alone = {1, {*self->who}};
    if (self->who->starts_slowly)
        return MIN(count, solver_list_batch_size(&alone));
    return screened ? CHUNK : SHOTS_PER_WORLD;
}

static void try_stage(hunt *self, point_source *draw, uint64_t begin, uint64_t end, bool screened) {
    size_t chunk = chunk_size(self, end - begin, screened);
    for (int which = 0; which < SEARCHED_METRICS; which++)
        self->bar.figure[which] = self->leaders[which][self->neighbours ? 0 : LEADERS - 1].value;
#pragma omp parallel if (end - begin >= SHARED_CHUNKS * chunk)
    {
        workspace room = {reference_new(),      batch_new(chunk),    g_new(point, chunk),
                          g_new(answer, chunk), g_new(score, chunk), {0}};
#pragma omp for schedule(dynamic) nowait
        for (uint64_t first = begin; first < end; first += chunk) {
            size_t length = MIN(chunk, end - first);
            draw(self, first, length, room.given);
            judge(self, &room, first, length, screened);
#pragma omp critical(hunt)
            record(self, &room, first, length);
            progress_advance(length);
        }
#pragma omp critical(hunt)
        summary_merge(&self->confirmed, &room.confirmed);
        summary_clear(&room.confirmed);
        g_free(room.scores);
        g_free(room.answers);
        g_free(room.given);
        batch_free(room.shots);
        reference_free(room.reference);
    }
}

/* In growing stages, so that the bar rises as the leaders improve. */
void hunt_try(hunt *self, point_source *draw, uint64_t count, bool screened) {
    for (uint64_t begin = 0, end = 0; begin < count; begin = end) {
        end = self->neighbours ? count : MIN(count, MAX(4 * begin, FIRST_STAGE));
        try_stage(self, draw, begin, end, screened);
    }
    self->next_index += count;
}
