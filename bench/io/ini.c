#include "bench/io/ini.h"

#include <string.h>

#include "bench/io/lines.h"

constexpr int MAX_INI_LINE_BYTES = 10000;
constexpr int MAX_SECTIONS = 1000;
constexpr int MAX_INI_LINES = 100000;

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

static void read_heading(GArray *sections, char *name, char *bracket, origin where) {
    *bracket = '\0';
    if (!strchr(";#", *g_strchug(bracket + 1)))
        stop_at(where, "'%s' follows a heading; move it to its own line", bracket + 1);
    begin_section(sections, g_strstrip(name), where);
}

static void read_entry(GArray *sections, char *key, char *sign, origin where) {
    *sign = '\0';
    ini_entry added = {g_intern_string(g_strchomp(key)), intern_value(g_strchug(sign + 1)), where};
    g_array_append_val(g_array_index(sections, ini_section, sections->len - 1).entries, added);
}

static void read_line(GArray *sections, const line_reader *lines) {
    if (lines->length > MAX_INI_LINE_BYTES || lines->where.line > MAX_INI_LINES)
        stop_at(lines->where, "past the limit of %d bytes a line or %d lines", MAX_INI_LINE_BYTES,
                MAX_INI_LINES);
    g_autoptr(GString) plain = g_string_new(lines->text);
    g_string_replace(plain, "\u00a0", " ", 0); /* as text pasted from a web page has */
    char *line = g_strstrip(plain->str);
    if (!*line || *line == ';' || *line == '#')
        return;
    char *mark = strpbrk(line, *line == '[' ? "]" : "=:");
    if (!mark)
        stop_at(lines->where, "expected 'key = value', a [heading] or a comment after ';' or '#'");
    if (*line == '[')
        read_heading(sections, line + 1, mark, lines->where);
    else
        read_entry(sections, line, mark, lines->where);
}

static GArray *read_sections(line_reader lines) {
    GArray *sections = g_array_new(false, false, sizeof(ini_section));
    g_array_set_clear_func(sections, clear_section);
    begin_section(sections, "", lines.where);
    while (lines_next(&lines))
        read_line(sections, &lines);
    lines_close(&lines);
    return sections;
}

GArray *ini_read(const char *path) {
    return read_sections(lines_open(path));
}

GArray *ini_read_text(const char *name, const char *text) {
    return read_sections(lines_from(fmemopen((char *)text, strlen(text), "r"), name));
}
