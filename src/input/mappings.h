/* The arguments of gridparse -m. */
#ifndef INPUT_MAPPINGS_H
#define INPUT_MAPPINGS_H

#include "input/alphabet.h"
#include "lib/buffer.h"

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

/* Adds an argument such as X=wall. Returns false if it has no = after its first character. */
bool add_mapping(struct mappings *mappings, const char *argument);

/* What a mapping's TO stands for in this alphabet. */
struct meaning mapping_meaning(const struct mapping *mapping, const struct alphabet *alphabet);

/* These give the last mapping of a cell, or NULL. NaN is found by its text, not by value. */
const struct mapping *find_by_text(const struct mappings *mappings, const struct alphabet *alphabet,
                                   struct span cell);

static inline const struct mapping *find_by_value(const struct mappings *mappings, double number)
{
	for (size_t i = mappings->count; i-- > 0;) {
		const struct mapping *mapping = &mappings->items[i];

		if (mapping->is_number && mapping->value == number)
			return mapping;
	}
	return NULL;
}

#endif
