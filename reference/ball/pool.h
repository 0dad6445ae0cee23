/* The inside of a pool, for ball.c alone. */
#ifndef REFERENCE_BALL_POOL_H
#define REFERENCE_BALL_POOL_H

#include <glib.h>

#include "reference/ball/ball.h"

constexpr size_t BLOCK_SIZE = 64;
constexpr size_t MAX_DECISIONS = 256;

struct ball_pool {
    mpfr_prec_t precision;
    GPtrArray *blocks; /* each holds BLOCK_SIZE balls and then their limbs */
    size_t used;
    bool undecided, allows_rule, used_rule;
    struct ball zero, one; /* what ball_of gives for them: the operations know their addresses */
    size_t decision_count;
    ball decisions[MAX_DECISIONS];
};

extern thread_local ball_pool *open_pool;

void pool_add_block(ball_pool *pool);

static inline struct ball *pool_take(void) {
    size_t index = open_pool->used++;
    if (index / BLOCK_SIZE == open_pool->blocks->len)
        pool_add_block(open_pool);
    return (struct ball *)open_pool->blocks->pdata[index / BLOCK_SIZE] + index % BLOCK_SIZE;
}

#endif
