#include "bench/requests/option_table.h"

#include "bench/scoring/score.h"
#include "bench/scoring/timing/timing.h"

#define FIELD(name) offsetof(options, name), sizeof(((options *)0)->name)

/* The commands that take one shot, and those that take a region. */
enum {
    USE_SHOT = USE_SOLVE | USE_SIMULATE | USE_EXPLAIN,
    USE_REGION = USE_SWEEP | USE_TIME | USE_WORST | USE_CHECK | USE_CHOOSE | USE_STUDY,
    USE_SOLVERS = USE_SOLVE | USE_EXPLAIN | USE_REGION,
    USE_TABLE = (USE_SHOT | USE_REGION | USE_MERGE | USE_LIST) & ~USE_STUDY
};

const unsigned input_uses = USE_SHOT | USE_REGION;

static const char *problem_choice(int index) {
    return problems[index] ? problems[index]->name : nullptr;
}

static const char *precision_choice(int index) {
    return precision_names[index];
}

static const char *landing_choice(int index) {
    return drag_landing_name((drag_landing)index);
}

static const char *isa_choice(int index) {
    return drag_isa_name((drag_isa)index);
}

static const char *format_choice(int index) {
    return table_format_names[index];
}

static const char *metric_choice(int index) {
    return metric_names[index];
}

static void read_study_version(const option_spec *spec, void *field, const char *text,
                               origin where) {
    read_count(spec, field, text, where);
    if (*(uint64_t *)field > 1)
        stop_at(where, "this dragbench reads study files of version 1, not %s; use a newer release",
                text);
}

/* clang-format off */
const option_spec option_table[] = {
    {"problem", "A,B", USE_REGION, FIELD(problems), read_some_of,
     .help = "speed, range or angle; by default all that fit the other options",
     .choices = problem_choice},
    {"model", "NAME", USE_SHOT, FIELD(models), read_models,
     .help = "the engine (dragbench list models); continuous by default"},
    {"model", "A,B", USE_REGION, FIELD(models), read_models,
     .help = "the engines (dragbench list models); continuous by default"},
    {"precision", "f32|f64", USE_SHOT | USE_REGION, FIELD(precisions), read_some_of,
     .help = "the working type; f64 by default", .choices = precision_choice},
    {"landing", "curve|chord|step", USE_EXPLAIN, FIELD(landing), read_one_of,
     .help = "on the exact curve, as a raycast sees it, or as a trigger does (the default)",
     .choices = landing_choice},
    {"landing", "curve|chord|step", USE_SOLVERS & ~USE_EXPLAIN, FIELD(landing), read_one_of,
     .help = "on the exact curve (the default), as a raycast sees it, or as a trigger does",
     .choices = landing_choice},
    {"solver", "A,B@TOL", USE_SOLVERS, FIELD(solvers), read_words,
     .help = "solvers (dragbench list), with a tolerance if wanted; or reference"},
    {"plugin", "FILE.so", USE_SOLVERS | USE_REPORT | USE_LIST, FIELD(plugins), read_paths,
     .help = "your own solver as a shared library; may repeat"},
    {"command", "'PROGRAM'", USE_SOLVERS | USE_REPORT, FIELD(commands), read_texts,
     .help = "your own solver as a shell command that turns CSV into CSV; may repeat"},
    {"timeout", "SECONDS", USE_SOLVERS | USE_REPORT, FIELD(timeout), read_limit,
     .help = "for each start of a --command; 20 by default"},
    {"isa", "NAME", USE_SOLVERS, FIELD(isa), read_isa,
     .help = "portable, avx2, avx512 or neon; by default the best here", .choices = isa_choice},
    {"input", "FILE", USE_SOLVE | USE_SIMULATE | USE_SWEEP, FIELD(input), read_path,
     .help = "a CSV file with a shot on each row; - is standard input"},
    {"digits", "N", USE_SOLVE, FIELD(digits), read_count,
     .help = "significant digits from --solver reference", .least = 1,
     .most = REFERENCE_MAX_DIGITS},
    {"exact", nullptr, USE_SIMULATE, FIELD(exact), read_flag,
     .help = "step in 256 bits, from the inputs as --precision rounds them"},
    {"figure", "FILE", USE_EXPLAIN, FIELD(figure), read_path,
     .help = "draw the flight in this .svg, .pdf or .png file"},
    {"vary", "NAME=LO:HI[:log]", USE_REGION, FIELD(region), nullptr,
     .help = "draw an input from a span; may repeat"},
    {"study", "FILE", USE_REGION & ~USE_STUDY, FIELD(study), read_path,
     .help = "take named regions from the sections of a study file"},
    {"points", "N", USE_REGION, FIELD(points), read_count,
     .help = "how many shots to draw; 10000 in a sweep, 100000 in worst and check",
     .least = 1, .most = MAX_POINTS},
    {"seed", "S", USE_REGION | USE_REPORT, FIELD(seed), read_count,
     .help = "picks the shots; 1 by default", .most = UINT64_MAX},
    {"threads", "N", (USE_SOLVE | USE_REGION | USE_REPORT) & ~USE_STUDY, FIELD(threads), read_count,
     .help = "by default one for each core; results do not depend on it", .least = 1, .most = 1024},
    {"by", "NAME", USE_SWEEP | USE_STUDY, FIELD(by), read_input_id,
     .help = "a row for each bin along this varied input"},
    {"bins", "N", USE_SWEEP | USE_STUDY, FIELD(bins), read_count,
     .help = "how many bins; 10 by default", .least = 1, .most = 1000},
    {"per-point", nullptr, USE_SWEEP, FIELD(per_point), read_flag,
     .help = "a row for each point and solver"},
    {"fire-in", "MODEL", USE_SWEEP | USE_STUDY, FIELD(fire_in), read_model,
     .help = "take the miss from firing each answer in this model's f32 simulator"},
    {"shard", "I/N", USE_SWEEP, FIELD(shard), read_shard,
     .help = "do part I of N, counting from 1, and print a file for dragbench merge"},
    {"batch", "N", USE_TIME | USE_STUDY, FIELD(shots_per_call), read_count,
     .help = "shots in each call; 256 by default", .least = 1, .most = TIMING_MOST_SHOTS},
    {"repetitions", "N", USE_TIME | USE_STUDY, FIELD(repetitions), read_count,
     .help = "of each measurement; 11 by default", .least = 3, .most = 1000},
    {"exhaustive", nullptr, USE_WORST, FIELD(exhaustive), read_flag,
     .help = "try every float of the one input that varies, in f32"},
    {"max-ulp", "N", USE_CHECK | USE_CHOOSE, FIELD(limit[METRIC_ULP]), read_limit,
     .help = "the largest error allowed, in ulps"},
    {"max-scaled", "N", USE_CHECK | USE_CHOOSE, FIELD(limit[METRIC_SCALED]), read_limit,
     .help = "the same, divided by the condition number"},
    {"max-miss", "METRES", USE_CHECK | USE_CHOOSE, FIELD(limit[METRIC_MISS]), read_limit,
     .help = "the largest miss allowed"},
    {"baseline", "FILE", USE_CHECK, FIELD(baseline), read_path,
     .help = "fail if a solver is worse than this file records"},
    {"update", nullptr, USE_CHECK, FIELD(update), read_flag,
     .help = "write the baseline instead of comparing with it"},
    {"slack", "FACTOR", USE_CHECK, FIELD(slack), read_limit,
     .help = "how much a recorded error may grow; 1.5 by default"},
    {"junit", "FILE", USE_CHECK, FIELD(junit), read_path,
     .help = "also write the results as JUnit XML"},
    {"batch", nullptr, USE_CHOOSE, FIELD(with_batch), read_flag,
     .help = "you solve many shots at once, so stable-batch may compete"},
    {"out", "DIR", USE_REPORT, FIELD(out), read_path, .help = "the results folder to write"},
    {"redraw", "DIR", USE_REPORT, FIELD(redraw), read_path,
     .help = "draw this results folder again from its manifest, measuring nothing"},
    {"version", "N", USE_STUDY, FIELD(version), read_study_version, .least = 1, .most = UINT64_MAX},
    {"kind", "NAME", USE_STUDY, FIELD(kind), .read = read_text},
    {"title", "TEXT", USE_STUDY, FIELD(title), .read = read_text},
    {"about", "TEXT", USE_STUDY, FIELD(about), .read = read_text},
    {"metric", "NAME", USE_STUDY, FIELD(metric), read_one_of, .choices = metric_choice},
    {"show", "A,B", USE_STUDY, FIELD(show), .read = read_words},
    {"axes", "X,Y", USE_STUDY, FIELD(axes), .read = read_words},
    {"tolerances", "A,B", USE_STUDY, FIELD(tolerances), .read = read_words},
    {"without", "A,B", USE_STUDY, FIELD(without), .read = read_words},
    {"format", "NAME", USE_TABLE, FIELD(format), read_one_of,
     .help = "table (the default), csv, json, markdown or latex", .choices = format_choice},
    {0},
};
/* clang-format on */

_Static_assert(G_N_ELEMENTS(option_table) <= MAX_OPTIONS, "raise MAX_OPTIONS");

options options_default(void) {
    return (options){
        .models = {1, {DRAG_CONTINUOUS}},
        .precisions = {1, {DRAG_F64}},
        .points = 10000,
        .seed = 1,
        .timeout = 20,
        .slack = 1.5,
        .bins = 10,
        .fire_in = -1,
    };
}
