/* Counting the verdicts, and telling them as a table or as a summary. */
#ifndef JUDGE_SCORE_H
#define JUDGE_SCORE_H

#include "judge/failure.h"

/* The run that has used the most of something. */
struct extreme {
	struct buffer title;
	struct outcome outcome;
};

/* All zeros is the score before the first input. */
struct score {
	struct sizes passed;
	size_t failed, skipped, unjudged;
	size_t bad_records; /* These could not be written as inputs. */
	struct extreme slowest, largest;
	struct result first_refusal; /* What the validator wrote when it first refused. */
};

void add_to_score(struct score *score, const struct entry *entry);

void put_table_line(const struct record *record, const struct trial *trial, bool with_usage);

/* Tells that no run failed, and which runs were the slowest and the largest. */
void report_pass(const struct score *score);

void free_score(struct score *score);

#endif
