/* Telling the user what to type in place of a command that cannot run. */
#ifndef JUDGE_ADVICE_H
#define JUDGE_ADVICE_H

/* Says why the command cannot run, gives any advice, and exits. The error is an errno. */
_Noreturn void cannot_run(const char *command, int error);

/* Does the same for source code with no #! line, which execvp would hand to the shell. */
void refuse_source(const char *command);

#endif
