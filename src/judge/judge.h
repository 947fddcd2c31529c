/* Judging a command on each input of a stream. */
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "judge/child.h"
#include "stream/puzzle.h"

struct judging {
	const struct puzzle *puzzles;
	struct command command;
	size_t jobs;
	bool tabulates; /* else the first failure is shrunk and reported */
	bool with_usage;
};

/* Reads the stream from standard input. */
enum status judge_stream(const struct judging *judging);

#endif
