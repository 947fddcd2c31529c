/* What gridjudge tells a person, on standard error. */
#ifndef JUDGE_REPORT_H
#define JUDGE_REPORT_H

#include "judge/trial.h"

struct shrinkage {
	size_t runs;
	size_t bytes_before;
	bool cut_short;
};

void report_failure(const struct record *record, const struct trial *trial,
                    const struct judging *judging, struct shrinkage shrinkage);

/* On a terminal, shows a count in place; clear_progress must come before any other message. */
void show_progress(const char *doing, size_t count);
void clear_progress(void);

#endif
