/* What the cells of a file mean: a puzzle's own symbols, and the user's -m on top of them. */
#ifndef INPUT_LEXICON_H
#define INPUT_LEXICON_H

#include <limits.h>

#include "grid/grid.h"

enum { ASCII = 128, WORDS = 4, MAX_NUMBER = 1000000 };

/* All zeros is no meaning. */
struct meaning {
	char symbol;
	uint32_t number; /* 0 unless the cell is a number too large to be its own symbol */
};

struct mapping {
	struct buffer from;     /* folded, like the text that it must match */
	const char *to;         /* a symbol, a word or a number */
	struct meaning meaning; /* in the alphabet of the latest lexicon */
};

struct mappings {
	struct mapping *items;
	size_t count, capacity;
};

struct alphabet {
	const char *symbols, *rule;
	const char *noun;  /* for one cell; NULL while the kind is unknown */
	char wall, marker; /* what a map's obstacles become, and what -p puts down, if anything */
	struct {
		const char *word;
		char symbol;
	} words[WORDS];
	char large; /* the symbol for a number from 10 to MAX_NUMBER; 0 if no cell is a number */
};

struct lexicon {
	const struct alphabet *alphabet;
	const struct mappings *mappings;
	const char *rule;
	bool unchanged; /* cells are the puzzle's own symbols, and mean themselves */
	struct meaning of_byte[UCHAR_MAX + 1];
	bool mapped[ASCII];
	/*
	 * A word on the left of -m names its symbol, unless the file has that word as a cell. Until
	 * that is known, the symbol of word i reads as the byte i + 1. These are its meanings in
	 * either case.
	 */
	struct meaning of_word[WORDS][2];
};

/* Adds FROM=TO; false if it has another shape. */
bool add_mapping(struct mappings *mappings, const char *argument);

/* What a mapping's TO stands for in this alphabet. */
struct meaning mapping_meaning(const struct mapping *mapping, const struct alphabet *alphabet);

void start_lexicon(struct lexicon *lexicon, const struct alphabet *alphabet,
                   const struct mappings *mappings);

struct meaning look_up(const struct lexicon *lexicon, struct span cell);
struct meaning look_up_mapped(const struct lexicon *lexicon, struct span cell);

/* The meaning of a cell of a map, from its own value and from whether it is open. */
struct meaning look_up_terrain(const struct lexicon *lexicon, struct span value, bool open);

/* A bit for each of the alphabet's words; 0 for any other text. */
unsigned word_bit(const struct alphabet *alphabet, struct span text);

#endif
