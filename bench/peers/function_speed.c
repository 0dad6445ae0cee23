/* function-speed FOLDER ISA [PATTERN...]: each public call beside its yardstick, in one run. */
#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bench/peers/calls.h"

typedef enum comparison { TIME_OF, FASTER_THAN, EITHER_SLOWER } comparison;

typedef struct row {
    const char *call;
    comparison is;
    const char *yardstick;
    double goal[DRAG_PRECISION_COUNT]; /* f32 and f64; 0 where there is none */
    bool against_f64;                  /* the yardstick of both precisions */
} row;

static const row rows[] = {
    {"speed", FASTER_THAN, "boost", {3, 3}, false},
    {"range", FASTER_THAN, "boost_range", {}, false},
    {"speed_batch", FASTER_THAN, "sleef", {4, 5}, false},
    {"range_batch", FASTER_THAN, "sleef_range", {}, false},
    {"speed_by_chord", TIME_OF, "speed", {2, 2}, false},
    {"range_by_chord", TIME_OF, "range", {2, 2}, false},
    {"range_by_step", TIME_OF, "range", {2, 2}, false},
    {"range_on_slope", TIME_OF, "range", {}, false},
    {"speed_batch_by_chord", TIME_OF, "speed_batch", {3}, false},
    {"range_batch_by_chord", TIME_OF, "range_batch", {3}, false},
    {"range_batch_by_step", TIME_OF, "range_batch", {3}, false},
    {"range_batch_on_slope", TIME_OF, "range_batch", {}, false},
    {"angle", TIME_OF, "vacuum", {2.5, 2.5}, true},
    {"intercept", TIME_OF, "vacuum", {4, 4}, true},
    {"greatest_range", TIME_OF, "vacuum", {}, true},
    {"least_speed", TIME_OF, "vacuum", {}, true},
    {"velocity", TIME_OF, "speed", {}, true},
    {"position", TIME_OF, "speed", {}, true},
    {"position_at_step", TIME_OF, "position", {2, 2}, false},
    {"path", TIME_OF, "position", {}, false},
    {"apex", TIME_OF, "position", {}, false},
    {"rest", TIME_OF, "position", {}, false},
    {"prepare", TIME_OF, "boost", {2, 2}, true},
    {"speed_without_fma", TIME_OF, "boost", {3, 6}, false},
    {"range_without_fma", TIME_OF, "boost_range", {}, false},
    {"speed_batch_other_compiler", EITHER_SLOWER, "speed_batch", {1.15, 1.15}, false},
    {"range_batch_other_compiler", EITHER_SLOWER, "range_batch", {1.15, 1.15}, false},
};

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
    return job_for(shown->yardstick, shown->against_f64 ? DRAG_F64 : precision);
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
    printf("%-27s f%d %8.2f %6.2fx %-11s %-12s %7.2f", shown->call, 32 << precision, ours, ratio,
           words[shown->is], shown->yardstick, theirs);
    if (goal > 0)
        printf(" %5gx %s", goal,
               (shown->is == FASTER_THAN ? ratio >= goal : ratio <= goal) ? "met" : "MISSED");
    putchar('\n');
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
    calls = calls_prepare(words[1], isa);
    for (const row *shown = rows; shown < rows + G_N_ELEMENTS(rows); shown++)
        for (drag_precision precision = 0;
             precision < DRAG_PRECISION_COUNT && is_wanted(shown, words + 3); precision++) {
            job_for(shown->call, precision);
            yardstick_for(shown, precision);
        }
    if (job_count == 0) {
        fputs("function-speed: no row has such a name\n", stderr);
        return 2;
    }
    stopwatch_run(jobs, job_count, REPETITIONS, REPETITION_SECONDS);

    printf("%-31s %8s %7s %-24s %7s %6s\n", "call", "ns", "ratio", "yardstick", "ns", "goal");
    for (const row *shown = rows; shown < rows + G_N_ELEMENTS(rows); shown++)
        if (is_wanted(shown, words + 3)) {
            print_row(shown, DRAG_F64);
            print_row(shown, DRAG_F32);
        }
    return 0;
}
