#include "reports/section.h"

const char *section_file_name(const char *text) {
    g_autofree char *name = g_str_to_ascii(text, "C");
    g_strstrip(g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_", ' '));
    g_autofree char *shortened = g_strndup(*name ? name : "study", 150);
    return g_intern_string(g_strdelimit(shortened, " ", '-'));
}

table *pairs_new(void) {
    table *pairs = table_new();
    table_add_named_columns(pairs, "item", "value");
    return pairs;
}

const char *const *exhibit_extensions(const exhibit *self) {
    static const char *const of_figures[] = {"svg", "pdf", "png", "csv", "gp", nullptr};
    return exhibit_is_figure(self) ? of_figures : table_extensions + FORMAT_CSV;
}

section *section_new(const char *name, const char *title, const char *about) {
    section *self = g_new(section, 1);
    *self = (section){g_intern_string(name), g_intern_string(title), g_intern_string(about),
                      .terms = pairs_new(), .exhibits = g_array_new(false, false, sizeof(exhibit))};
    return self;
}

void section_free(section *self) {
    for (size_t i = 0; i < self->exhibits->len; i++)
        table_free(section_exhibit(self, i)->data);
    g_array_unref(self->exhibits);
    table_free(self->terms);
    g_free(self);
}

exhibit *section_add_figure(section *self, const char *name, table *data, const figure *drawn,
                            const char *caption) {
    g_autofree char *file = g_strjoin(" ", self->name, name, nullptr);
    exhibit added = {
        section_file_name(file), g_intern_string(caption), data, *drawn, nullptr, false};
    figure *kept = &added.figure;
    const char **texts[] = {&kept->x.column, &kept->x.label,       &kept->y.column,
                            &kept->y.label,  &kept->colour.column, &kept->colour.label,
                            &kept->series,   &kept->panel,         &kept->mark,
                            &kept->failed,   &kept->heading};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_intern_string(*texts[i]);
    g_array_append_val(self->exhibits, added);
    return section_exhibit(self, self->exhibits->len - 1);
}

exhibit *section_add_table(section *self, const char *name, table *data, const char *caption) {
    return section_add_figure(self, name, data, &(figure){}, caption);
}
