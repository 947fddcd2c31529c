/* Any numbers could be chains, so numbers that look more like a grid are refused. */
#ifndef GUESS_DIGITS_H
#define GUESS_DIGITS_H

#include "input/lines.h"

static inline bool looks_like_row(struct character_counts counts)
{
	return counts.symbols > 0 && counts.symbols >= counts.digits;
}

static inline bool is_closing_zero(struct numbers line)
{
	return line.count == 1 && line.values[0] == 0;
}

/* The current line is numbers. This reads ahead, and then comes back. */
bool check_is_no_grid(struct lines *lines, uint64_t case_number);

#endif
