/* The corpus is one solver whose method, faults and harmless changes are picked by the words in
 * $SOLVER. A word may carry a number, as in "error=1e-9". */
#ifndef TESTS_BENCH_CORPUS_WORDS_H
#define TESTS_BENCH_CORPUS_WORDS_H

#include <stdlib.h>
#include <string.h>

/* A build with another variable can run beside the first. */
#ifndef WORDS
#define WORDS "SOLVER"
#endif

/* What follows the word, or nullptr. */
static inline const char *after_word(const char *word) {
    const char *all = getenv(WORDS);
    size_t length = strlen(word);
    for (const char *at = all; at && (at = strstr(at, word)); at++)
        if ((at == all || at[-1] == ' ') && strchr(" =", at[length]))
            return at + length;
    return nullptr;
}

static inline double number_of(const char *word, double otherwise) {
    const char *rest = after_word(word);
    return rest && *rest == '=' ? strtod(rest + 1, nullptr) : otherwise;
}

static inline bool has_word(const char *word, int *known) {
    if (*known < 0)
        *known = after_word(word) != nullptr;
    return *known;
}

/* Looked up once. */
#define HAS(word)                                                                                  \
    ({                                                                                             \
        static thread_local int known = -1;                                                        \
        has_word(word, &known);                                                                    \
    })

typedef struct shot {
    double gravity, drag, height, angle, speed;
} shot;

typedef struct landing {
    double distance, time;
} landing;

/* `range` in `continuous`, by the method that the words pick. */
landing method_land(shot s);

/* The same with the faults that they pick. */
landing faulty_land(shot fired);

/* A number in [0, 1) that depends on every bit of the value. */
double scrambled(double value);

#endif
