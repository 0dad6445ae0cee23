/* What `simulate` writes. Both stream their rows. */
#ifndef BENCH_COMMANDS_FLIGHTS_LISTING_H
#define BENCH_COMMANDS_FLIGHTS_LISTING_H

#include "bench/requests/flights.h"

/* Every step of the options' one shot. Says on stderr why it ended, unless by landing. */
void list_flight(const simulate_request *asked, FILE *out);

/* For each row of --input, the state after that row's step. */
void list_states(const simulate_request *asked, FILE *out);

#endif
