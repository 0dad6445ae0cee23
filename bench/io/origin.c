#include "bench/io/origin.h"

void stop_at(origin where, const char *format, ...) {
    char message[1024]; /* a runaway value is cut short */
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    /* It quotes the user's text, which must not steer a terminal. */
    for (char *c = message; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = '?';
    if (where.file && where.line)
        stop("%s, line %ld: %s", where.file, where.line, message);
    if (where.file)
        stop("%s: %s", where.file, message);
    stop("%s", message);
}
