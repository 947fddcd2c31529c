/* The blocks puzzle: whether a chain of wooden pieces, written as digits, interlocks. */
#ifndef BLOCKS_RULES_H
#define BLOCKS_RULES_H

#include "grid/grid.h"
#include "lib/memory.h"

enum { FIRST_PIECE = '1', LAST_PIECE = '2', HIGHEST_PIECE = '8', PIECES = 8 };
enum { CONTEST_MAX_PIECES = 10000 };

/* Two edges fit if their values add up to 0. */
enum edge {
	ROUND_SOCKET = -2,
	SQUARE_SOCKET = -1,
	SQUARE_PEG = 1,
	ROUND_PEG = 2,
	FLAT = 8,
	NO_EDGE = 16, /* The digits 0 and 9 are not pieces. */
};

enum chain_verdict { UNCHECKED, VALID, BAD_PIECE, BAD_START, BAD_JOINT, BAD_END, CHAIN_VERDICTS };

struct chain_result {
	enum chain_verdict verdict;
	/* The faulty piece, counted from 1, or else 0. At a joint, it is the right piece. */
	uint32_t place;
};

struct chain {
	uint64_t number;
	size_t offset, length; /* Where its digits are in the list's pieces. */
	struct chain_result result;
};

/* All zeros is an empty list. */
struct blocks {
	struct chain *chains;
	size_t count, capacity;
	struct buffer pieces;
};

/* The index is a digit's value. There are sixteen entries, so that a table fills a vector. */
extern const int8_t left_edges[16], right_edges[16];

enum edge left_edge(char digit);
enum edge right_edge(char digit);
bool pieces_fit(char left, char right);

/* Finds the leftmost fault. There must be at least one digit, and they must lie in a buffer. */
struct chain_result check_chain(struct span digits);

size_t count_verdict(const struct blocks *list, enum chain_verdict verdict);

static inline void blocks_clear(struct blocks *list)
{
	list->count = 0;
	list->pieces.length = 0;
}

/* Adds an unchecked chain, whose digits must lie in a buffer. Returns NULL if memory runs out. */
static inline struct chain *blocks_add(struct blocks *list, uint64_t number, struct span digits)
{
	size_t offset = list->pieces.length;
	struct chain chain = {.number = number, .offset = offset, .length = digits.length};

	if (!RESERVE(list->chains, list->capacity, list->count + 1) ||
	    !buffer_reserve(&list->pieces, digits.length))
		return NULL;
	copy_with_slack(list->pieces.data + offset, digits);
	list->pieces.length = offset + digits.length;
	list->chains[list->count] = chain;
	return &list->chains[list->count++];
}

static inline struct span chain_digits(const struct blocks *list, const struct chain *chain)
{
	return (struct span){.data = list->pieces.data + chain->offset, .length = chain->length};
}

#endif
