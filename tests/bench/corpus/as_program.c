/* The corpus as a program. */
#include <stdio.h>

#include "words.h"

int main(void) {
    char line[512];
    puts("distance,time");
    for (bool is_header = true; fgets(line, sizeof line, stdin); is_header = false) {
        double cells[6];
        char *next = line;
        for (int i = 0; i < 6; i++, next++)
            cells[i] = strtod(next, &next);
        if (is_header)
            continue;
        landing found = faulty_land((shot){cells[0], cells[1], cells[3], cells[4], cells[5]});
        printf("%a,%a\n", found.distance, found.time);
    }
}
