/* Finds a few boxes, in inputs or other traits, that hold the bad shots and few others. A box is
 * judged by the likelihood of one rate of bad shots inside it and another outside. */
#include <math.h>

#include "bench/io/words.h"
#include "bench/scoring/why/why.h"
#include "reports/number.h"

constexpr size_t MOST_SIDES = 8;
constexpr int MOST_BOXES = 3;
constexpr double FEWEST_BAD = 5;

typedef struct headcount {
    double all, bad;
} headcount;

typedef struct box {
    size_t count;
    cut sides[MOST_SIDES];
    headcount inside;
    double cost;
} box;

typedef struct finder {
    survey *survey;
    const mark *marks;
    headcount total;
    trait_id traits; /* it uses those before this one */
    double price;    /* that a side must earn */
    bool *is_inside;
} finder;

static double surprise(headcount self) {
    double good = self.all - self.bad;
    return good && self.bad ? self.bad * log(self.all / self.bad) + good * log(self.all / good) : 0;
}

static double cost_of(const finder *self, headcount inside) {
    headcount outside = {self->total.all - inside.all, self->total.bad - inside.bad};
    bool is_denser = inside.bad * outside.all >= outside.bad * inside.all;
    return is_denser ? surprise(inside) + surprise(outside) : (double)INFINITY;
}

static bool holds(const box *self, const survey *in, size_t index) {
    for (size_t side = 0; side < self->count; side++)
        if (!survey_meets(in, index, self->sides[side]))
            return false;
    return true;
}

static void measure(finder *self, box *measured) {
    measured->inside = (headcount){};
    for (size_t i = 0; i < self->survey->count; i++) {
        self->is_inside[i] = self->marks[i] != MARK_UNKNOWN && holds(measured, self->survey, i);
        measured->inside.all += self->is_inside[i];
        measured->inside.bad += self->is_inside[i] && self->marks[i] == MARK_BAD;
    }
    measured->cost = cost_of(self, measured->inside) + self->price * (double)measured->count;
}

/* The best side lies between a good shot and a bad one. */
static void try_trait(const finder *self, const box *open, trait_id id, box *best) {
    const uint32_t *order = survey_order(self->survey, id);
    const double *value = self->survey->trait[id];
    double price = self->price * ((double)open->count + (id < TRAIT_LIFT ? 1 : 1.25));
    headcount below = {};
    size_t last = 0;
    bool has_changed = false;
    for (const uint32_t *next = order; next < order + self->survey->count; next++) {
        if (!self->is_inside[*next])
            continue;
        has_changed |= self->marks[*next] != self->marks[last];
        /* Shots that lack the trait are set apart by their number of flights instead. */
        bool is_step = below.all > 0 && value[*next] > value[last] && isfinite(value[last]);
        for (int is_above = 0; is_step && has_changed && is_above < 2; is_above++) {
            headcount above = {open->inside.all - below.all, open->inside.bad - below.bad};
            double cost = cost_of(self, is_above ? above : below) + price;
            if (cost >= best->cost)
                continue;
            *best = *open;
            best->sides[best->count++] =
                (cut){id, is_above, id == TRAIT_FLIGHTS ? value[last] + 1 : value[*next]};
            best->inside = is_above ? above : below;
            best->cost = cost;
        }
        has_changed &=
            !is_step || next + 1 == order + self->survey->count || value[next[1]] == value[*next];
        below.all++;
        below.bad += self->marks[*next] == MARK_BAD;
        last = *next;
    }
}

/* The box as it is or with one side more, whichever is better. */
static box extended(finder *self, box open) {
    measure(self, &open);
    box best = open;
    for (trait_id id = 0; open.count < MOST_SIDES && id < self->traits; id++)
        if (self->survey->trait[id])
            try_trait(self, &open, id, &best);
    return best;
}

static box without_side(box self, size_t side) {
    self.count--;
    memmove(&self.sides[side], &self.sides[side + 1], (self.count - side) * sizeof(cut));
    return self;
}

/* Moves a side to the roundest value that leaves the same shots inside, or about the same where the
 * border is blurred anyway. */
static void round_side(finder *self, box *found, size_t side) {
    box open = without_side(*found, side);
    measure(self, &open);
    cut *moved = &found->sides[side];
    double below = -(double)INFINITY;
    for (size_t i = 0; i < self->survey->count; i++)
        if (self->is_inside[i] && self->survey->trait[moved->trait][i] < moved->at)
            below = fmax(below, self->survey->trait[moved->trait][i]);
    double between = roundest_between(below, moved->at);
    if (strlen(number_exact(between).text) < strlen(number_exact(moved->at).text))
        moved->at = between;
    measure(self, found);
    for (int digits = 1; digits < 5; digits++) {
        box rounder = *found;
        rounder.sides[side].at = with_digits(moved->at, digits);
        measure(self, &rounder);
        if (rounder.cost <=
            found->cost + (found->cost - self->price * (double)found->count) / 100) {
            *found = rounder;
            return;
        }
    }
}

/* An early side was chosen with the others still open, so each is chosen again. */
static box find_box(finder *self) {
    box found = {};
    for (size_t count = SIZE_MAX; count != found.count;) {
        count = found.count;
        found = extended(self, found);
    }
    for (size_t turn = 2 * found.count; turn > 0 && found.count > 0; turn--)
        found = extended(self, without_side(found, 0));
    found = extended(self, found);
    for (size_t side = 0; side < found.count; side++)
        round_side(self, &found, side);
    return found;
}

static const cut *opposite(const box *self, const cut *side) {
    for (const cut *other = self->sides; other < self->sides + self->count; other++)
        if (other->trait == side->trait && other->is_above != side->is_above)
            return other;
    return nullptr;
}

static const char *side_text(const survey *in, const box *self, const cut *side) {
    static const char *const flights[2][2] = {{"no flight exists", "an arc is missing"},
                                              {"a flight exists", "both arcs exist"}};
    const cut *upper = opposite(self, side);
    if (side->trait == TRAIT_FLIGHTS)
        return upper ? "only one arc exists" : flights[side->is_above][side->at > 1];
    const char *name = why_trait(in, side->trait);
    if (upper)
        return interned("%s is between %s and %s", name, why_number(side->at),
                        why_quantity(in, side->trait, upper->at));
    return interned("%s is %s %s", name, side->is_above ? "above" : "below",
                    why_quantity(in, side->trait, side->at));
}

static const char *box_text(const survey *in, const box *self) {
    g_autoptr(GString) text = g_string_new(nullptr);
    for (trait_id id = 0; id < TRAIT_COUNT; id++)
        for (const cut *side = self->sides; side < self->sides + self->count; side++)
            if (side->trait == id && (side->is_above || !opposite(self, side)))
                g_string_append_printf(text, "%s%s", text->len ? " and " : "",
                                       side_text(in, self, side));
    return g_intern_string(text->str);
}

static const char *percent(double part, double whole) {
    double share = 100 * part / whole;
    return interned("%s%%", number_rounded(share > 99 && part < whole ? 99 : share, 2).text);
}

/* False if the box is too loose to be told. */
static bool describe(const finder *among, const box *place, const char *verb, bool is_first,
                     GPtrArray *sentences) {
    headcount inside = place->inside;
    const char *it = is_first ? "It" : "Elsewhere it";
    const char *where = box_text(among->survey, place), *share = percent(inside.bad, inside.all);
    bool is_pure = inside.bad >= 0.9 * inside.all,
         has_most = is_first && inside.bad >= 0.9 * among->total.bad;
    const char *sentence = nullptr;
    if (place->count == 0 && is_first)
        sentence = is_pure ? interned("It %s all over the region.", verb)
                           : interned("It %s on %s of the shots, in no one place.", verb, share);
    else if (place->count > 0 && is_pure)
        sentence = interned("%s %s wherever %s.", it, verb, where);
    else if (place->count > 0 && (has_most || inside.bad >= inside.all / 2))
        sentence = interned("%s %s on %s of the shots where %s%s.", it, verb, share, where,
                            has_most ? ", and seldom elsewhere" : "");
    if (sentence)
        g_ptr_array_add(sentences, (char *)sentence);
    return sentence && place->count > 0;
}

/* A later box on the same side of the same trait only widens the first. */
static bool only_widens(const box *later, const box *first) {
    return later->count == 1 && first->count == 1 &&
           later->sides[0].trait == first->sides[0].trait &&
           later->sides[0].is_above == first->sides[0].is_above;
}

/* It spends the marks. */
static void describe_boxes(survey *in, mark *left, size_t flights, const char *verb,
                           GPtrArray *sentences) {
    const size_t count = in->count;
    box first = {};
    bool *is_inside = g_new(bool, in->count);
    finder self = {in, left, .is_inside = is_inside};
    double fewest = FEWEST_BAD;
    for (int boxes = 0; boxes < MOST_BOXES; boxes++) {
        box whole = {};
        measure(&self, &whole);
        self.total = whole.inside;
        if (self.total.bad < fewest)
            break;
        fewest = fmax(fewest, self.total.bad / 10);
        self.price = fmax(log((double)in->count), surprise(self.total) / 40);
        self.traits = TRAIT_LIFT;
        box plain = find_box(&self);
        self.traits = TRAIT_COUNT;
        box derived = find_box(&self);
        const box *best = derived.cost + self.price / 2 < plain.cost ? &derived : &plain;
        if (self.total.bad >= 0.97 * self.total.all && boxes == 0 &&
            2 * self.total.all > (double)flights)
            best = &whole;
        if (!only_widens(best, &first) && !describe(&self, best, verb, boxes == 0, sentences))
            break;
        first = boxes == 0 ? *best : first;
        for (size_t i = 0; i < count; i++)
            left[i] = holds(best, in, i) ? MARK_UNKNOWN : left[i];
    }
    g_free(is_inside);
}

/* Failures and errors seldom have one cause, so each kind gets its own boxes. */
void why_describe_places(const evidence *seen, GPtrArray *sentences) {
    survey *in = seen->survey;
    mark *failures = g_new(mark, in->count);
    mark *others = g_new(mark, in->count);
    size_t flights = 0;
    bool fails_with_no_flight = false; /* else such shots say nothing of where it fails */
    for (size_t i = 0; i < in->count; i++)
        fails_with_no_flight |= seen->marks[i] == MARK_BAD && in->trait[TRAIT_FLIGHTS][i] == 0;
    for (size_t i = 0; i < in->count; i++) {
        const score *scored = &in->errors[seen->solver].scores[i];
        bool fails = isinf(error_or_failure(scored)), flies = scored->verdict != VERDICT_NO_FLIGHT;
        failures[i] = fails && seen->marks[i] == MARK_BAD         ? MARK_BAD
                      : fails || !(flies || fails_with_no_flight) ? MARK_UNKNOWN
                                                                  : MARK_GOOD;
        others[i] = fails || !flies ? MARK_UNKNOWN : seen->marks[i];
        flights += flies;
    }
    describe_boxes(in, failures, flights, "fails", sentences);
    describe_boxes(in, others, flights, seen->fault, sentences);
    g_free(failures);
    g_free(others);
}
