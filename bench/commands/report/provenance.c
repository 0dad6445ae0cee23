#include "bench/commands/report/provenance.h"

#include <gnu/libc-version.h>
#include <inttypes.h>
#include <mpfr.h>
#include <string.h>
#include <sys/utsname.h>

#include "bench/io/words.h"
#include "reports/files.h"
#include "reports/number.h"

/* A line each, from scripts/make/report.mk. */
enum { COMMIT, COMPILER, FLAGS, BENCHMARK_VERSION };
static const unsigned char build_facts[] = {
#embed "embedded/build.txt" suffix(, 0)
};

static void add(table *to, const char *item, const char *value) {
    table_add_row(to, cell_text(item), cell_text(value));
}

/* The first group that `pattern` captures in `text`, which is freed. */
static const char *captured(const char *pattern, char *text) {
    g_auto(GStrv) parts = g_regex_split_simple(pattern, text ? text : "", 0, 0);
    g_free(text);
    return parts[0] && parts[1] ? g_intern_string(parts[1]) : "unknown";
}

static const char *processor(void) {
    char *described = nullptr;
    g_file_get_contents("/proc/cpuinfo", &described, nullptr, nullptr);
    return interned("%s, %u cores, %s", captured("model name\\s*: (.*)", described),
                    g_get_num_processors(), drag_isa_name(isa_in_use(DRAG_ISA_BEST)));
}

static const char *gnuplot_version(void) {
    char *printed = nullptr;
    g_spawn_command_line_sync("gnuplot --version", &printed, nullptr, nullptr, nullptr);
    return captured("gnuplot (.*)", printed);
}

static const char *seeds(const GArray *studies) {
    uint64_t usual = g_array_index(studies, study, 0).asked.trials.seed;
    const char *text = interned("%" PRIu64, usual);
    for (guint i = 1; i < studies->len; i++) {
        const study *each = &g_array_index(studies, study, i);
        if (each->asked.trials.seed != usual)
            text = interned("%s; %" PRIu64 " for %s", text, each->asked.trials.seed, each->name);
    }
    return text;
}

static const char *command_line(void) {
    size_t size;
    g_autofree char *words = file_read("/proc/self/cmdline", &size);
    const char *line = "dragbench";
    for (size_t at = strlen(words) + 1; at < size; at += strlen(words + at) + 1)
        line = interned("%s %s", line, shell_word(words + at));
    return line;
}

void provenance_add(table *to, const GArray *studies) {
    g_auto(GStrv) build = g_strsplit((const char *)build_facts, "\n", -1);
    struct utsname system;
    uname(&system);
    add(to, "dragbench", DRAG_VERSION);
    add(to, "commit", build[COMMIT]);
    add(to, "compiler", build[COMPILER]);
    add(to, "flags", build[FLAGS]);
    add(to, "CPU", processor());
    add(to, "system", interned("%s %s", system.sysname, system.machine));
    add(to, "libraries",
        interned("MPFR %s, GMP %s, glibc %s, Google Benchmark %s, gnuplot %s", mpfr_get_version(),
                 gmp_version, gnu_get_libc_version(), build[BENCHMARK_VERSION], gnuplot_version()));
    add(to, "seed", seeds(studies));
    add(to, "command", command_line());
}

static const char *trial_line(const trial *of) {
    const drag_settings *settings = &of->task.rule;
    drag_rule rule = drag_rule_of(settings);
    task bare = of->task;
    bare.rule = (drag_settings){.model = settings->model,
                                .damping_share = settings->damping_share,
                                .gravity_share = settings->gravity_share};
    const char *line = interned(
        "problem=%s model=%s precision=%s landing=%s damping=%s move=%s substeps=%d sleep=%s %s",
        of->task.problem->name, drag_model_name(settings->model),
        precision_names[of->task.precision], drag_landing_name(settings->landing),
        drag_damping_name(rule.damping), drag_move_name(rule.move), rule.substeps,
        rule.sleep_speed > 0 ? "yes" : "no", region_text(&of->sampler.region, &bare));
    if (of->fired.problem)
        line = interned("%s fire-in=%s origin=%s", line, drag_model_name(of->fired.rule.model),
                        number_exact(of->origin).text);
    if (of->points)
        line = interned("%s points=%" PRIu64 " seed=%" PRIu64, line, of->points, of->sampler.seed);
    for (size_t i = 0; i < of->solvers.count; i++) {
        const solver *who = &of->solvers.at[i];
        bool tuned = who->descriptor && who->descriptor->tolerance_unit;
        line = interned("%s%s%s%s%s", line,
                        i ? "," : " solver=", tuned ? who->descriptor->name : who->label,
                        tuned ? "@" : "",
                        tuned ? number_exact(solver_tolerance(who, of->task.precision)).text : "");
    }
    return line;
}

const char *provenance_of_inputs(const study_request *asked, const section *study,
                                 const GPtrArray *matches) {
    const char *lines = nullptr;
    for (guint i = 0; i < matches->len; i++)
        if (((const match *)matches->pdata[i])->study == study)
            lines =
                text_joined(lines, "\n", trial_line(&((const match *)matches->pdata[i])->trial));
    if (lines)
        return lines;
    const trial_request *given = &asked->trials;
    const problem *posed = problems[given->problems.count ? given->problems.at[0] : DRAG_RANGE];
    for (size_t i = 0; i < given->setup.models.count; i++) {
        trial each = {.task = setup_task(&given->setup, posed, setup_model(&given->setup, i),
                                         setup_precision(&given->setup, 0)),
                      .sampler.region = given->setup.region};
        if (given->problems.count) {
            each.sampler = (sampler){region_for(&given->setup.region, &each.task), given->seed, 0};
            each.points = given->points;
        }
        lines = text_joined(lines, "\n", trial_line(&each));
    }
    return lines;
}
