/* The fewest digits that read back as a binary number. printf needs up to three tries for them. */
#ifndef REPORTS_SHORTEST_H
#define REPORTS_SHORTEST_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

constexpr int SHORTEST_ROOM = 24;

/* Both return the end of what they wrote. `value` is taken as a float if `single`, and written as
 * 150 if `plain` and otherwise as 1.5e+02. */
char *shortest_real(char text[SHORTEST_ROOM], double value, bool single, bool plain);
char *shortest_integer(char text[SHORTEST_ROOM], int64_t value);

#ifdef __cplusplus
}
#endif

#endif
