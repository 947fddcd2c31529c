/*
 * Replacing a file in one step. The new bytes go to a draft, which is a temporary file in the same
 * folder. There is one draft at a time, and it is removed if the program ends first.
 */
#ifndef LIB_DRAFT_H
#define LIB_DRAFT_H

#include <stdbool.h>

/*
 * Returns a descriptor to write to, or -1 with errno set. A device or a FIFO cannot be replaced,
 * so it is opened itself.
 */
int open_draft(const char *path);

/* Puts the draft in the file's place. Returns false, with errno set, if it cannot. */
bool keep_draft(void);

void discard_draft(void);

#endif
