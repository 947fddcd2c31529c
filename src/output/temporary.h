/* Temporary files, which are removed when the program ends, also by a signal. */
#ifndef OUTPUT_TEMPORARY_H
#define OUTPUT_TEMPORARY_H

#include "lib/span.h"

struct temporary {
	struct temporary *previous, *next;
	int fd; /* The caller closes it. */
	char path[];
};

/* The folder is empty, or ends with a slash. Returns NULL, with errno set, if it cannot. */
struct temporary *create_temporary(struct span folder);

/* Both of these free the struct. After forget_temporary, the file stays when the program ends. */
void remove_temporary(struct temporary *temporary);
void forget_temporary(struct temporary *temporary);

/* Between these, no signal ends the program. The pairs may be nested. */
void hold_signals(void);
void release_signals(void);

#endif
