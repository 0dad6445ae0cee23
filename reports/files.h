/* Whole files. A failure stops the program, naming the path and the cause.
 *
 * A command calls file_protect on each input and file_reserve on each output, in any order, before
 * it measures; and it prints its table before file_write, so that a failed write loses nothing. */
#ifndef REPORTS_FILES_H
#define REPORTS_FILES_H

#include <stddef.h>

/* No output of this run may replace `path`, under any of its names. */
void file_protect(const char *path);
/* Stops if `path` is an input, or cannot be written. Changes nothing. */
void file_reserve(const char *path);
/* For an input that is rewritten on purpose: stops only if it cannot be written. */
void file_check_writable(const char *path);
[[nodiscard]] bool file_is_input(const char *path);

/* Whole or not at all. The file keeps its mode and a link keeps pointing at it. A pipe, a device
 * and the program's own output are written where they stand. */
void file_write(const char *path, const char *text);
void file_copy(const char *from, const char *to);

/* To be freed. */
[[nodiscard]] char *file_read(const char *path, size_t *size);

/* FOLDER/NAME.EXTENSION, to be freed. */
[[nodiscard]] char *file_path(const char *folder, const char *name, const char *extension);

/* `relative` from the folder that holds this program, to be freed. */
[[nodiscard]] char *file_beside_program(const char *relative);

#endif
