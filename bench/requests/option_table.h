/* The table of options, and the readers that its lines name. */
#ifndef BENCH_REQUESTS_OPTION_TABLE_H
#define BENCH_REQUESTS_OPTION_TABLE_H

#include "bench/requests/options.h"

typedef struct option_spec option_spec;

/* Stores `text` in the option's field, or stops. */
typedef void option_reader(const option_spec *spec, void *field, const char *text, origin where);

/* The name of a choice, or nullptr past the last. */
typedef const char *choice_namer(int index);

struct option_spec {
    const char *name;
    const char *argument; /* as --help shows it; nullptr for a flag */
    unsigned uses;        /* of option_use */
    size_t offset, size;  /* of its field */
    option_reader *read;  /* nullptr for `vary`, which sets inputs */
    const char *help;
    choice_namer *choices; /* for read_one_of and read_some_of */
    uint64_t least, most;  /* for read_count */
};

/* Ends in a line with no name. Two lines may share a name if they share no use. */
extern const option_spec option_table[];

/* The commands that take the inputs as options. */
extern const unsigned input_uses;

/* Each with the type of its field. A list grows when its option is repeated. */
option_reader read_flag;     /* bool */
option_reader read_text;     /* const char * */
option_reader read_path;     /* const char *; in a study file, relative to that file */
option_reader read_count;    /* uint64_t */
option_reader read_limit;    /* double, not negative */
option_reader read_one_of;   /* int */
option_reader read_some_of;  /* choice_list, from a list with commas */
option_reader read_words;    /* word_list, likewise */
option_reader read_texts;    /* word_list, one whole text each time */
option_reader read_paths;    /* word_list, one path each time */
option_reader read_model;    /* int */
option_reader read_models;   /* choice_list */
option_reader read_isa;      /* int */
option_reader read_input_id; /* const char *: an input's own name */
option_reader read_shard;    /* shard */

/* The line of that name for any of `uses`, or nullptr. */
const option_spec *option_find(const char *key, unsigned uses);
bool option_is_list(const option_spec *spec);

/* Stops on a key that `use` does not take, and suggests the nearest that it does. */
_Noreturn void options_refuse_key(option_use use, const char *key, origin where);

#endif
