#include "text/cutter.h"

#include "lib/number.h"
#include "lib/utf8.h"

static enum separator stronger(enum separator one, enum separator other)
{
	return one > other ? one : other;
}

static bool is_lone_symbol(struct span text)
{
	return !is_digit(*text.data) && first_character(text).length == text.length;
}

/*
 * A row of numbers has one separator, the strongest one outside quotes, since a number may hold a
 * comma. Other cells hold no separator, so their rows may mix them.
 */
struct cut find_cut(struct span line, const bool *is_mapped, bool allows_numbers)
{
	struct tokens tokens = {.rest = line, .is_mapped = is_mapped};
	enum separator quoted = NO_SEPARATOR;
	enum separator unquoted = NO_SEPARATOR;
	bool has_numbers = false;

	for (struct token token; next_token(&tokens, &token);) {
		if (allows_numbers && !has_numbers)
			has_numbers = !is_lone_symbol(token.text);
		if (tokens.count == 1)
			continue;
		if (token.is_in_quotes)
			quoted = stronger(quoted, token.separator);
		else
			unquoted = stronger(unquoted, token.separator);
		if (!allows_numbers && unquoted != NO_SEPARATOR)
			break;
	}

	bool has_outer_quotes = unquoted == NO_SEPARATOR && quoted != NO_SEPARATOR;

	return (struct cut){
		.separator = has_outer_quotes ? quoted : unquoted,
		.has_outer_quotes = has_outer_quotes,
		.is_loose = !has_numbers,
	};
}

struct cutter start_cutter(struct span line, const bool *is_mapped, struct cut cut)
{
	struct cutter cutter = {.cut = cut, .tokens = {.rest = line, .is_mapped = is_mapped}};

	next_token(&cutter.tokens, &cutter.ahead);
	return cutter;
}

static bool starts_cell(struct cut cut, const struct token *token)
{
	if (cut.separator == NO_SEPARATOR)
		return false;
	if (cut.is_loose)
		return true;
	if (token->is_in_quotes && !cut.has_outer_quotes)
		return false;
	return token->separator >= cut.separator;
}

/* Joins the tokens up to the next separator of the cut. */
static bool next_joined_tokens(struct cutter *cutter, struct token *cell)
{
	struct token *ahead = &cutter->ahead;

	if (ahead->text.length == 0)
		return false;
	*cell = *ahead;
	while (next_token(&cutter->tokens, ahead) && !starts_cell(cutter->cut, ahead))
		cell->text = span_between(cell->text.data, ahead->text.data + ahead->text.length);
	return true;
}

bool next_cell(struct cutter *cutter, struct token *cell)
{
	if (cutter->cut.separator != NO_SEPARATOR)
		return next_joined_tokens(cutter, cell);
	if (cutter->characters.length > 0)
		*cell = (struct token){.text = cutter->characters};
	else if (!next_joined_tokens(cutter, cell))
		return false;

	struct span character = first_character(cell->text);

	cutter->characters = span_after(cell->text, character.length);
	cell->text = character;
	return true;
}
