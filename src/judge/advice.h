/* Telling the user what to type in place of a command that cannot run. */
#ifndef JUDGE_ADVICE_H
#define JUDGE_ADVICE_H

#include "judge/contest.h"

/* Says what to type, if the program is source code, or needs ./ or the like. */
void give_advice(const struct contest *contest, enum program_role role);

/* Says why the program cannot run, gives any advice, and exits. The error is an errno. */
_Noreturn void cannot_run(const struct contest *contest, enum program_role role, int error);

/* Does the same if any program is source code with no #! line, which a shell would try to run. */
void refuse_source(const struct contest *contest);

#endif
