/*
 * Writing a file whole or not at all. The new bytes go to a draft, which is a temporary file.
 *
 * Usually the draft is then renamed, which replaces an old file in one step. But renaming would
 * break a link or change the owner, and some folders forbid it. Then the draft is copied instead.
 */
#ifndef OUTPUT_DRAFT_H
#define OUTPUT_DRAFT_H

#include "output/temporary.h"

struct draft {
	struct temporary *file; /* It is NULL for a device or a FIFO, which is written directly. */
	bool may_rename;
};

/* Each of these functions sets errno if it fails. */

/* Returns a descriptor for the caller to write to and to close, or -1. */
int open_draft(struct draft *draft, const char *path);

/* Saves the old file at the path under a second name, before the draft takes its place. */
bool back_up(const struct draft *draft, const char *path, const char *backup);

/*
 * Puts the draft in the file's place. If it cannot, the draft stays, for the caller to deal with.
 * A copy that fails half way leaves the file empty.
 */
bool keep_draft(struct draft *draft, const char *path);

void discard_draft(struct draft *draft);

#endif
