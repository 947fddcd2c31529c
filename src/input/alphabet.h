/* The cells that a kind of puzzle has, and the cell that a number stands for. */
#ifndef INPUT_ALPHABET_H
#define INPUT_ALPHABET_H

#include <math.h>

#include "lib/decimal.h"

enum { ASCII = 128, MAX_WORDS = 4, MAX_NUMBER = 1000000 };

/* A cell that is unknown has the symbol 0. */
struct meaning {
	char symbol;
	double number; /* This is 0 unless the symbol is the alphabet's wide symbol. */
};

/* A name that -m has for a symbol. */
struct word {
	const char *text;
	char symbol;
};

struct alphabet {
	const char *symbols;
	const char *rule; /* It tells the user which cells there are. */
	const char *noun; /* The word for one cell. It is NULL while the kind is unknown. */
	char wall;        /* The obstacles of a map become this. */
	char marker;      /* -p puts this down, unless it is 0. */
	char wide;        /* It stands for a number that is no digit. Without it, there is none. */
	bool has_pieces;  /* Its cells are the pieces of a list, and no grid's. */
	struct word words[MAX_WORDS];
};

static inline struct meaning symbol_meaning(char symbol)
{
	return (struct meaning){.symbol = symbol};
}

/* Each of the alphabet's words has a bit. Any other text gives 0. */
static inline unsigned word_bit(const struct alphabet *alphabet, struct span text)
{
	for (unsigned i = 0; i < MAX_WORDS && alphabet->words[i].text; i++)
		if (span_is(text, alphabet->words[i].text))
			return 1U << i;
	return 0;
}

static inline bool is_cost(double number)
{
	return number >= 0 && number <= (double)MAX_NUMBER;
}

/* Returns the digit that is this number, or 0 if there is none. */
static inline char digit_of(double number)
{
	if (number >= 0 && number <= 9 && is_whole(number))
		return (char)('0' + (int)number);
	return 0;
}

/* parse_real leaves it to its caller to round such a number. */
static inline bool rounds_to_zero(double number)
{
	return number > 0 && number < 1 / (double)DECIMAL_SCALE;
}

static inline bool means_wall(double number)
{
	return isnan(number) || (isinf(number) && number > 0);
}

#endif
