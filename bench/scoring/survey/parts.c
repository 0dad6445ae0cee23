/* Grows a tree of parts, always by the cut that tells most.
 *
 * A part is modelled as losing shots at one rate, and as having errors from one exponential
 * distribution. A cut gains what it adds to the log-likelihood. Since a mean follows the largest
 * errors, even a tiny weak spot is worth fencing in, which leaves the rest with a low ceiling. */
#include "bench/scoring/survey/parts.h"

#include <math.h>
#include <string.h>

/* What the best of a million cuts gains when shots are lost at random. */
constexpr double GAIN_BY_CHANCE = 12;

typedef struct tally {
    double answered, lost, total_error;
} tally;

typedef struct leaf {
    part part;
    size_t first, end; /* its span in each trait's order */
    double gain;
    cut best;
} leaf;

typedef struct tree {
    const survey *survey;
    const double *worst;
    double least_gain;
    uint32_t *order[TRAIT_COUNT], *spare;
    tally *above; /* of the shots from each place to the end of the leaf */
} tree;

static tally tally_with(tally self, double error) {
    return isinf(error)
               ? (tally){self.answered, self.lost + 1, self.total_error}
               : (tally){self.answered + 1, self.lost, self.total_error + error + ERROR_FLOOR};
}

static double error_cost(tally self) {
    return self.answered ? self.answered * log(self.total_error / self.answered) : 0;
}

static double loss_cost(tally self) {
    double all = self.answered + self.lost;
    return self.answered && self.lost
               ? self.lost * log(all / self.lost) + self.answered * log(all / self.answered)
               : 0;
}

static void try_trait(const tree *self, leaf *split, trait_id id) {
    const uint32_t *order = self->order[id];
    const double *value = self->survey->trait[id];
    tally whole = {}, below = {};
    for (size_t i = split->end; i-- > split->first;)
        self->above[i] = whole = tally_with(whole, self->worst[order[i]]);
    double errors_now = error_cost(whole), losses_now = loss_cost(whole), gain = split->gain;
    size_t best = 0;
    for (size_t i = split->first + 1; i < split->end; i++) {
        below = tally_with(below, self->worst[order[i - 1]]);
        if (value[order[i - 1]] == value[order[i]])
            continue;
        double by_errors = errors_now - error_cost(below) - error_cost(self->above[i]);
        double by_losses = losses_now - loss_cost(below) - loss_cost(self->above[i]);
        double here =
            by_errors + (by_losses > GAIN_BY_CHANCE ? by_losses : 0) * self->least_gain / 4;
        if (here > gain * (id < TRAIT_LIFT || best ? 1 : 1.01)) {
            gain = here;
            best = i;
        }
    }
    if (best) {
        split->gain = gain;
        split->best = (cut){id, true, roundest_between(value[order[best - 1]], value[order[best]])};
    }
}

static void find_cut(const tree *self, leaf *split) {
    split->gain = self->least_gain;
    for (trait_id id = 0; split->part.cut_count < MOST_CUTS && id < TRAIT_COUNT; id++)
        if (self->order[id])
            try_trait(self, split, id);
}

/* A later cut on the same side of a trait is always the tighter. */
static void narrow(part *self, cut added) {
    size_t place = 0;
    while (place < self->cut_count &&
           (self->cuts[place].trait != added.trait || self->cuts[place].is_above != added.is_above))
        place++;
    self->cuts[place] = added;
    self->cut_count = MAX(self->cut_count, place + 1);
}

/* Keeps the lower side in `low`, and returns the upper. */
static leaf divide(tree *self, leaf *low) {
    leaf high = *low;
    cut at = low->best;
    for (trait_id id = 0; id < TRAIT_COUNT; id++) {
        uint32_t *order = self->order[id];
        size_t kept = low->first, moved = 0;
        for (size_t i = low->first; order && i < high.end; i++)
            *(survey_meets(self->survey, order[i], at) ? &self->spare[moved++] : &order[kept++]) =
                order[i];
        if (order) {
            memcpy(order + kept, self->spare, moved * sizeof *order);
            low->end = high.first = kept;
        }
    }
    narrow(&high.part, at);
    narrow(&low->part, (cut){at.trait, false, at.at});
    find_cut(self, low);
    find_cut(self, &high);
    return high;
}

static void grow(tree *self, GArray *leaves, size_t most) {
    while (leaves->len < most) {
        leaf *all = (void *)leaves->data;
        guint best = 0;
        for (guint i = 1; i < leaves->len; i++)
            best = all[i].gain > all[best].gain ? i : best;
        if (all[best].gain <= self->least_gain)
            return;
        leaf high = divide(self, &all[best]);
        g_array_insert_val(leaves, best + 1, high);
    }
}

chart chart_new(void) {
    return (chart){g_array_new(false, false, sizeof(part)),
                   g_array_new(false, false, sizeof(uint32_t)), 0};
}

void chart_clear(chart *self) {
    g_clear_pointer(&self->parts, g_array_unref);
    g_clear_pointer(&self->listed, g_array_unref);
}

static int compare_indices(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

chart chart_draw(survey *from, size_t solver, size_t most) {
    tree self = {from, from->errors[solver].worst, fmax((double)from->count / 1000, 20),
                 .spare = g_new(uint32_t, from->count), .above = g_new(tally, from->count)};
    for (trait_id id = 0; id < TRAIT_COUNT; id++)
        if (from->trait[id])
            self.order[id] = g_memdup2(survey_order(from, id), from->count * sizeof(uint32_t));
    g_autoptr(GArray) leaves = g_array_new(false, false, sizeof(leaf));
    leaf whole = {.end = from->count};
    find_cut(&self, &whole);
    g_array_append_val(leaves, whole);
    grow(&self, leaves, most);

    chart made = chart_new();
    made.flukes = from->errors[solver].flukes;
    for (guint i = 0; i < leaves->len; i++) {
        const leaf *each = &g_array_index(leaves, leaf, i);
        chart_add(&made, each->part, from, solver, self.order[TRAIT_FLIGHTS] + each->first,
                  each->end - each->first);
    }
    g_array_sort(made.listed, compare_indices);
    for (trait_id id = 0; id < TRAIT_COUNT; id++)
        g_free(self.order[id]);
    g_free(self.spare);
    g_free(self.above);
    return made;
}

const part *chart_find(const chart *self, const survey *in, size_t index) {
    bool is_listed =
        g_array_binary_search(self->listed, &(uint32_t){(uint32_t)index}, compare_indices, nullptr);
    for (guint i = 0; i < self->parts->len; i++) {
        const part *each = &g_array_index(self->parts, part, i);
        if (each->takes == (is_listed ? UNLISTED_SHOTS : LISTED_SHOTS))
            continue;
        size_t met = 0;
        while (met < each->cut_count && survey_meets(in, index, each->cuts[met]))
            met++;
        if (met == each->cut_count)
            return each;
    }
    return nullptr;
}
