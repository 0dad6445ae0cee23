/* A logged flight. */
#include "bench/commands/fit/flight_log.h"
#include "tests/fuzz/fuzzing.h"

void fuzz_file(char *path) {
    flight_log read = flight_log_read(path);
    flight_log_clear(&read);
}
