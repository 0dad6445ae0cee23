#include "bench/commands/report/study.h"

#include <string.h>

#include "bench/io/words.h"
#include "reports/files.h"
#include "reports/scratch.h"

static const struct {
    const char *name;
    const unsigned char *text;
} built_in[] = {
#include "embedded/studies.inc"
};

/* "20-drag.ini" gives "drag": the number only sets the order. */
static const char *name_of_file(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    size_t digits = strspn(name, G_CSET_DIGITS);
    g_autofree char *valid =
        g_utf8_make_valid(digits == 2 && name[2] == '-' && name[3] ? name + 3 : name, -1);
    return g_intern_string(valid);
}

static void append_entries(GString *text, const ini_section *from) {
    for (guint i = 0; i < from->entries->len; i++) {
        const ini_entry *entry = &g_array_index(from->entries, ini_entry, i);
        g_string_append_printf(text, "%s = %s\n", entry->key, entry->value);
    }
}

/* Names become those of files, some of them on disks that ignore letter case. */
static const char *unused_name(const GArray *studies, const char *wanted) {
    const char *plain = section_file_name(wanted), *name = plain;
    for (int copy = 2;; name = interned("%s-%d", plain, copy++)) {
        bool used = same_name(name, "verdict") || same_name(name, "provenance");
        for (guint i = 0; i < studies->len; i++)
            used |= same_name(name, g_array_index(studies, study, i).name);
        if (!used)
            return name;
    }
}

static void add_study(GArray *studies, const options *asked, const char *name, const char *text) {
    study added = {.name = unused_name(studies, name),
                   .title = asked->title ? asked->title : name,
                   .about = asked->about,
                   .text = g_intern_string(text),
                   .kind = study_kind_of(asked),
                   .asked = *asked};
    g_array_append_val(studies, added);
}

/* A file with headings lends its own title to the report, and the rest of its keys to each. */
static void read_file(study_list *list, const options *command_line, const char *path) {
    g_autoptr(GArray) parts = ini_read(path);
    const ini_section *top = &g_array_index(parts, ini_section, 0);
    if (parts->len == 1 && top->entries->len == 0)
        stop("%s holds no study; docs/write-ups.md shows how to write one", path);
    options common = *command_line;
    options_apply(&common, top);
    g_autoptr(GString) text = g_string_new(nullptr);
    append_entries(text, top);
    list->title = common.title ? common.title : name_of_file(path);
    list->about = parts->len > 1 ? common.about : nullptr;
    if (parts->len == 1)
        add_study(list->studies, &common, name_of_file(path), text->str);
    common.title = common.about = nullptr;
    for (guint i = 1; i < parts->len; i++) {
        const ini_section *part = &g_array_index(parts, ini_section, i);
        options own = common;
        options_apply(&own, part);
        g_autoptr(GString) own_text = g_string_new(text->str);
        g_string_append_printf(own_text, "\n[%s]\n", part->name);
        append_entries(own_text, part);
        add_study(list->studies, &own, part->name, own_text->str);
    }
}

static void read_built_in(study_list *list, const options *command_line) {
    options compared = *command_line;
    compared.beside_known = true;
    const char *scratch = scratch_make(g_get_tmp_dir());
    for (size_t i = 0; i < G_N_ELEMENTS(built_in); i++) {
        const char *path = interned("%s/%s", scratch, built_in[i].name);
        file_write(path, (const char *)built_in[i].text);
        read_file(list, &compared, path);
    }
    scratch_remove(scratch);
}

study_list studies_read(const options *command_line) {
    study_list list = {.studies = g_array_new(false, false, sizeof(study))};
    char **paths = command_line->operands;
    if (!paths[0])
        read_built_in(&list, command_line);
    for (char **path = paths; *path; path++)
        read_file(&list, command_line, *path);
    if (!paths[0] || paths[1]) {
        list.title = "Accuracy and speed of linear-drag solvers";
        list.about = nullptr;
    }
    return list;
}
