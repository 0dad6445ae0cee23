/* Rows of options, which fill a request from a command line or a file. For this folder alone.
 *
 * To add an option: a member of the request, one in its `from`, and a row.
 * To add a command: a request, its rows and its form; worst.c is the smallest. */
#ifndef BENCH_REQUESTS_OPTION_H
#define BENCH_REQUESTS_OPTION_H

#include "bench/io/ini.h"
#include "bench/requests/setup.h"

typedef struct option_row option_row;
typedef struct option option;

/* Stores `text` in the row's field, or stops. */
typedef void option_reader(const option_row *row, void *field, const char *text, origin where);

/* The same for a row that has no one field, and keeps its own mentions. See option_set. */
typedef void option_setter(const option *self, const char *text, origin where, long heading_line);

/* The name of a choice, or nullptr past the last. */
typedef const char *choice_namer(int index);

/* A list of rows ends in an empty one. */
struct option_row {
    const char *name;
    const char *argument;      /* as --help shows it; nullptr for a flag */
    size_t offset, size, from; /* of its field and its mention: see FIELD */
    option_reader *read;
    const char *help;
    const char *usual;     /* the default, as a user would write it; otherwise it is zero */
    choice_namer *choices; /* for read_one_of and read_some_of */
    uint64_t least, most;  /* for read_count */
    option_setter *set;    /* in place of `read` */
    bool is_each_input;    /* it stands for an option for each input */

    /* Or else the row stands for those of a part of the request: see PART. */
    const option_row *part;
    const char *only, *except; /* names among them, with spaces between; "inputs" is the inputs */
};

/* These need REQUEST defined as the type that the rows fill. */
#define FIELD(member)                                                                              \
    offsetof(REQUEST, member), sizeof((REQUEST){}.member), offsetof(REQUEST, from.member)
#define PART(member, rows) .offset = offsetof(REQUEST, member), .part = rows
#define INPUT_OPTIONS(setup)                                                                       \
    {"input", "FILE", FIELD(input), read_path,                                                     \
     .help = "a CSV file with a shot on each row; - is standard input"},                           \
    {                                                                                              \
        PART(setup, column_options)                                                                \
    }
#define FORMAT_OPTION                                                                              \
    {"format",                                                                                     \
     "NAME",                                                                                       \
     FIELD(format),                                                                                \
     read_one_of,                                                                                  \
     .help = "table (the default), csv, json, markdown or latex",                                  \
     .choices = format_choice}

struct form {
    size_t size; /* of the request */
    const option_row *rows;
    bool takes_threads;
    const char *operands;            /* as --help shows them; nullptr if it takes none */
    input_set (*inputs_shown)(void); /* by --help; nullptr: all */
    const char *usual_points;        /* for --help, if they are not those of a sweep */
    /* Takes the operands, and stops on options that contradict each other. May be nullptr. */
    void (*finish)(void *request, char **operands);
};

/* The rows of the parts that requests share. */
extern const option_row setup_options[], column_options[], solver_options[], trial_options[],
    limit_options[], timing_options[], study_options[];

/* What the other commands leave out of trial_options. */
#define OF_SWEEPS "by bins fire-in without"

/* Each with the type of its field. A list grows when its option is repeated. */
option_reader read_flag;     /* bool */
option_reader read_text;     /* const char * */
option_reader read_path;     /* const char *: a file to read; in a file, relative to that file */
option_reader read_output;   /* const char *: a file to write */
option_reader read_count;    /* uint64_t */
option_reader read_limit;    /* double, not negative */
option_reader read_one_of;   /* int, or an enum */
option_reader read_some_of;  /* choice_list, from a list with commas */
option_reader read_words;    /* word_list, likewise */
option_reader read_texts;    /* word_list, one whole text each time */
option_reader read_paths;    /* word_list, one path each time */
option_reader read_model;    /* choice_list of one */
option_reader read_models;   /* choice_list */
option_reader read_input_id; /* const char *: an input's own name */

choice_namer format_choice;
int read_named_choice(const char *what, const char *text, choice_namer *choices, origin where);

/* A row with its place in one request. */
struct option {
    const option_row *row;
    const char *name;
    char *part;     /* what the row's offsets count from */
    input_id input; /* INPUT_COUNT unless the row is_each_input */
};

/* An array of option, for g_array_unref: those that the rows offer. */
[[nodiscard]] GArray *options_of(const option_row *rows, void *request);

/* Gives every row its usual value, offered or not. `request` starts as zeros. */
void options_fill_usual(const option_row *rows, void *request);

/* Stops on a key that is not among them, and suggests the nearest. */
const option *options_find(const GArray *options, const char *key, origin where);

mention *option_mention(const option *self);

/* The command line overrides a file, and a section of a file what stands above `heading_line`. */
void option_set(const option *self, const char *text, origin where, long heading_line);
void options_apply(const GArray *options, const ini_section *section);

void options_print_help(const GArray *options, const form *of);

/* Whether `earlier` yields to a value given at `where`, joins it, or overrides it. */
typedef enum precedence { EARLIER_YIELDS, SAME_LEVEL, EARLIER_WINS } precedence;
precedence precedence_of(mention earlier, origin where, long heading_line);
void refuse_repeat(mention earlier, origin where);

void setup_set_input(setup_request *self, input_id id, const char *text, origin where,
                     long heading_line);

#endif
