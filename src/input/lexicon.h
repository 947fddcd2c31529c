/* What the cells of a file mean: a puzzle's own symbols, and the user's -m on top of them. */
#ifndef INPUT_LEXICON_H
#define INPUT_LEXICON_H

#include <limits.h>

#include "grid/grid.h"
#include "input/mappings.h"

/*
 * A word on the left of -m names its symbol, unless the file has that word as a cell. That is only
 * known at the end of a grid. Until then, the symbol is read as a placeholder.
 */
struct word_meanings {
	struct meaning if_absent, if_present;
};

static inline char placeholder(unsigned word)
{
	return (char)(word + 1);
}

struct lexicon {
	const struct alphabet *alphabet;
	const struct mappings *mappings;
	const char *rule;
	bool unchanged;    /* The cells are the puzzle's own symbols, and mean themselves. */
	bool maps_numbers; /* Some cost has a mapping, or is the value for no data. */
	bool maps_words;   /* One of the alphabet's words is on the left of -m. */
	bool has_no_data, is_no_data_integer;
	double no_data;
	float no_data_float;
	struct meaning of_byte[UCHAR_MAX + 1];
	bool is_mapped[ASCII];
	struct word_meanings of_word[MAX_WORDS];
};

void start_lexicon(struct lexicon *lexicon, const struct alphabet *alphabet,
                   const struct mappings *mappings);

/* These make a cell a wall, unless it is mapped. The first returns false if it gets no number. */
bool set_no_data(struct lexicon *lexicon, struct span value);
void set_wall_byte(struct lexicon *lexicon, char byte);

static inline struct meaning wall_meaning(const struct lexicon *lexicon)
{
	return lexicon->of_byte[(size_t)lexicon->alphabet->wall];
}

struct meaning look_up(const struct lexicon *lexicon, struct span cell);

/* Whether a mapping has exactly this text on its left. */
bool is_mapped_text(const struct lexicon *lexicon, struct span cell);

/* The meaning of a cell of a map, from its own value and from whether it is open. */
struct meaning look_up_terrain(const struct lexicon *lexicon, struct span value, bool is_open);

/* The meaning of a number from 0 to MAX_NUMBER that has no mapping of its own. */
static inline struct meaning look_up_plain_number(const struct lexicon *lexicon, double number)
{
	if (number <= 9 && is_whole(number))
		return lexicon->of_byte['0' + (int)number];
	return (struct meaning){.symbol = lexicon->alphabet->wide, .number = number};
}

/* The meaning of any number, in an alphabet that has numbers. It may be written as an integer. */
struct meaning look_up_number(const struct lexicon *lexicon, double number, bool is_integer);

/* A quick way for a number that is not negative. Where this knows no meaning, ask look_up. */
static inline struct meaning look_up_decimal(const struct lexicon *lexicon, double number)
{
	if (number > (double)MAX_NUMBER)
		return look_up_number(lexicon, number, true);
	if (lexicon->maps_numbers &&
	    (lexicon->mappings->count > 0 || (float)number == lexicon->no_data_float))
		return look_up_number(lexicon, number, false);
	return look_up_plain_number(lexicon, number);
}

#endif
