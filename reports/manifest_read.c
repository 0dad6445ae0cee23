#include <jansson.h>
#include <stdarg.h>
#include <string.h>

#include "reports/fail.h"
#include "reports/files.h"
#include "reports/manifest.h"

[[noreturn]] static void refuse(const char *path, const char *cause) {
    stop("%s is damaged (%s); move it away, and run the report again", path, cause);
}

static void unpack(const char *path, json_t *from, const char *format, ...) {
    json_error_t error;
    va_list targets;
    va_start(targets, format);
    int failed = json_vunpack_ex(from, &error, 0, format, targets);
    va_end(targets);
    if (failed)
        refuse(path, error.text);
}

static cell read_cell(const char *path, json_t *from) {
    if (json_is_null(from))
        return cell_empty();
    if (json_is_string(from))
        return cell_text(json_string_value(from));
    if (json_is_integer(from))
        return cell_integer(json_integer_value(from));
    if (json_is_real(from))
        return cell_f64(json_real_value(from));
    const char *digits;
    unpack(path, from, "{s:s}", "number", &digits);
    if (digits[strspn(digits, "0123456789+-.einfa")])
        refuse(path, "a number is not one");
    return cell_digits(digits);
}

static table *read_table(const char *path, json_t *from) {
    json_t *columns, *rows, *each;
    size_t index;
    unpack(path, from, "{s:o, s:o}", "columns", &columns, "rows", &rows);
    table *data = table_new();
    json_array_foreach (columns, index, each) {
        column read = {};
        int data_only;
        unpack(path, each, "{s:s, s:s, s?s, s:i, s:b}", "name", &read.name, "label", &read.label,
               "unit", &read.unit, "digits", &read.digits, "data_only", &data_only);
        read.data_only = data_only;
        read.digits = CLAMP(read.digits, 1, DIGITS_ALL);
        table_add_column(data, read);
    }
    json_array_foreach (rows, index, each) {
        if (json_array_size(each) != table_column_count(data))
            refuse(path, "a row does not match its columns");
        for (size_t i = 0; i < table_column_count(data); i++)
            table_add(data, read_cell(path, json_array_get(each, i)));
    }
    return data;
}

static void require_column(const char *path, const table *data, const char *name) {
    if (table_find(data, name) < 0)
        refuse(path, "a figure names no column of its table");
}

static axis read_axis(const char *path, json_t *from, const table *data, bool needed) {
    axis read = {};
    int log;
    unpack(path, from, "{s?s, s?s, s:b, s:F, s:F}", "column", &read.column, "label", &read.label,
           "log", &log, "low", &read.low, "high", &read.high);
    read.log = log;
    if (needed || read.column)
        require_column(path, data, read.column);
    return read;
}

static figure read_figure(const char *path, json_t *from, const table *data) {
    figure read = {};
    json_t *x, *y, *colour;
    int free_y, named = false;
    unpack(path, from, "{s:o, s:o, s:o, s?s, s?s, s?s, s?s, s:b, s?s, s?b}", "x", &x, "y", &y,
           "colour", &colour, "series", &read.series, "panel", &read.panel, "mark", &read.mark,
           "failed", &read.failed, "free_y", &free_y, "heading", &read.heading, "named", &named);
    const char *const roles[] = {read.series, read.panel, read.mark, read.failed};
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++)
        if (roles[i])
            require_column(path, data, roles[i]);
    read.x = read_axis(path, x, data, true);
    read.y = read_axis(path, y, data, true);
    read.colour = read_axis(path, colour, data, false);
    read.free_y = free_y;
    read.named = named;
    return read;
}

static void read_pairs(const char *path, json_t *from, table *pairs) {
    const char *item, *text;
    json_t *value;
    json_object_foreach (from, item, value) {
        unpack(path, value, "s", &text);
        table_add_row(pairs, cell_text(item), cell_text(text));
    }
}

static section *read_section(const char *path, json_t *from) {
    section given = {};
    json_t *exhibits, *terms = nullptr, *each;
    size_t index;
    unpack(path, from, "{s:s, s:s, s?s, s?s, s?s, s?s, s?s, s?o, s:o}", "name", &given.name,
           "title", &given.title, "about", &given.about, "notes", &given.notes, "study",
           &given.study, "source", &given.source, "inputs", &given.inputs, "terms", &terms,
           "exhibits", &exhibits);
    /* Exhibits are stored under their whole names, so the section gets its own last. */
    section *read = section_new("", given.title, given.about);
    json_array_foreach (exhibits, index, each) {
        const char *file, *caption, *rivals = nullptr;
        json_t *drawn = nullptr, *stored;
        int folded = false;
        unpack(path, each, "{s:s, s:s, s?o, s?s, s?b, s:o}", "name", &file, "caption", &caption,
               "figure", &drawn, "rivals", &rivals, "folded", &folded, "table", &stored);
        table *data = read_table(path, stored);
        figure described = drawn ? read_figure(path, drawn, data) : (figure){};
        exhibit *added = section_add_figure(read, file, data, &described, caption);
        added->rivals = g_intern_string(rivals);
        added->folded = folded;
    }
    read->name = section_file_name(given.name);
    read->notes = g_intern_string(given.notes);
    read->study = g_intern_string(given.study);
    read->source = g_intern_string(given.source);
    read->inputs = g_intern_string(given.inputs);
    read_pairs(path, terms, read->terms);
    return read;
}

static json_t *load(const char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        stop("there is no %s; name a folder that dragbench report wrote", path);
    size_t size;
    g_autofree char *text = file_read(path, &size);
    size_t mark = g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0; /* from an editor */
    json_error_t error;
    json_t *manifest = json_loadb(text + mark, size - mark, 0, &error);
    if (!manifest)
        refuse(g_strdup_printf("%s, line %d,", path, error.line), error.text);
    const char *format;
    int version;
    unpack(path, manifest, "{s:s, s:i}", "format", &format, "version", &version);
    if (strcmp(format, MANIFEST_FORMAT) != 0)
        refuse(path, "its format is not " MANIFEST_FORMAT);
    if (version > MANIFEST_VERSION)
        stop("%s has format version %d, and this dragbench reads up to %d; use a newer release",
             path, version, MANIFEST_VERSION);
    return manifest;
}

static results *read_run(const char *path, json_t *from) {
    const char *title, *about = nullptr, *name;
    json_t *provenance, *names, *sections, *earlier = nullptr, *each;
    size_t index;
    unpack(path, from, "{s:s, s?s, s:o, s:o, s:o, s?o}", "title", &title, "about", &about,
           "provenance", &provenance, "palette", &names, "sections", &sections, "earlier",
           &earlier);
    results *read = results_new(title, about);
    read_pairs(path, provenance, read->provenance);
    json_array_foreach (names, index, each) {
        unpack(path, each, "s", &name);
        g_ptr_array_add(read->palette, (char *)g_intern_string(name));
    }
    json_array_foreach (sections, index, each)
        g_ptr_array_add(read->sections, read_section(path, each));
    read->earlier = earlier ? read_run(path, earlier) : nullptr;
    return read;
}

results *manifest_read(const char *folder) {
    g_autofree char *path = g_build_filename(folder, MANIFEST_NAME, nullptr);
    json_auto_t *manifest = load(path);
    return read_run(path, manifest);
}
