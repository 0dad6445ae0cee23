#include "reference/problems/ladder.h"

#include <glib.h>

/* Just under whole limbs, where MPFR is quickest. The last is the cap. */
static const mpfr_prec_t precisions[LADDER_LEVELS] = {127,  255,   511,   2047,
                                                      8191, 32767, 65535, 131071};

/* One precision, and the last world that was prepared in it. */
typedef struct level {
    ball_pool *pool;
    size_t world_balls; /* 0 until there is a world */
    world prepared;
} level;

struct reference {
    level levels[LADDER_LEVELS];
};

reference *reference_new(void) {
    reference *self = g_new0(reference, 1);
    for (int i = 0; i < LADDER_LEVELS; i++)
        self->levels[i].pool = ball_pool_new(precisions[i]);
    return self;
}

void reference_free(reference *self) {
    for (int i = 0; i < LADDER_LEVELS; i++)
        ball_pool_free(self->levels[i].pool);
    g_free(self);
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
}

static bool same_world(const drag_settings *a, const drag_settings *b) {
    return a->model == b->model && a->landing == b->landing && a->gravity == b->gravity &&
           a->drag == b->drag && a->dt == b->dt && a->max_speed == b->max_speed;
}

const world *ladder_open(reference *self, int index, const drag_settings *settings) {
    level *at = &self->levels[index];
    bool known = at->world_balls && same_world(&at->prepared.exact.settings, settings);
    ball_pool_open(at->pool, known ? at->world_balls : 0);
    if (!known) {
        at->prepared.exact = curve_of(settings);
        at->prepared.rough = rough_curve_of(&at->prepared.exact);
        at->world_balls = ball_pool_used();
    }
    return &at->prepared;
}

int ladder_level_for_digits(int digits) {
    int index = 0;
    while (index < LADDER_LEVELS - 1 && precisions[index] < 5L * digits)
        index++;
    return index;
}
