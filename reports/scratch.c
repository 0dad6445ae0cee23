#include "reports/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "reports/fail.h"
#include "reports/files.h"

constexpr int MOST_AT_ONCE = 4;
constexpr int REMOVAL_TRIES = 100;

static const char *_Atomic live[MOST_AT_ONCE];
static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};
static struct sigaction earlier_actions[NSIG];
static atomic_bool publishing;
static atomic_int postponed_signal;

/* It tries again, since gnuplot may still be adding files.
 * NOLINTBEGIN(bugprone-signal-handler): errno and the bare getdents64 are safe in a handler. */
static void remove_folder(const char *path) {
    for (int tries = 0; tries < REMOVAL_TRIES && rmdir(path) != 0 && errno != ENOENT; tries++) {
        int folder = open(path, O_DIRECTORY | O_CLOEXEC);
        if (folder < 0)
            return;
        alignas(struct dirent64) char entries[4096];
        for (ssize_t size; (size = getdents64(folder, entries, sizeof entries)) > 0;)
            for (char *at = entries; at < entries + size; at += ((struct dirent64 *)at)->d_reclen)
                unlinkat(folder, at + offsetof(struct dirent64, d_name), 0);
        close(folder);
    }
}
/* NOLINTEND(bugprone-signal-handler) */

static void remove_all(void) {
    for (int i = 0; i < MOST_AT_ONCE; i++)
        scratch_remove(live[i]);
}

static void on_signal(int number) {
    if (publishing) {
        postponed_signal = number;
        return;
    }
    remove_all();
    sigaction(number, &earlier_actions[number], nullptr);
    raise(number);
}

static void watch_for_the_end(void) {
    static bool watching;
    watching = watching || atexit(remove_all) == 0;
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a write error like any other */
    for (size_t i = 0; i < G_N_ELEMENTS(fatal_signals); i++) {
        struct sigaction present;
        sigaction(fatal_signals[i], nullptr, &present);
        if (present.sa_handler == SIG_IGN || present.sa_handler == on_signal)
            continue;
        earlier_actions[fatal_signals[i]] = present;
        signal(fatal_signals[i], on_signal);
    }
}

const char *scratch_make(const char *parent) {
    watch_for_the_end();
    int place = 0;
    while (place < MOST_AT_ONCE - 1 && live[place])
        place++;
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *path = g_strdup_printf("%s/.dragbench-%.8s", parent, name);
    live[place] = g_intern_string(path); /* first, or a signal could come between the two */
    if (mkdir(path, 0700) != 0)
        live[place] = nullptr;
    return live[place];
}

void scratch_remove(const char *scratch) {
    for (int i = 0; scratch && i < MOST_AT_ONCE; i++) {
        if (live[i] == scratch) {
            remove_folder(scratch);
            live[i] = nullptr;
        }
    }
}

void scratch_put(const char *scratch, const char *name, const char *extension, char *text) {
    g_autofree char *path = file_path(scratch, name, extension), *owned = text;
    FILE *out = fopen(path, "we");
    if (!out || fputs(owned, out) < 0 || fclose(out) != 0)
        stop("cannot write %s.%s: %s", name, extension, g_strerror(errno));
}

void scratch_copy_mode(const char *old, const char *draft) {
    struct stat was;
    if (stat(old, &was) != 0)
        return;
    [[maybe_unused]] bool owned =
        chown(draft, was.st_uid, was.st_gid) == 0 || chown(draft, (uid_t)-1, was.st_gid) == 0;
    chmod(draft, was.st_mode & ALLPERMS);
}

typedef struct move {
    char *from, *to;
    bool made;
} move;

static void forget_move(void *planned) {
    g_free(((move *)planned)->from);
    g_free(((move *)planned)->to);
}

static void plan(GArray *moves, const char *from, const char *to, const char *name) {
    move planned = {g_build_filename(from, name, nullptr), g_build_filename(to, name, nullptr),
                    false};
    g_array_append_val(moves, planned);
}

/* A file that is missing needs no moving. On any other failure, the moves made are undone. */
static void move_all(GArray *moves, const char *folder) {
    move *all = (move *)moves->data;
    guint next = 0;
    publishing = true;
    while (next < moves->len &&
           ((all[next].made = rename(all[next].from, all[next].to) == 0) || errno == ENOENT))
        next++;
    int cause = next < moves->len ? errno : 0;
    while (cause && next-- > 0)
        if (all[next].made)
            rename(all[next].to, all[next].from);
    publishing = false;
    if (postponed_signal)
        raise(postponed_signal);
    if (cause)
        stop("cannot write in the folder %s: %s", folder, g_strerror(cause));
}

void scratch_publish(const char *scratch, const char *folder, const GPtrArray *stale,
                     const char *index) {
    const char *bin = scratch_make(folder);
    g_autoptr(GDir) listing = g_dir_open(scratch, 0, nullptr);
    if (!bin || !listing)
        stop("cannot write in the folder %s: %s", folder, g_strerror(errno));
    g_autoptr(GArray) moves = g_array_new(false, false, sizeof(move));
    g_array_set_clear_func(moves, forget_move);
    plan(moves, folder, bin, index);
    for (guint i = 0; i < stale->len; i++) {
        g_autofree char *old = g_build_filename(folder, stale->pdata[i], nullptr);
        if (g_file_test(old, G_FILE_TEST_IS_REGULAR) && !file_is_input(old))
            plan(moves, folder, bin, stale->pdata[i]);
    }
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *old = g_build_filename(folder, name, nullptr);
        g_autofree char *draft = g_build_filename(scratch, name, nullptr);
        file_reserve(old);
        scratch_copy_mode(old, draft);
        if (strcmp(name, index) != 0) {
            plan(moves, folder, bin, name);
            plan(moves, scratch, folder, name);
        }
    }
    plan(moves, scratch, folder, index);
    move_all(moves, folder);
    scratch_remove(bin);
}
