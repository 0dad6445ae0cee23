#ifndef BENCH_COMMANDS_REPORT_MEASURE_H
#define BENCH_COMMANDS_REPORT_MEASURE_H

#include "bench/requests/report.h"
#include "reports/results.h"

/* Runs the studies that the command line names, and puts their verdict first. */
results *measure_studies(const report_request *asked);

#endif
