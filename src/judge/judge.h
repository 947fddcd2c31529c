/* Judging a command on each record of a stream. */
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "stream/record.h"

struct judging {
	char *const *command;
	double seconds; /* for one run */
	bool marks_all; /* else the first failure is shrunk and reported */
};

/* Reads the stream from standard input. */
enum status judge_stream(const struct judging *judging);

#endif
