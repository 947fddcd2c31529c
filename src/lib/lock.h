/* The lock that keeps parallel writers' records apart; gridstream(5) describes it. */
#ifndef LIB_LOCK_H
#define LIB_LOCK_H

#include <stdbool.h>
#include <sys/stat.h>

enum locking { UNLOCK, WAIT_FOR_LOCK, TRY_LOCK };

/*
 * Returns false only for TRY_LOCK, if another writer has the lock. If the output cannot be locked,
 * it does nothing.
 */
bool lock_output(int fd, const struct stat *about, enum locking locking);

#endif
