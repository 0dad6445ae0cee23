/* How the program stops on bad usage, bad input or a missing tool. */
#ifndef REPORTS_FAIL_H
#define REPORTS_FAIL_H

#include <err.h>
#include <stdio.h>

constexpr int EXIT_CHECK_FAILED = 1;
constexpr int EXIT_USAGE = 2;

/* Prints "dragbench: " and the message, which names the cause and the remedy, and exits. Any thread
 * may: the lock is never given back, so no other can exit too, or write to the last flush. */
#define stop(...) (flockfile(stdout), errx(EXIT_USAGE, __VA_ARGS__))

#endif
