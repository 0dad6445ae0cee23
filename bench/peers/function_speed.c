/* function-speed FOLDER ISA [PATTERN...]: each public call beside its yardstick, in one run. */
#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/peers/calls.h"

typedef enum comparison { TIME_OF, FASTER_THAN, EITHER_SLOWER } comparison;

typedef enum timed_in {
    EACH_PRECISION,
    BESIDE_F64, /* the yardstick of both precisions is the one in f64 */
    F64_ONLY,
    WITHOUT_FMA, /* each precision, in a process whose libm cannot see the instruction */
} timed_in;

typedef struct row {
    const char *call;
    timed_in timed;
    comparison is;
    const char *yardstick;
    double goal[DRAG_PRECISION_COUNT]; /* f32 and f64; 0 where there is none */
} row;

static const row rows[] = {
    {"speed", EACH_PRECISION, FASTER_THAN, "boost", {3, 3}},
    {"range", EACH_PRECISION, FASTER_THAN, "boost_range", {}},
    {"speed_batch", EACH_PRECISION, FASTER_THAN, "sleef", {4, 5}},
    {"range_batch", EACH_PRECISION, FASTER_THAN, "sleef_range", {}},
    {"speed_by_chord", EACH_PRECISION, TIME_OF, "speed", {2, 2}},
    {"range_by_chord", EACH_PRECISION, TIME_OF, "range", {2, 2}},
    {"range_by_step", EACH_PRECISION, TIME_OF, "range", {2, 2}},
    {"range_on_slope", EACH_PRECISION, TIME_OF, "range", {}},
    {"range_in_godot4", EACH_PRECISION, TIME_OF, "range", {}},
    {"range_in_bullet", EACH_PRECISION, TIME_OF, "range", {}},
    {"speed_batch_by_chord", EACH_PRECISION, TIME_OF, "speed_batch", {3}},
    {"range_batch_by_chord", EACH_PRECISION, TIME_OF, "range_batch", {3}},
    {"range_batch_by_step", EACH_PRECISION, TIME_OF, "range_batch", {3}},
    {"range_batch_on_slope", EACH_PRECISION, TIME_OF, "range_batch", {}},
    {"speed_batch_other_compiler", EACH_PRECISION, EITHER_SLOWER, "speed_batch", {1.15, 1.15}},
    {"range_batch_other_compiler", EACH_PRECISION, EITHER_SLOWER, "range_batch", {1.15, 1.15}},
    {"angle", BESIDE_F64, TIME_OF, "vacuum", {2.5, 2.5}},
    {"angle_batch", BESIDE_F64, FASTER_THAN, "vacuum", {7, 2.5}},
    {"intercept", BESIDE_F64, TIME_OF, "vacuum", {4, 4}},
    {"intercept_batch", BESIDE_F64, FASTER_THAN, "vacuum", {2.4, 1}},
    {"intercept_from_barrel", EACH_PRECISION, TIME_OF, "intercept", {}},
    {"intercept_accelerating", EACH_PRECISION, TIME_OF, "intercept", {}},
    {"intercept_falling", EACH_PRECISION, TIME_OF, "intercept", {}},
    {"greatest_range", BESIDE_F64, TIME_OF, "vacuum", {}},
    {"least_speed", BESIDE_F64, TIME_OF, "vacuum", {}},
    {"velocity", BESIDE_F64, TIME_OF, "vacuum", {}},
    {"throw_by_time", BESIDE_F64, TIME_OF, "vacuum", {}},
    {"throw_by_apex", BESIDE_F64, TIME_OF, "vacuum", {}},
    {"throw_by_angle", BESIDE_F64, TIME_OF, "vacuum", {}},
    {"throw_at_falling", EACH_PRECISION, TIME_OF, "throw_by_time", {}},
    {"position", BESIDE_F64, TIME_OF, "vacuum", {}},
    {"position_at_step", EACH_PRECISION, TIME_OF, "position", {2, 2}},
    {"path", EACH_PRECISION, TIME_OF, "position", {}},
    {"apex", EACH_PRECISION, TIME_OF, "position", {}},
    {"rest", EACH_PRECISION, TIME_OF, "position", {}},
    {"body_at_time", EACH_PRECISION, TIME_OF, "position", {}},
    {"body_at_step", EACH_PRECISION, TIME_OF, "position", {}},
    {"body_at_distance", EACH_PRECISION, TIME_OF, "position", {}},
    {"body_at_apex", EACH_PRECISION, TIME_OF, "position", {}},
    {"body_at_rest", EACH_PRECISION, TIME_OF, "position", {}},
    {"terminal_speed", EACH_PRECISION, TIME_OF, "position", {}},
    {"radians", EACH_PRECISION, TIME_OF, "position", {}},
    {"prepare", F64_ONLY, TIME_OF, "boost", {0, 2}},
    {"prepare_box2d3", F64_ONLY, TIME_OF, "prepare", {}},
    {"prepare_bullet", F64_ONLY, TIME_OF, "prepare", {}},
    {"fit", F64_ONLY, TIME_OF, "position", {}},
    {"speed_without_fma", WITHOUT_FMA, TIME_OF, "plain_boost", {3, 6}},
    {"range_without_fma", WITHOUT_FMA, TIME_OF, "plain_boost_range", {}},
};

static const char HIDE_FMA[] = "glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2";
static constexpr int REPETITIONS = 15;
static constexpr double REPETITION_SECONDS = 0.001;

static const timed_call *calls;
static timed_job jobs[4 * G_N_ELEMENTS(rows)];
static size_t job_count;

/* Adds the job the first time that it is asked for. */
static const timed_job *job_for(const char *name, drag_precision precision) {
    const timed_call *call = calls;
    while (strcmp(call->name, name) != 0)
        call++;
    for (size_t i = 0; i < job_count; i++)
        if (jobs[i].run == call->run[precision])
            return &jobs[i];
    jobs[job_count] = (timed_job){.name = name, .run = call->run[precision], .items = CALL_SHOTS};
    return &jobs[job_count++];
}

static const timed_job *yardstick_for(const row *shown, drag_precision precision) {
    return job_for(shown->yardstick, shown->timed == BESIDE_F64 ? DRAG_F64 : precision);
}

static bool is_wanted(const row *shown, char **patterns) {
    bool wanted = !*patterns;
    for (; *patterns; patterns++)
        wanted |= g_pattern_match_simple(*patterns, shown->call);
    return wanted;
}

/* The quickest repetition is the one that was disturbed least. */
static void print_row(const row *shown, drag_precision precision) {
    static const char *const words[] = {"the time of", "faster than", "apart from"};
    double ours = job_for(shown->call, precision)->result.least_ns;
    double theirs = yardstick_for(shown, precision)->result.least_ns;
    double ratio = shown->is == TIME_OF       ? ours / theirs
                   : shown->is == FASTER_THAN ? theirs / ours
                                              : fmax(ours / theirs, theirs / ours);
    double goal = shown->goal[precision];
    printf("%-27s f%d %8.2f %6.2fx %-11s %-17s %7.2f", shown->call, 32 << precision, ours, ratio,
           words[shown->is], shown->yardstick, theirs);
    if (goal > 0)
        printf(" %5gx %s", goal,
               (shown->is == FASTER_THAN ? ratio >= goal : ratio <= goal) ? "met" : "MISSED");
    putchar('\n');
}

static void for_each_row(char **patterns, bool without_fma,
                         void (*visit)(const row *, drag_precision)) {
    for (const row *shown = rows; shown < rows + G_N_ELEMENTS(rows); shown++)
        if (is_wanted(shown, patterns) && (shown->timed == WITHOUT_FMA) == without_fma) {
            visit(shown, DRAG_F64);
            if (shown->timed != F64_ONLY)
                visit(shown, DRAG_F32);
        }
}

static void add_jobs(const row *shown, drag_precision precision) {
    job_for(shown->call, precision);
    yardstick_for(shown, precision);
}

int main(int count, char **words) {
    drag_isa isa = DRAG_ISA_BEST;
    while (count > 2 && isa < DRAG_ISA_COUNT && strcmp(words[2], drag_isa_name(isa)) != 0)
        isa++;
    if (count < 3 || !drag_isa_available(isa)) {
        fputs("usage: function-speed FOLDER ISA [PATTERN...], with an ISA that this machine has\n",
              stderr);
        return 2;
    }
    char **patterns = words + 3;
    bool is_hidden = g_strcmp0(getenv("GLIBC_TUNABLES"), HIDE_FMA) == 0;
    calls = calls_prepare(words[1], isa);
    for_each_row(patterns, is_hidden, add_jobs);
    size_t timed_here = job_count;
    for_each_row(patterns, true, add_jobs);
    if (job_count == 0) {
        fputs("function-speed: no row has such a name\n", stderr);
        return 2;
    }

    if (!is_hidden)
        printf("%-31s %8s %7s %-29s %7s %6s\n", "call", "ns", "ratio", "yardstick", "ns", "goal");
    if (timed_here > 0)
        stopwatch_run(jobs, timed_here, REPETITIONS, REPETITION_SECONDS);
    for_each_row(patterns, is_hidden, print_row);
    if (job_count == timed_here)
        return 0;
    /* glibc chooses its functions as a program starts. */
    fflush(stdout);
    setenv("GLIBC_TUNABLES", HIDE_FMA, 1);
    execv(words[0], words);
    perror("function-speed");
    return 2;
}
