/* A line on each solver, problem and model, in the section where it first appears. */
#ifndef BENCH_COMMANDS_REPORT_GLOSSARY_H
#define BENCH_COMMANDS_REPORT_GLOSSARY_H

#include "reports/section.h"

/* `sections` has one for each of `studies`. They follow the verdict, which explains its own words,
 * and the `comparison` unless that is nullptr. */
void glossary_add(const GPtrArray *sections, const GArray *studies, const GPtrArray *matches,
                  section *comparison);

#endif
