#include "bench/scoring/timing/stopwatch.h"

#include <algorithm>
#include <benchmark/benchmark.h>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

#include "reports/fail.h"

namespace {

using Samples = std::vector<double>;

struct Collector : benchmark::BenchmarkReporter {
    std::vector<Samples> seconds_per_call;

    bool ReportContext(const Context &) override { return true; }

    void ReportRuns(const std::vector<Run> &runs) override {
        for (const Run &run : runs)
            if (run.run_type == Run::RT_Iteration)
                seconds_per_call[static_cast<size_t>(run.family_index)].push_back(
                    run.real_accumulated_time / static_cast<double>(run.iterations));
    }
};

// Flags override the BENCHMARK_* environment variables, which would otherwise act in silence.
void set_flags() {
    static std::string flags[] = {"dragbench",
                                  "--benchmark_enable_random_interleaving=true",
                                  "--benchmark_filter=.",
                                  "--benchmark_list_tests=false",
                                  "--benchmark_out=",
                                  "--benchmark_perf_counters=",
                                  "--benchmark_format=console",
                                  "--benchmark_out_format=json"};
    static std::vector<char *> arguments;
    arguments.clear();
    for (std::string &flag : flags)
        arguments.push_back(flag.data());
    unsetenv("BENCHMARK_DRY_RUN"); // older releases would refuse its flag
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
}

double quantile(const Samples &sorted, double share) {
    double place = share * static_cast<double>(sorted.size() - 1);
    double below = sorted[static_cast<size_t>(place)];
    double above = sorted[static_cast<size_t>(std::ceil(place))];
    return below + (above - below) * (place - std::floor(place));
}

duration summarise(Samples seconds, double items) {
    std::sort(seconds.begin(), seconds.end());
    double to_ns = 1e9 / items, median = quantile(seconds, 0.5);
    return {median * to_ns, seconds.front() * to_ns, seconds.back() * to_ns,
            (quantile(seconds, 0.75) - quantile(seconds, 0.25)) / median};
}

double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

double measure_here(const timed_job *job, size_t calls) {
    double start = thread_seconds();
    for (size_t call = 0; call < calls; call++)
        job->run(job->context);
    return thread_seconds() - start;
}

void repeat(benchmark::State &state, const timed_job *job) {
    auto calls = static_cast<size_t>(state.max_iterations);
    while (state.KeepRunningBatch(state.max_iterations))
        state.SetIterationTime(job->measure ? job->measure(job->context, calls)
                                            : measure_here(job, calls));
}

} // namespace

void stopwatch_run(timed_job *jobs, size_t count, int repetitions, double seconds) {
    if (count == 0)
        return;
    set_flags();
    for (size_t i = 0; i < count; i++)
        benchmark::RegisterBenchmark(jobs[i].name, repeat, &jobs[i])
            ->UseManualTime()
            ->MinTime(seconds)
            ->Repetitions(repetitions)
            ->ReportAggregatesOnly(false)
            ->DisplayAggregatesOnly(false);

    Collector collector;
    collector.seconds_per_call.resize(count);
    benchmark::RunSpecifiedBenchmarks(&collector);
    benchmark::ClearRegisteredBenchmarks();

    for (size_t i = 0; i < count; i++) {
        const Samples &samples = collector.seconds_per_call[i];
        if (samples.size() != static_cast<size_t>(repetitions))
            stop("Google Benchmark timed %s %zu times instead of %d", jobs[i].name, samples.size(),
                 repetitions);
        jobs[i].result = summarise(samples, jobs[i].items);
    }
}
