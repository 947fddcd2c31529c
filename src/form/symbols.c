#include "form/symbols.h"

static bool parse_word(const struct statement *grid, struct span text, int64_t *symbol)
{
	/* The type after the last is that of the diagonal. */
	for (size_t i = 0; i <= grid->type_count; i++) {
		const struct cell_type *type = &grid->types[i];

		if (type->symbols.min.constant >= FIRST_WORD && span_equals(type->text, text)) {
			*symbol = type->symbols.min.constant;
			return true;
		}
	}
	return false;
}

bool parse_symbol(const struct statement *grid, struct span text, int64_t *symbol)
{
	uint32_t code;

	if (grid->is_matrix)
		return parse_integer(text, symbol) || parse_word(grid, text, symbol);
	if (text.length == 0 || utf8_decode(text, &code) != text.length)
		return false;
	*symbol = code;
	return true;
}

bool parse_value(const struct field *field, struct span text, int64_t *number)
{
	for (size_t i = 0; i < field->choice_count; i++) {
		*number = field->choices[i].value;
		if (span_equals(field->choices[i].text, text))
			return true;
	}
	return field->choice_count == 0 && parse_integer(text, number);
}

bool is_printable(struct span text)
{
	while (text.length) {
		uint32_t code;
		size_t length = utf8_decode(text, &code);

		if (length == 0 || !are_printable(code, code))
			return false;
		text = span_after(text, length);
	}
	return true;
}

static void put_integer(struct writer *out, int64_t number)
{
	if (number < 0)
		put_char(out, '-');
	put_number(out, (uint64_t)(number < 0 ? -number : number));
}

void put_field(struct writer *out, const struct field *field, int64_t number)
{
	if (field->has_words)
		put_span(out, field->choices[number].text);
	else
		put_integer(out, number);
}

void put_symbol(struct writer *out, const struct statement *grid, int64_t symbol)
{
	if (symbol >= FIRST_WORD) {
		put_span(out, grid->types[symbol - FIRST_WORD].text);
	} else if (grid->is_matrix) {
		put_integer(out, symbol);
	} else if (symbol <= '~') {
		put_char(out, (char)symbol);
	} else {
		char *to = reserve_output(out, UTF8_MAX);

		commit_output(out, to + utf8_encode(to, (uint32_t)symbol));
	}
}

static size_t integer_length(int64_t number)
{
	return number < 0 ? 1 + count_digits((uint64_t)-number) : count_digits((uint64_t)number);
}

size_t field_length(const struct field *field, int64_t number)
{
	return field->has_words ? field->choices[number].text.length : integer_length(number);
}

size_t symbol_length(const struct statement *grid, int64_t symbol)
{
	char bytes[UTF8_MAX];

	if (symbol >= FIRST_WORD)
		return grid->types[symbol - FIRST_WORD].text.length;
	return grid->is_matrix ? integer_length(symbol) : utf8_encode(bytes, (uint32_t)symbol);
}

struct excerpt symbol_text(const struct statement *grid, int64_t symbol)
{
	struct writer out = {0};

	put_symbol(&out, grid, symbol);
	struct excerpt text = excerpt(buffer_span(&out.bytes));

	buffer_free(&out.bytes);
	return text;
}
