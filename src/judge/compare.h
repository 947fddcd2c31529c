/* Comparing an output with the right answer. */
#ifndef JUDGE_COMPARE_H
#define JUDGE_COMPARE_H

#include "lib/span.h"

/* All zeros compares lines. Blanks at their ends do not count, nor do empty lines at the end. */
struct comparison {
	bool by_words;
	bool allows_error; /* Words that are decimal numbers may differ by the error. */
	double error;
};

/* A place in a text. Both numbers count from 1, and a column is a byte. */
struct text_place {
	size_t line, column;
};

/* The first line or word at which an output is wrong. Past the end of a text, that is empty. */
struct difference {
	struct span expected, actual;
	struct text_place in_answer, in_output; /* They are zeros if there is no difference. */
	struct span output;                     /* The whole output of the command. */
};

static inline bool is_difference(struct difference difference)
{
	return difference.in_output.line > 0;
}

/* Removes the first line of rest, and returns it without the blanks at its end. */
static inline struct span take_output_line(struct span *rest)
{
	return trim_end(take_until(rest, '\n'));
}

/* Returns the text without the blanks and the line ends at its end. */
struct span trim_text(struct span text);

struct difference first_difference(struct comparison how, struct span answer, struct span output);

/* Returns whether the texts have the same lines, in any order. */
bool have_same_lines(struct span one, struct span other);

bool has_line(struct span text, struct span line);

#endif
