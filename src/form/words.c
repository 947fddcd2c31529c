#include "form/words.h"

struct span skip_blanks(struct span text)
{
	while (text.length && is_space_or_tab(text.data[0]))
		text = span_after(text, 1);
	return text;
}

struct span take_word(struct span *rest)
{
	struct span text = skip_blanks(*rest);
	size_t length = 0;

	while (length < text.length && !is_space_or_tab(text.data[length]))
		length++;
	*rest = skip_blanks(span_after(text, length));
	return span_before(text, length);
}

size_t count_words(struct span text)
{
	size_t count = 0;

	while (take_word(&text).length)
		count++;
	return count;
}

bool split_at(struct span text, const char *separator, struct span *before, struct span *after)
{
	for (size_t i = 0; i < text.length; i++) {
		struct span rest = span_after(text, i);

		if (text.data[i] == separator[0] && take_text(&rest, separator)) {
			*before = span_before(text, i);
			*after = rest;
			return true;
		}
	}
	return false;
}

bool has_text(struct span text, const char *part)
{
	struct span before, after;

	return split_at(text, part, &before, &after);
}
