/* What all requests are made of. A request is a plain struct that says what one command is to do.
 * Its member `from` has a mention for each value that users can give. Strings are interned and
 * lists are held in place, so a request is copied freely and never freed. */
#ifndef BENCH_REQUESTS_REQUEST_H
#define BENCH_REQUESTS_REQUEST_H

#include <stdint.h>

#include "bench/io/origin.h"

/* Where the user gave a value. */
typedef struct mention {
    const char *key; /* the option's name; nullptr if the value is a default */
    origin where;
} mention;

static inline bool is_given(mention self) {
    return self.key != nullptr;
}

/* Stops if both were given. */
void refuse_together(mention first, mention second);

constexpr int MAX_LIST = 64;

typedef struct choice_list {
    size_t count;
    int at[MAX_LIST];
} choice_list;

typedef struct word_list {
    size_t count;
    const char *at[MAX_LIST];
    origin where[MAX_LIST];
} word_list;

/* The options of a command, and how they make its request. See option.h. */
typedef struct form form;

/* Reads a command's arguments, from its name to nullptr, into a request of the form's type, for
 * g_free. nullptr if they ask for --help. */
[[nodiscard]] void *request_read(const form *of, char **argv);

/* Its operands as --help shows them, or nullptr; and its options and inputs, on standard output. */
const char *form_operands(const form *self);
void form_print_help(const form *self);

#endif
