/* Counting the verdicts, and telling them as a table or as a summary. */
#ifndef JUDGE_SCORE_H
#define JUDGE_SCORE_H

#include "judge/entry.h"

/* The run that has used the most of something. */
struct extreme {
	struct buffer title;
	struct outcome outcome;
};

/* All zeros is the score before the first input. */
struct score {
	size_t inputs, passed, failed, skipped, unjudged;
	size_t unusable; /* These could not even be tried, and are not among the inputs. */
	struct extreme slowest, largest;
	size_t longest; /* The bytes of the longest input that passed. */
};

void add_to_score(struct score *score, const struct entry *entry);

void put_table_line(struct writer *out, const struct entry *entry, bool with_usage);

/* Tells that no run failed, and which runs were the slowest and the largest. */
void report_pass(const struct score *score, const struct contest *contest);

/* Tells how many inputs were written as tests. */
void report_written(const struct score *score);

void free_score(struct score *score);

#endif
