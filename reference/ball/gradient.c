/* Method: forward mode, but on demand: a ball's derivatives are worked out from its operands' when
 *         they are first needed, and remembered. So the balls that a root finder threw away cost
 *         nothing. A ball with one varying operand shares that one's row, with another factor. */
#include "reference/ball/gradient.h"

#include <glib.h>

constexpr unsigned CONSTANT = 0; /* the entry of every ball that is no input and has no operands */

typedef double pair [[gnu::vector_size(2 * sizeof(double))]];

/* The derivatives are factor*2^exponent times a row. `gross` has the same exponent, and is 0 for a
 * constant. */
typedef struct entry {
    ball owner;
    size_t row;
    double factor, gross;
    long exponent;
} entry;

struct differentiator {
    size_t width; /* of a row, in pairs */
    unsigned count, room;
    entry *entries;
    pair *rows; /* entry i has room for a row at i*width */
};

static void grow(differentiator *self) {
    self->room = MAX(2 * self->room, 256);
    self->entries = g_renew(entry, self->entries, self->room);
    self->rows = g_renew(pair, self->rows, (size_t)self->room * GRADIENT_ROOM / 2);
}

differentiator *differentiator_new(void) {
    differentiator *self = g_new0(differentiator, 1);
    grow(self);
    return self;
}

void differentiator_free(differentiator *self) {
    g_free(self->entries);
    g_free(self->rows);
    g_free(self);
}

static inline unsigned remember(differentiator *self, ball owner) {
    if (self->count == self->room)
        grow(self);
    return ((struct ball *)owner)->memo = self->count++;
}

void differentiator_start(differentiator *self, const ball *inputs, int count) {
    self->width = (size_t)(count + 1) / 2;
    self->entries[CONSTANT] = (entry){};
    self->count = CONSTANT + 1;
    memset(self->rows, 0, (size_t)(count + 1) * self->width * sizeof(pair));
    for (int i = 0; i < count; i++) {
        bound value = ball_rough(inputs[i]);
        unsigned index = remember(self, inputs[i]);
        size_t row = index * self->width;
        self->entries[index] =
            (entry){inputs[i], row, value.share, fabs(value.share), value.exponent};
        self->rows[row + (size_t)i / 2][i % 2] = 1;
    }
}

static unsigned derive(differentiator *self, ball x);

/* A memo that is left over from other inputs names another ball's entry. */
static inline unsigned index_of(differentiator *self, ball x) {
    if (x->memo < self->count && self->entries[x->memo].owner == x)
        return x->memo;
    return x->from[0] ? derive(self, x) : CONSTANT;
}

static inline entry through(const entry *operand, bound slope) {
    return (entry){nullptr, operand->row, operand->factor * slope.share,
                   operand->gross * fabs(slope.share), operand->exponent + slope.exponent};
}

static unsigned derive(differentiator *self, ball x) {
    unsigned first = index_of(self, x->from[0]);
    unsigned second = x->from[1] ? index_of(self, x->from[1]) : CONSTANT;
    unsigned index = remember(self, x);
    entry a = through(&self->entries[first], x->slope[0]), *made = &self->entries[index];
    entry b = second == CONSTANT ? (entry){} : through(&self->entries[second], x->slope[1]);
    if (a.gross == 0 || b.gross == 0) {
        *made = a.gross == 0 ? b : a;
    } else {
        long exponent = MAX(a.exponent, b.exponent);
        double of_a = two_to_the(MAX(a.exponent - exponent, -900));
        double of_b = two_to_the(MAX(b.exponent - exponent, -900));
        size_t width = self->width;
        *made = (entry){nullptr, index * width, 1, a.gross * of_a + b.gross * of_b, exponent};
        pair *rows = self->rows, *sum = rows + index * width;
        for (size_t i = 0; i < width; i++)
            sum[i] = rows[a.row + i] * (a.factor * of_a) + rows[b.row + i] * (b.factor * of_b);
    }
    made->owner = x;
    return index;
}

void differentiate(differentiator *self, ball x, gradient *found) {
    unsigned index = index_of(self, x);
    const entry *known = &self->entries[index];
    found->scale = bound_value((bound){known->factor, known->exponent});
    found->gross = bound_value((bound){known->gross, known->exponent});
    memcpy(found->by, self->rows + known->row, self->width * sizeof(pair));
}
