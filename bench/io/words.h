/* Reading the names and numbers that users type. `what` names the value in messages. */
#ifndef BENCH_IO_WORDS_H
#define BENCH_IO_WORDS_H

#include <stdint.h>

#include "bench/io/origin.h"

/* printf into an interned string, which lasts as long as the program. For names, not rows. */
const char *interned(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* `before` and then `added`, with `between` them if neither is empty or nullptr. Interned. */
const char *text_joined(const char *before, const char *between, const char *added);

/* `text` as one word for a shell, quoted only if it must be. The word is interned. */
const char *shell_word(const char *text);

/* Equal but for letter case, and for '-', '_' and ' ' standing for each other. */
bool same_name(const char *a, const char *b);

/* Whether it is among the words of `list`, which has spaces between them and may be nullptr. */
bool lists_word(const char *list, const char *word);

/* Insertions, deletions, changes and swaps of neighbours, with letters compared as above. */
int edit_distance(const char *a, const char *b);

/* These take lists that end in nullptr. The nearest name is nullptr if none is a likely slip. */
const char *nearest_name(const char *text, const char *const *names);
size_t read_choice(const char *what, const char *text, const char *const *names, origin where);

/* Its message, with `more` at the end. */
[[noreturn]] void refuse_choice(const char *what, const char *text, const char *const *names,
                                const char *more, origin where);

/* False unless all of `text` is one decimal or hexadecimal number, a fraction of two such as 1/60,
 * an infinity or a NaN. */
bool parse_number(const char *text, double *value);
[[noreturn]] void refuse_number(const char *what, const char *text, origin where);

/* Any number but NaN; and a whole number within limits, which may be written as 1e6. */
double read_number(const char *what, const char *text, origin where);
uint64_t read_whole(const char *what, const char *text, uint64_t least, uint64_t most,
                    origin where);

#endif
