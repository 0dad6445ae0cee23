#include "bench/commands/report/study.h"

#include <string.h>

#include "bench/io/words.h"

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

/* Names become those of files, some of them on disks that ignore letter case. */
static const char *unused_name(const GArray *studies, const char *wanted) {
    static const char *const reserved[] = {"verdict", "compare", "provenance", "captions",
                                           "manifest"};
    const char *plain = section_file_name(wanted), *name = plain;
    for (int copy = 2;; name = interned("%s-%d", plain, copy++)) {
        bool used = false;
        for (size_t i = 0; i < G_N_ELEMENTS(reserved); i++)
            used |= same_name(name, reserved[i]);
        for (guint i = 0; i < studies->len; i++)
            used |= same_name(name, g_array_index(studies, study, i).name);
        if (!used)
            return name;
    }
}

static void add_study(GArray *studies, study_request *asked, const char *name, const char *path) {
    solver_request *solvers = &asked->trials.solvers;
    if (solvers->beside_known && !study_enters_all(asked))
        *solvers = (solver_request){.names = solvers->names, .from.names = solvers->from.names};
    g_autofree char *source = g_filename_display_basename(path);
    study added = {.name = unused_name(studies, name),
                   .title = asked->title ? asked->title : name,
                   .about = asked->about,
                   .source = g_intern_string(source),
                   .kind = study_kind_of(asked),
                   .asked = *asked};
    g_array_append_val(studies, added);
}

/* A file with headings lends its own title to the report, and the rest of its keys to each. */
static void add_studies(study_list *list, const study_request *common, const char *path,
                        GArray *sections) {
    g_autoptr(GArray) parts = study_requests_read(sections, common);
    g_array_unref(sections);
    study_request *top = &g_array_index(parts, study_request, 0);
    list->title = top->title ? top->title : name_of_file(path);
    list->about = parts->len > 1 ? top->about : nullptr;
    for (guint i = parts->len > 1; i < parts->len; i++)
        add_study(list->studies, top + i, i ? top[i].heading : name_of_file(path), path);
}

study_list studies_read(const report_request *asked) {
    study_list list = {.studies = g_array_new(false, false, sizeof(study))};
    char **paths = asked->files;
    study_request common = asked->common;
    common.trials.solvers.beside_known = !paths[0];
    for (size_t i = 0; !paths[0] && i < G_N_ELEMENTS(built_in); i++)
        add_studies(&list, &common, built_in[i].name,
                    ini_read_text(built_in[i].name, (const char *)built_in[i].text));
    for (char **path = paths; *path; path++)
        add_studies(&list, &common, *path, ini_read(*path));
    if (!paths[0] || paths[1]) {
        list.title = "Aiming projectiles under drag: which solver to use";
        list.about = nullptr;
    }
    return list;
}
