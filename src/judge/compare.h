/* Comparing outputs. Blanks at the ends of lines do not count, nor do empty lines at the end. */
#ifndef JUDGE_COMPARE_H
#define JUDGE_COMPARE_H

#include "lib/span.h"

/* The first line at which an output is wrong. Past the end of a text, its line is empty. */
struct difference {
	size_t line; /* It counts from 1, and it is 0 if there is no difference. */
	struct span expected, actual;
	struct span output; /* The whole output of the command. */
};

/* Removes the first line of rest, and returns it without the blanks at its end. */
static inline struct span take_output_line(struct span *rest)
{
	return trim_end(take_until(rest, '\n'));
}

/* Returns the text without the blanks and the line ends at its end. */
struct span trim_text(struct span text);

struct difference first_difference(struct span expected, struct span actual);

/* Returns whether the texts have the same lines, in any order. */
bool have_same_lines(struct span one, struct span other);

bool has_line(struct span text, struct span line);

#endif
