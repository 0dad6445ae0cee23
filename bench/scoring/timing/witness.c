#include "bench/scoring/timing/witness.h"

/* A prime number, so that the sample falls on every place of a call in turn. */
constexpr size_t SAMPLED = 2039;
constexpr size_t AT_EACH_END = 32;

typedef struct sighting {
    size_t row, solver;
    call_place call;
    answer answer;
} sighting;

static void choose_sample(witness *self, const batch *shots, const workload *load) {
    size_t per_call = load->kind == WORKLOAD_LATENCY ? 1 : load->per_call, solved = 0;
    for (size_t r = 0; r < shots->worlds->len; r++) {
        const call *run = batch_call(shots, r);
        size_t share = workload_share(load, run);
        for (size_t i = 0; i < share; i++, solved++) {
            size_t place = i % per_call, length = MIN(per_call, share - (i - place));
            bool is_at_an_end = r == 0 && (i < AT_EACH_END || i + AT_EACH_END >= share);
            sighting added = {run->first + i, self->solver,
                              .call = {(uint32_t)place, (uint32_t)length, true}};
            if (is_at_an_end || solved * SAMPLED % load->wanted < SAMPLED)
                g_array_append_val(self->sightings, added);
        }
    }
    self->sampled = self->sightings->len;
}

void witness_watch(witness *self, const batch *shots, const workload *load) {
    bool is_first = !self->sightings;
    if (is_first) {
        self->sightings = g_array_new(false, false, sizeof(sighting));
        choose_sample(self, shots, load);
    }
    for (guint i = 0; i < self->sampled; i++) {
        sighting *first = &g_array_index(self->sightings, sighting, i), now = *first;
        now.answer = batch_answer(shots, now.row);
        if (is_first)
            *first = now;
        else if (!answers_match(&now.answer, &first->answer))
            g_array_append_val(self->sightings, now);
    }
}

static int compare_sightings(const void *left, const void *right) {
    const sighting *a = left, *b = right;
    return a->row != b->row ? (a->row > b->row) - (a->row < b->row)
                            : (int)a->solver - (int)b->solver;
}

static GArray *gather(witness *all, size_t count) {
    GArray *seen = g_array_new(false, false, sizeof(sighting));
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GArray) own = all[i].sightings;
        if (own)
            g_array_append_vals(seen, own->data, own->len);
    }
    g_array_sort(seen, compare_sightings);
    return seen;
}

void witnesses_score(witness *all, size_t count, const task *asked, const sampler *source,
                     summary *summaries) {
    g_autoptr(GArray) seen = gather(all, count);
    g_autoptr(reference) worker = reference_new();
    const sighting *next = (const void *)seen->data, *end = next + seen->len;
    while (next < end) {
        size_t row = next->row;
        point given;
        sampler_draw(source, row, 1, &given);
        point shot = task_shot(asked, &given);
        truth known = truth_find(worker, asked, &shot);
        while (next < end && next->row == row) {
            const sighting *first = next;
            score worst = score_answer(&known, &first->answer);
            worst.call = first->call;
            for (next++; next < end && compare_sightings(next, first) == 0; next++) {
                if (answers_match(&next->answer, &first->answer))
                    continue;
                score other = score_answer(&known, &next->answer);
                if (score_join(&worst, &other))
                    worst.call = next->call;
            }
            summary_add(&summaries[first->solver], &worst, row, &shot);
        }
    }
}
