#include "reports/results.h"

results *results_new(const char *title, const char *about) {
    results *self = g_new(results, 1);
    *self = (results){g_intern_string(title),
                      g_intern_string(about),
                      g_ptr_array_new_with_free_func((GDestroyNotify)section_free),
                      g_ptr_array_new_null_terminated(1, nullptr, true),
                      pairs_new(),
                      nullptr};
    return self;
}

void results_free(results *self) {
    if (!self)
        return;
    results_free(self->earlier);
    g_ptr_array_unref(self->sections);
    g_ptr_array_unref(self->palette);
    table_free(self->provenance);
    g_free(self);
}

GPtrArray *results_exhibits(const results *self) {
    GPtrArray *exhibits = g_ptr_array_new();
    for (; self; self = self->earlier)
        for (guint s = 0; s < self->sections->len; s++) {
            const section *part = self->sections->pdata[s];
            for (size_t i = 0; i < part->exhibits->len; i++)
                g_ptr_array_add(exhibits, section_exhibit(part, i));
        }
    return exhibits;
}

static bool any_section(const results *self, bool (*holds)(const section *, const section *),
                        const section *old) {
    for (; self; self = self->earlier)
        for (guint i = 0; i < self->sections->len; i++)
            if (holds(self->sections->pdata[i], old))
                return true;
    return false;
}

/* Version 1 of the manifest names no sources. */
static bool replaces(const section *fresh, const section *old) {
    return old->study && (old->source ? fresh->source == old->source : fresh->name == old->name);
}

/* Some disks ignore letter case. */
static bool clashes(const section *fresh, const section *old) {
    bool clash = g_ascii_strcasecmp(fresh->name, old->name) == 0;
    for (size_t i = 0; i < fresh->exhibits->len; i++)
        for (size_t j = 0; j < old->exhibits->len; j++)
            clash |= g_ascii_strcasecmp(section_exhibit(fresh, i)->name,
                                        section_exhibit(old, j)->name) == 0;
    return clash;
}

static void rename_until_free(section *old, const results *taken) {
    g_autofree const char **names = g_new(const char *, old->exhibits->len + 1);
    names[old->exhibits->len] = old->name;
    for (size_t i = 0; i < old->exhibits->len; i++)
        names[i] = section_exhibit(old, i)->name;
    for (int copy = 1; any_section(taken, clashes, old); copy++)
        for (size_t i = 0; i <= old->exhibits->len; i++) {
            g_autofree char *name = g_strdup_printf("earlier%d-%s", copy, names[i]);
            *(i < old->exhibits->len ? &section_exhibit(old, i)->name : &old->name) =
                g_intern_string(name);
        }
}

/* What was drawn from a run's studies, as its verdict was, goes when any of them does. */
static void drop_replaced(results *run, const results *fresh) {
    guint before = run->sections->len;
    for (guint i = before; i-- > 0;)
        if (any_section(fresh, replaces, run->sections->pdata[i]))
            g_ptr_array_remove_index(run->sections, i);
    for (guint i = run->sections->len < before ? run->sections->len : 0; i-- > 0;)
        if (!((section *)run->sections->pdata[i])->study)
            g_ptr_array_remove_index(run->sections, i);
}

void results_keep(results *self, results *old) {
    for (results *run = old; run; run = run->earlier)
        drop_replaced(run, self);
    results *last = self;
    while (old) {
        results *run = old;
        old = run->earlier;
        run->earlier = nullptr;
        if (run->sections->len == 0) {
            results_free(run);
            continue;
        }
        while (last->earlier)
            last = last->earlier;
        g_autoptr(GPtrArray) kept = run->sections;
        run->sections = g_ptr_array_new_with_free_func((GDestroyNotify)section_free);
        last->earlier = run;
        while (kept->len) {
            rename_until_free(kept->pdata[0], self);
            g_ptr_array_add(run->sections, g_ptr_array_steal_index(kept, 0));
        }
    }
}
