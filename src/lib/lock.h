/* The lock that keeps parallel writers' records apart; gridstream(5) describes it. */
#ifndef LIB_LOCK_H
#define LIB_LOCK_H

#include <stdbool.h>
#include <sys/stat.h>

/* Takes or frees the lock of an output. If the output cannot be locked, it does nothing. */
void lock_output(int fd, const struct stat *about, bool locked);

#endif
