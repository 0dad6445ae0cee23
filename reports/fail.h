/* How the program stops on bad usage, bad input or a missing tool. */
#ifndef REPORTS_FAIL_H
#define REPORTS_FAIL_H

#include <err.h>

constexpr int EXIT_CHECK_FAILED = 1;
constexpr int EXIT_USAGE = 2;

/* Prints "dragbench: " and the message, which names the cause and the remedy, and exits. */
#define stop(...) errx(EXIT_USAGE, __VA_ARGS__)

#endif
