#include "reports/section.h"

const char *section_file_name(const char *text) {
    g_autofree char *name = g_str_to_ascii(text, "C");
    g_strstrip(g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_", ' '));
    g_autofree char *shortened = g_strndup(*name ? name : "study", 150);
    return g_intern_string(g_strdelimit(shortened, " ", '-'));
}

section *section_new(const char *name, const char *title, const char *about) {
    section *self = g_new(section, 1);
    *self = (section){g_intern_string(name), g_intern_string(title), g_intern_string(about),
                      nullptr, g_array_new(false, false, sizeof(exhibit))};
    return self;
}

void section_free(section *self) {
    for (size_t i = 0; i < self->exhibits->len; i++)
        table_free(section_exhibit(self, i)->data);
    g_array_unref(self->exhibits);
    g_free(self);
}

void section_add_figure(section *self, const char *name, table *data, const figure *drawn,
                        const char *caption) {
    g_autofree char *file = g_strjoin(" ", self->name, name, nullptr);
    exhibit added = {section_file_name(file), g_intern_string(caption), data, *drawn};
    figure *kept = &added.figure;
    const char **texts[] = {
        &kept->x.column,     &kept->x.label, &kept->y.column, &kept->y.label, &kept->colour.column,
        &kept->colour.label, &kept->series,  &kept->panel,    &kept->mark,    &kept->failed};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_intern_string(*texts[i]);
    g_array_append_val(self->exhibits, added);
}

void section_add_table(section *self, const char *name, table *data, const char *caption) {
    section_add_figure(self, name, data, &(figure){0}, caption);
}
