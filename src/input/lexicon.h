/* What the cells of a file mean: a puzzle's own symbols, and the user's -m on top of them. */
#ifndef INPUT_LEXICON_H
#define INPUT_LEXICON_H

#include <limits.h>

#include "grid/grid.h"
#include "lib/decimal.h"

enum { ASCII = 128, MAX_WORDS = 4, MAX_NUMBER = 1000000 };

/* A cell that is unknown has the symbol 0. */
struct meaning {
	char symbol;
	double number; /* This is 0 unless the symbol is the alphabet's wide symbol. */
};

struct mapping {
	struct buffer from; /* It is folded, like the text that it must match. */
	bool is_number;     /* If so, it also matches other spellings of its value. */
	double value;
	const char *to;         /* A symbol, a word or a number. */
	struct meaning meaning; /* What that is in the alphabet of the latest lexicon. */
};

struct mappings {
	struct mapping *items;
	size_t count, capacity;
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
	struct meaning of_byte[UCHAR_MAX + 1];
	bool is_mapped[ASCII];
	struct word_meanings of_word[MAX_WORDS];
};

/* Adds an argument of the form FROM=TO. Returns false if it has another form. */
bool add_mapping(struct mappings *mappings, const char *argument);

/* What a mapping's TO stands for in this alphabet. */
struct meaning mapping_meaning(const struct mapping *mapping, const struct alphabet *alphabet);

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

/* Each of the alphabet's words has a bit. Any other text gives 0. */
unsigned word_bit(const struct alphabet *alphabet, struct span text);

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
	if (lexicon->maps_numbers || number > (double)MAX_NUMBER)
		return look_up_number(lexicon, number, number > (double)MAX_NUMBER);
	return look_up_plain_number(lexicon, number);
}

#endif
