#include "reference/ball/pool.h"

thread_local ball_pool *open_pool;

ball_pool *ball_pool_new(mpfr_prec_t precision) {
    ball_pool *pool = g_new0(ball_pool, 1);
    pool->precision = precision;
    pool->blocks = g_ptr_array_new_with_free_func(g_free);
    pool->zero = pool->one = (struct ball){.share = 1, .radius = BALL_EXACT};
    mpfr_inits2(precision, pool->zero.mid, pool->one.mid, nullptr);
    mpfr_set_zero(pool->zero.mid, 1);
    mpfr_set_ui(pool->one.mid, 1, MPFR_RNDN);
    return pool;
}

void ball_pool_free(ball_pool *pool) {
    g_ptr_array_unref(pool->blocks);
    mpfr_clears(pool->zero.mid, pool->one.mid, nullptr);
    g_free(pool);
}

void ball_pool_open(ball_pool *pool, size_t kept) {
    open_pool = pool;
    pool->used = kept;
    pool->undecided = pool->allows_rule = pool->used_rule = false;
    pool->decision_count = 0;
}

size_t ball_pool_used(void) {
    return open_pool->used;
}

mpfr_prec_t ball_precision(void) {
    return open_pool->precision;
}

bool ball_undecided(void) {
    return open_pool->undecided;
}

void ball_give_up(void) {
    open_pool->undecided = true;
}

void ball_allow_rule(void) {
    open_pool->allows_rule = true;
}

bool ball_invoke_rule(void) {
    return open_pool->used_rule = open_pool->allows_rule;
}

bool ball_used_rule(void) {
    return open_pool->used_rule;
}

size_t ball_decisions(const ball **list) {
    *list = open_pool->decisions;
    return open_pool->decision_count;
}

void pool_add_block(ball_pool *pool) {
    size_t bytes = mpfr_custom_get_size(pool->precision);
    struct ball *block = g_malloc0(BLOCK_SIZE * (sizeof *block + bytes));
    char *limbs = (char *)(block + BLOCK_SIZE);
    for (size_t i = 0; i < BLOCK_SIZE; i++)
        mpfr_custom_init_set(block[i].mid, MPFR_ZERO_KIND, 0, pool->precision, limbs + i * bytes);
    g_ptr_array_add(pool->blocks, block);
}
