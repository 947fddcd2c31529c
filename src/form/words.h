/* Cutting a line into words. */
#ifndef FORM_WORDS_H
#define FORM_WORDS_H

#include "lib/span.h"

static inline bool is_space_or_tab(char byte)
{
	return byte == ' ' || byte == '\t';
}

static inline struct span skip_blanks(struct span text)
{
	while (text.length && is_space_or_tab(text.data[0]))
		text = span_after(text, 1);
	return text;
}

/* Removes the first word and the blanks around it. The word is empty if there is none. */
static inline struct span take_word(struct span *rest)
{
	struct span text = skip_blanks(*rest);
	size_t length = 0;

	while (length < text.length && !is_space_or_tab(text.data[length]))
		length++;
	*rest = skip_blanks(span_after(text, length));
	return span_before(text, length);
}

static inline size_t count_words(struct span text)
{
	size_t count = 0;

	while (take_word(&text).length)
		count++;
	return count;
}

/* Cuts the text at the first separator. Returns false if it has none. */
static inline bool split_at(struct span text, const char *separator, struct span *before,
                            struct span *after)
{
	for (size_t i = 0; i < text.length; i++) {
		struct span rest = span_after(text, i);

		if (take_text(&rest, separator)) {
			*before = span_before(text, i);
			*after = rest;
			return true;
		}
	}
	return false;
}

static inline bool has_text(struct span text, const char *part)
{
	struct span before, after;

	return split_at(text, part, &before, &after);
}

#endif
