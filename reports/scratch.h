/* Hidden folders for drafts, which neither an exit nor a signal leaves behind. */
#ifndef REPORTS_SCRATCH_H
#define REPORTS_SCRATCH_H

#include <glib.h>

/* A new folder inside `parent`, or nullptr with errno set. It may hold files, but no folders. */
[[nodiscard]] const char *scratch_make(const char *parent);
void scratch_remove(const char *scratch);

/* Writes NAME.EXTENSION there, and frees `text`. Stops on failure. */
void scratch_put(const char *scratch, const char *name, const char *extension, char *text);

/* Gives a draft the mode and, as far as is allowed, the owner of the file that it will replace. */
void scratch_copy_mode(const char *old, const char *draft);

/* Moves all its files into `folder` and deletes those that `stale` names there; or else stops with
 * `folder` as it was. The file called `index` is absent while the others change. */
void scratch_publish(const char *scratch, const char *folder, const GPtrArray *stale,
                     const char *index);

#endif
