/* The lines of C that call a solver, as they are being written. */
#ifndef BENCH_COMMANDS_CHOOSE_CODE_H
#define BENCH_COMMANDS_CHOOSE_CODE_H

#include "bench/scoring/trial.h"

typedef struct code {
    GString *text; /* in it, @ stands for float or double, and $ for the `f` of a float's names */
    const task *task;
    point shot;
} code;

#define say(self, ...) g_string_append_printf((self)->text, __VA_ARGS__)

/* The value of one of the shot's inputs, in its precision. The text is interned. */
const char *code_value(const code *self, input_id id);

/* Declares a variable for each input that the shot has, named as code_name names it. */
void code_declare_inputs(const code *self);
const char *code_name(const code *self, input_id id);

/* Writes the call of libdrag's own function for `stable`. False if the shot has none. */
bool code_call_stable(const code *self, bool as_batch);

#endif
