/* What the judge does with each verdict, and what it concludes from all of them. */
#ifndef JUDGE_SESSION_H
#define JUDGE_SESSION_H

#include "judge/doubts.h"
#include "judge/history.h"
#include "judge/judge.h"
#include "judge/jury.h"
#include "judge/score.h"
#include "judge/search.h"
#include "testset/find.h"
#include "testset/write.h"

struct session {
	struct judging *judging;
	struct tests tests;
	struct jury jury;
	struct score score;
	struct doubts doubts;
	struct history history;
	struct search search;
	bool has_searched;
	struct new_tests written;
	struct writer table;  /* The lines that are not yet written. */
	struct entry failure; /* The first input that failed, unless there is a table. */
	bool has_failure;
};

/* This is a queue's take function, and its context is the session. */
bool take_verdict(struct entry *entry, void *context);

/* Returns whether some inputs have passed, none has failed, and the jury can be trusted. */
bool has_passed_so_far(const struct session *session);

/* Writes the report or the summary, and returns the exit status. No trial may be running. */
enum status conclude(struct session *session);

void free_session(struct session *session);

#endif
