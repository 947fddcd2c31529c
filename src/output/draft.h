/*
 * Writing a file whole or not at all. The new bytes go to a draft, which is a temporary file.
 * There is one draft at a time, and it is removed if the program ends first.
 *
 * Usually the draft is then renamed, which replaces an old file in one step. But renaming would
 * break a link or change the owner, and some folders forbid it. Then the draft is copied instead.
 */
#ifndef OUTPUT_DRAFT_H
#define OUTPUT_DRAFT_H

#include <stdbool.h>

/*
 * Returns a descriptor for the caller to write to and to close, or -1 with errno set. A device or
 * a FIFO needs no draft, so it is opened itself. The path must stay valid while there is a draft.
 */
int open_draft(const char *path);

/*
 * Puts the draft in the file's place. Returns false, with errno set, if it cannot.
 * A copy that fails half way leaves the file empty.
 */
bool keep_draft(void);

void discard_draft(void);

#endif
