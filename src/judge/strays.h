/*
 * A process can leave its process group, as timeout(1) does, and so escape a signal to the group.
 * Linux can find such strays; elsewhere these do nothing.
 */
#ifndef JUDGE_STRAYS_H
#define JUDGE_STRAYS_H

/* Makes orphans below this process its own children. */
void adopt_strays(void);

/* Kills the children that are in other sessions, and theirs. Safe in a signal handler. */
void kill_strays(void);

/* In a child: asks to be killed if the parent is, even by SIGKILL. */
void die_with_parent(void);

#endif
