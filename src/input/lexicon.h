/* What the cells of a file mean: a puzzle's own symbols, and the user's -m on top of them. */
#ifndef INPUT_LEXICON_H
#define INPUT_LEXICON_H

#include "grid/grid.h"

enum { ASCII = 128, WORDS = 4 };

struct mapping {
	struct buffer from; /* folded, like the text that it must match */
	const char *to;     /* a symbol or a word */
};

struct mappings {
	struct mapping *items;
	size_t count, capacity;
};

struct alphabet {
	const char *symbols, *rule;
	const char *noun;  /* for one cell; NULL while the kind is unknown */
	char wall, marker; /* what a map's obstacles become, and what -p puts down */
	struct {
		const char *word;
		char symbol;
	} words[WORDS];
};

struct lexicon {
	const struct alphabet *alphabet;
	const struct mappings *mappings;
	const char *rule;
	bool unchanged; /* cells are the puzzle's own symbols, and mean themselves */
	char symbol_of[ASCII];
	bool mapped[ASCII];
	/*
	 * A word on the left of -m names its symbol, unless the file has that word as a cell. Until
	 * that is known, the symbol of word i reads as the byte i + 1. These are its meanings in
	 * either case.
	 */
	char meanings[WORDS][2];
};

/* Adds FROM=TO; false if it has another shape. */
bool add_mapping(struct mappings *mappings, const char *argument);

/* The symbol that a mapping's TO stands for, or 0 if this puzzle has none. */
char mapping_symbol(const struct mapping *mapping, const struct alphabet *alphabet);

void start_lexicon(struct lexicon *lexicon, const struct alphabet *alphabet,
                   const struct mappings *mappings);

/* The symbol for a cell, or 0 if it is unknown. */
char look_up(const struct lexicon *lexicon, struct span cell);

/* The symbol for a cell of a map, from its own value and from whether it is open. */
char look_up_terrain(const struct lexicon *lexicon, struct span value, bool open);

/* A bit for each of the alphabet's words; 0 for any other text. */
unsigned word_bit(const struct alphabet *alphabet, struct span text);

/* Gives the cells their last meanings. own_words has the bits of the words that the file used. */
void settle_words(const struct lexicon *lexicon, const struct grid *grid, unsigned own_words);

#endif
