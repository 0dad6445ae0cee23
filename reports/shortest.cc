#include "reports/shortest.h"

#include <charconv>

char *shortest_real(char text[SHORTEST_ROOM], double value, bool single, bool plain) {
    auto form = plain ? std::chars_format::fixed : std::chars_format::scientific;
    return single ? std::to_chars(text, text + SHORTEST_ROOM, static_cast<float>(value), form).ptr
                  : std::to_chars(text, text + SHORTEST_ROOM, value, form).ptr;
}

char *shortest_integer(char text[SHORTEST_ROOM], int64_t value) {
    return std::to_chars(text, text + SHORTEST_ROOM, value).ptr;
}
