/* Correct rounding of a ball, proven unless its pool is undecided afterwards. `lean` settles a tie
 * as in ball_round. */
#ifndef REFERENCE_BALL_ROUNDING_H
#define REFERENCE_BALL_ROUNDING_H

#include "reference/ball/ball.h"
#include "reference/reference.h"

/* The ulp of a number of this size. */
double spacing_at(double size, drag_precision precision);

/* Sets the value, remainder and ulp of `result`. Returns false if it overflows. */
bool round_result(ball exact, int lean, drag_precision precision, reference_result *result);

/* Release the text with g_free. */
char *round_to_digits(ball exact, int lean, int digits);

#endif
