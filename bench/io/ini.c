#include "bench/io/ini.h"

#include <ini.h>
#include <string.h>

#include "bench/io/lines.h"

constexpr int MAX_INI_LINE_BYTES = 10000;
constexpr int MAX_SECTIONS = 1000;
constexpr int MAX_INI_LINES = 100000;

typedef struct ini_reading {
    line_reader lines;
    GArray *sections;
} ini_reading;

static void clear_section(void *section) {
    g_array_unref(((ini_section *)section)->entries);
}

static void begin_section(GArray *sections, const char *name, origin where) {
    ini_section added = {g_intern_string(name), where, nullptr};
    if (sections->len > MAX_SECTIONS)
        stop_at(where, "more sections than the limit of %d; split the file", MAX_SECTIONS);
    for (guint i = 0; i < sections->len; i++)
        if (g_array_index(sections, ini_section, i).name == added.name)
            stop_at(where, "the heading [%s] is empty or repeated; give it a name of its own",
                    name);
    added.entries = g_array_new(false, false, sizeof(ini_entry));
    g_array_append_val(sections, added);
}

/* inih gives no line numbers, hides empty sections and cuts long headings short, so those are
 * noted as lines pass. Indentation is dropped, since it would join a line to the one above. */
static char *next_line(char *buffer, int size, void *context) {
    ini_reading *self = context;
    if (!lines_next(&self->lines))
        return nullptr;
    if (self->lines.length > MAX_INI_LINE_BYTES || self->lines.where.line > MAX_INI_LINES)
        stop_at(self->lines.where, "past the limit of %d bytes a line or %d lines",
                MAX_INI_LINE_BYTES, MAX_INI_LINES);
    g_autoptr(GString) plain = g_string_new(self->lines.text);
    g_string_replace(plain, "\u00a0", " ", 0); /* as text pasted from a web page has */
    char *line = g_strchug(plain->str), *bracket = strchr(line, ']');
    g_strlcpy(buffer, line, (size_t)size);
    if (*line == '[' && bracket) {
        *bracket = '\0';
        if (!strchr(";#", *g_strchug(bracket + 1)))
            stop_at(self->lines.where, "'%s' follows a heading; move it to its own line",
                    bracket + 1);
        begin_section(self->sections, g_strstrip(line + 1), self->lines.where);
    }
    return buffer;
}

/* "Shot #3" is a title, so a # needs a space after it too. */
static bool starts_comment(const char *at) {
    return g_ascii_isspace(at[0]) &&
           (at[1] == ';' || (at[1] == '#' && (!at[2] || g_ascii_isspace(at[2]))));
}

/* Without its comment, and without the quotes that keep a ; or # from starting one. */
static const char *intern_value(const char *written) {
    const char *closing = *written == '"' ? strchr(written + 1, '"') : nullptr;
    const char *end = closing ? closing : written;
    while (*end && !starts_comment(end))
        end++;
    g_autofree char *value = g_strchomp(g_strndup(written, (size_t)(end - written)));
    if (!closing || value[closing - written + 1])
        return g_intern_string(value);
    value[closing - written] = '\0';
    return g_intern_string(value + 1);
}

static int add_entry(void *context, const char *heading, const char *key, const char *value) {
    (void)heading;
    ini_reading *self = context;
    ini_entry added = {g_intern_string(key), intern_value(value), self->lines.where};
    ini_section *section = &g_array_index(self->sections, ini_section, self->sections->len - 1);
    g_array_append_val(section->entries, added);
    return true;
}

static GArray *read_sections(line_reader lines) {
    ini_reading self = {lines, g_array_new(false, false, sizeof(ini_section))};
    g_array_set_clear_func(self.sections, clear_section);
    begin_section(self.sections, "", self.lines.where);

    ini_allow_inline_comments = false;
    ini_max_line = MAX_INI_LINE_BYTES + 3;
    int bad_line = ini_parse_stream(next_line, &self, add_entry, &self);
    if (bad_line)
        stop_at((origin){self.lines.where.file, bad_line},
                "expected 'key = value', a [heading] or a comment after ';' or '#'");
    lines_close(&self.lines);
    return self.sections;
}

GArray *ini_read(const char *path) {
    return read_sections(lines_open(path));
}

GArray *ini_read_text(const char *name, const char *text) {
    return read_sections(lines_from(fmemopen((char *)text, strlen(text), "r"), name));
}
