#include "bench/requests/sweep.h"

#include "bench/io/words.h"
#include "bench/requests/option.h"

constexpr int MAX_SHARDS = 100000;

shard shard_read(const char *text, origin where) {
    g_auto(GStrv) parts = g_strsplit(text, "/", 3);
    if (g_strv_length(parts) != 2)
        stop_at(where, "shard '%s' is not I/N; the second of eight is 2/8", text);
    uint64_t count = read_whole("the number of shards", parts[1], 1, MAX_SHARDS, where);
    return (shard){read_whole("the shard's number", parts[0], 1, count, where), count};
}

static void read_shard(const option_row *, void *field, const char *text, origin where) {
    *(shard *)field = shard_read(text, where);
}

#define REQUEST sweep_request
static const option_row sweep_rows[] = {
    {PART(trials, trial_options), .except = "without"},
    INPUT_OPTIONS(trials.setup),
    {"per-point", nullptr, FIELD(per_point), read_flag, .help = "a row for each point and solver"},
    {"shard", "I/N", FIELD(shard), read_shard,
     .help = "do part I of N, counting from 1, and print a file for dragbench merge"},
    FORMAT_OPTION,
    {},
};

static void finish_sweep(void *request, char **) {
    const sweep_request *self = request;
    const trial_request *trials = &self->trials;
    refuse_together(self->from.per_point, trials->from.by);
    refuse_together(self->from.per_point, self->from.shard);
    const mention of_regions[] = {trials->setup.from.vary, trials->from.study, trials->from.points,
                                  trials->from.seed,       trials->from.by,    self->from.shard};
    for (size_t i = 0; i < G_N_ELEMENTS(of_regions); i++)
        refuse_together(self->from.input, of_regions[i]);
    if (is_given(trials->from.origin) && trials->fire_in.count == 0 && !trials->study)
        stop("--origin applies to shots that an engine fires; add --fire-in, or drop it");
    if (!trials->study)
        trial_request_refuse_idle_bins(trials);
}

const form sweep_form = {sizeof(sweep_request), sweep_rows, .takes_threads = true,
                         .finish = finish_sweep};

#undef REQUEST
#define REQUEST merge_request
static const option_row merge_rows[] = {FORMAT_OPTION, {}};

static void finish_merge(void *request, char **operands) {
    if (!operands[0])
        stop("name the files that dragbench sweep --shard I/N printed, or - for standard input");
    ((merge_request *)request)->files = operands;
}

const form merge_form = {sizeof(merge_request), merge_rows, .operands = "SHARD...",
                         .finish = finish_merge};
