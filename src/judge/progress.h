/* A count that changes in place on standard error, if that is a terminal. */
#ifndef JUDGE_PROGRESS_H
#define JUDGE_PROGRESS_H

#include <stddef.h>

void show_progress(const char *doing, size_t count);

/* Call it before any other message. */
void clear_progress(void);

#endif
