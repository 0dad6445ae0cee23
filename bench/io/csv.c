#include "bench/io/csv.h"

#include <csv.h>
#include <string.h>

#include "bench/io/lines.h"
#include "bench/io/notation.h"
#include "bench/io/words.h"

constexpr int MAX_LINES_ABOVE_HEADER = 1000;
constexpr int MAX_COLUMNS = 16384;
constexpr int ABSENT = -1;

/* A row passes its limit by one line at most before it is refused. */
constexpr int ROW_ROOM = 2 * (MAX_LINE_BYTES + 1);

typedef struct row {
    char **cells;       /* end to end in one buffer, and then where the next will start */
    size_t count, used; /* cells in all, and up to the last that is not empty */
    bool complete;
} row;

struct csv_reader {
    line_reader lines;
    struct csv_parser parser;
    const char *const *wanted;
    csv_namer *namer; /* may be nullptr */
    const void *context;
    int *position; /* of each wanted column in a row, or ABSENT */
    GPtrArray *headings;
    size_t named_width; /* up to the last heading that is not empty */
    origin header, where;
    row row;
    notation notation;
};

static void add_cell(void *text, size_t length, void *context) {
    row *self = context;
    if (self->count < MAX_COLUMNS) {
        char *copy = memcpy(self->cells[self->count], text, length + 1);
        self->cells[self->count + 1] = copy + length + 1;
    }
    self->count++;
    if (length > 0)
        self->used = self->count;
}

static void end_row(int, void *context) {
    ((row *)context)->complete = true;
}

static void begin_row(row *self) {
    self->count = self->used = 0;
    self->complete = false;
}

/* False if the line's quotes are out of place. */
static bool parse_line(csv_reader *self) {
    const line_reader *line = &self->lines;
    return csv_parse(&self->parser, line->text, line->length, add_cell, end_row, &self->row) ==
               line->length &&
           csv_parse(&self->parser, "\n", 1, add_cell, end_row, &self->row) == 1;
}

static void reset_parser(csv_reader *self, char separator) {
    csv_free(&self->parser);
    csv_init(&self->parser, CSV_STRICT | CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&self->parser, (unsigned char)separator);
    begin_row(&self->row);
}

/* NumPy puts "# " before a header, and text pasted from a web page has spaces of its own. */
static const char *heading_at(const row *self, size_t index) {
    static const char *const blanks[] = {"\u00a0", "\u200b", "\ufeff"};
    char *text = self->cells[index];
    for (size_t i = 0; i < G_N_ELEMENTS(blanks); i++)
        for (char *at; (at = strstr(text, blanks[i]));)
            memset(at, ' ', strlen(blanks[i]));
    return g_strstrip(text + strspn(text, "#"));
}

static int wanted_column(const csv_reader *self, const char *heading) {
    if (!strpbrk(heading, G_CSET_a_2_z G_CSET_A_2_Z)) /* spares a namer whole lines of numbers */
        return ABSENT;
    const char *name = self->namer ? self->namer(heading, self->context) : heading;
    for (int i = 0; name && *name && self->wanted[i]; i++)
        if (same_name(name, self->wanted[i]))
            return i;
    return ABSENT;
}

/* Also true of "height (ft)" and "height_m", which must not be passed over in silence. */
static bool is_slip_for(const char *heading, const char *name) {
    g_autofree char *start = g_strndup(heading, strlen(name));
    const char *rest = heading + strlen(start);
    return edit_distance(heading, name) <= 1 || (same_name(start, name) && !g_ascii_islower(*rest));
}

static size_t count_names(csv_reader *self, char separator) {
    reset_parser(self, separator);
    if (!parse_line(self) || !self->row.complete)
        return 0;
    if (self->row.count > MAX_COLUMNS)
        stop_at(self->lines.where, "more columns than the limit of %d", MAX_COLUMNS);
    size_t named = 0;
    for (size_t i = 0; i < self->row.used; i++)
        named += wanted_column(self, heading_at(&self->row, i)) != ABSENT;
    return named;
}

/* Leaves the line in `row` if it is a header, split by the separator that names most columns. */
static bool try_as_header(csv_reader *self) {
    char best = ',';
    size_t most = 0;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        size_t named = count_names(self, *separator);
        if (named > most) {
            most = named;
            best = *separator;
        }
    }
    return count_names(self, best) > 0;
}

static void find_header(csv_reader *self) {
    while (self->lines.where.line <= MAX_LINES_ABOVE_HEADER && lines_next(&self->lines))
        if (try_as_header(self))
            return;
    const char *names = "";
    for (const char *const *name = self->wanted; *name; name++)
        names = text_joined(names, ", ", *name);
    if (self->lines.where.line == 0)
        stop("%s is empty; it needs a header with columns among %s", self->lines.where.file, names);
    stop_at((origin){self->lines.where.file, 1},
            "no header here or below; separated by commas, semicolons or tabs, "
            "it should name columns among %s",
            names);
}

static void read_header(csv_reader *self) {
    find_header(self);
    self->where = self->header = self->lines.where;
    self->named_width = self->row.used;
    self->notation.usual_mark = csv_get_delim(&self->parser) == ';' ? ',' : '.';
    for (size_t i = 0; i < self->row.count; i++) {
        const char *heading = heading_at(&self->row, i);
        g_ptr_array_add(self->headings, g_strdup(heading));
        int named = wanted_column(self, heading);
        if (named == ABSENT)
            continue;
        if (self->position[named] != ABSENT)
            stop_at(self->header, "the columns '%s' and '%s' both give %s; remove or rename one",
                    csv_heading_at(self, (size_t)self->position[named]), heading,
                    self->wanted[named]);
        self->position[named] = (int)i;
    }
}

static csv_reader *reader_new(line_reader lines, const char *const *wanted, csv_namer *namer,
                              const void *context) {
    csv_reader *self = g_new0(csv_reader, 1);
    self->lines = lines;
    self->wanted = wanted;
    self->namer = namer;
    self->context = context;
    guint count = g_strv_length((char **)wanted);
    self->position = g_new(int, count);
    for (guint i = 0; i < count; i++)
        self->position[i] = ABSENT;
    self->headings = g_ptr_array_new_with_free_func(g_free);
    self->row.cells = g_new(char *, MAX_COLUMNS + 1);
    self->row.cells[0] = g_malloc(ROW_ROOM);
    csv_init(&self->parser, 0);
    read_header(self);
    return self;
}

csv_reader *csv_open_named(const char *path, const char *const *wanted, csv_namer *namer,
                           const void *context) {
    return reader_new(lines_open(path), wanted, namer, context);
}

csv_reader *csv_from(FILE *stream, const char *name, const char *const *wanted) {
    return reader_new(lines_from(stream, name), wanted, nullptr, nullptr);
}

void csv_close(csv_reader *self) {
    lines_close(&self->lines);
    csv_free(&self->parser);
    g_free(self->position);
    g_ptr_array_unref(self->headings);
    g_free(self->row.cells[0]);
    g_free((void *)self->row.cells);
    g_free(self);
}

void csv_assume_no_thousands(csv_reader *self) {
    self->notation.is_ungrouped = true;
}

bool csv_has(const csv_reader *self, size_t column) {
    return self->position[column] != ABSENT;
}

const char *csv_heading_at(const csv_reader *self, size_t position) {
    return position < self->headings->len ? self->headings->pdata[position] : nullptr;
}

const char *csv_text_at(const csv_reader *self, size_t position) {
    return position < self->row.used ? self->row.cells[position] : "";
}

bool csv_is_wanted_at(const csv_reader *self, size_t position) {
    return wanted_column(self, csv_heading_at(self, position)) != ABSENT;
}

void csv_refuse_misspelling(const csv_reader *self, size_t column) {
    const char *name = self->wanted[column];
    for (guint i = 0; !csv_has(self, column) && i < self->headings->len; i++) {
        const char *heading = self->headings->pdata[i];
        if (wanted_column(self, heading) == ABSENT && is_slip_for(heading, name))
            stop_at(self->header,
                    "the column '%s' is unknown and '%s' is missing; rename it to '%s' if that "
                    "is what it holds, or else to something less alike",
                    heading, name, name);
    }
}

/* A row runs over several lines if a quoted cell does. */
static bool read_row(csv_reader *self) {
    begin_row(&self->row);
    size_t bytes = 0;
    while (!self->row.complete && bytes <= MAX_LINE_BYTES && lines_next(&self->lines)) {
        if (bytes == 0)
            self->where = self->lines.where;
        bytes += self->lines.length + 1;
        if (!parse_line(self))
            stop_at(self->where, "a stray quote; put the cell in quotes and double those inside");
    }
    if (bytes > 0 && !self->row.complete)
        stop_at(self->where, "a quote opens here and is not closed");
    if (bytes == 0)
        notation_settle(&self->notation);
    return self->row.complete;
}

bool csv_next(csv_reader *self) {
    do {
        if (!read_row(self))
            return false;
    } while (self->row.used == 0);
    /* Under no heading, a text is a note, but a number is one that has been pushed along. */
    double stray;
    if (self->row.used > self->headings->len ||
        (self->row.used > self->named_width &&
         parse_number(self->row.cells[self->named_width], &stray)))
        stop_at(self->where,
                "too many cells: %zu, where the header has %zu; quote any text that holds the "
                "separator, and use decimal commas only between semicolons",
                self->row.used, self->named_width);
    return true;
}

origin csv_where(const csv_reader *self) {
    return self->where;
}

const char *csv_text(const csv_reader *self, size_t column) {
    return csv_has(self, column) ? csv_text_at(self, (size_t)self->position[column]) : "";
}

bool csv_read_number(csv_reader *self, size_t column, double *value) {
    const char *text = csv_text(self, column);
    if (*text)
        *value = notation_read(&self->notation, self->wanted[column], text, self->where);
    return *text;
}
