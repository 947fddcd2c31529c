/* The parts that a puzzle gives to the engines, and the way to find them by the kind's name. */
#ifndef STREAM_PUZZLE_H
#define STREAM_PUZZLE_H

#include "stream/record.h"

/* Every part but the kind is NULL if the puzzle does not have it. */
struct puzzle {
	const struct kind *kind;
	const struct syntax *syntax;             /* See input/parse.h. */
	const struct text_formats *text_formats; /* See output/format.h. */
	const struct pictures *pictures;         /* See output/format.h. */
	const struct exam *exam;                 /* See gen/generate.h. */
	const struct grader *grader;             /* See judge/grader.h. */
};

/* The table ends with an entry that has no kind. Returns NULL if no entry has this name. */
static inline const struct puzzle *find_puzzle(const struct puzzle *table, struct span name)
{
	for (const struct puzzle *puzzle = table; puzzle->kind; puzzle++)
		if (span_is(name, puzzle->kind->name))
			return puzzle;
	return NULL;
}

#endif
