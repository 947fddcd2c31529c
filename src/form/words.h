/* Cutting a line into words. */
#ifndef FORM_WORDS_H
#define FORM_WORDS_H

#include "lib/span.h"

static inline bool is_space_or_tab(char byte)
{
	return byte == ' ' || byte == '\t';
}

struct span skip_blanks(struct span text);

/* Removes the first word and the blanks around it. The word is empty if there is none. */
struct span take_word(struct span *rest);

size_t count_words(struct span text);

/* Cuts the text at the first separator. Returns false if it has none. */
bool split_at(struct span text, const char *separator, struct span *before, struct span *after);

bool has_text(struct span text, const char *part);

#endif
