/*
 * Fast paths for the lines that programs write. Each gives the same cells as cells.c, about ten
 * times as quickly. Any other line, right or wrong, is left to cells.c.
 */
#include "input/parser.h"
#include "lib/memory.h"

/* Each cell is one byte. Between the cells there is nothing, or always the same separator. */
bool translate_bytes(struct parser *parser)
{
	const struct lexicon *lexicon = &parser->lexicon;
	const struct meaning *of_byte = lexicon->of_byte;
	struct span line = parser->line;
	char second = line.length > 2 ? line.data[1] : '"';
	bool is_separated = second != '"' && is_separator(second, lexicon);
	size_t step = is_separated ? 2 : 1;
	size_t count = (line.length + step - 1) / step;
	const unsigned char *from = (const unsigned char *)line.data;
	char *to = parser->cells.data;

	if (is_separated && count_byte(line, second) != line.length / 2)
		return false;
	/* This takes four cells at a time, and may run into the slack of both buffers. */
	for (size_t i = 0; i < count; i += 4, from += 4 * step) {
		to[i] = of_byte[from[0]].symbol;
		to[i + 1] = of_byte[from[step]].symbol;
		to[i + 2] = of_byte[from[2 * step]].symbol;
		to[i + 3] = of_byte[from[3 * step]].symbol;
	}
	if (memchr(to, 0, count) || memchr(to, lexicon->alphabet->wide, count))
		return false;
	parser->row_style.cut.separator = is_separated ? separator_of(second) : NO_SEPARATOR;
	parser->cells.length = count;
	return true;
}

static inline bool is_at_cell_end(struct span rest, char separator)
{
	return rest.length == 0 || *rest.data == separator;
}

/* Removes a cell that is no plain decimal. */
static struct meaning take_other_cell(const struct lexicon *lexicon, struct span *rest,
                                      char separator)
{
	struct span cell = {.data = rest->data};

	while (cell.length < rest->length && !is_separator(cell.data[cell.length], lexicon))
		cell.length++;
	*rest = span_after(*rest, cell.length);
	if (cell.length == 0 || !is_at_cell_end(*rest, separator))
		return (struct meaning){0};
	return look_up(lexicon, cell);
}

static inline struct meaning take_cell(const struct lexicon *lexicon, struct span *rest,
                                       char separator)
{
	struct span after = *rest;
	double number;

	if (!take_decimal(&after, &number) || !is_at_cell_end(after, separator)) {
		after = *rest;

		struct meaning meaning = take_other_cell(lexicon, &after, separator);

		*rest = after;
		return meaning;
	}
	*rest = after;
	if (lexicon->maps_numbers || number > (double)MAX_NUMBER)
		return look_up_number(lexicon, number);
	return look_up_plain_number(lexicon, number);
}

/* The cells are mostly plain decimals. Each has the separator after it, and perhaps spaces. */
bool translate_numbers(struct parser *parser, char separator)
{
	const struct lexicon *lexicon = &parser->lexicon;
	struct cell_numbers *numbers = &parser->numbers;
	struct span rest = parser->line;
	char *cells = parser->cells.data;
	size_t first_index = parsed_grid(parser)->cells.length;
	size_t count = 0;

	/* A word as a cell must be noted, and this loop does not do that. */
	if (lexicon->is_mapped[' '] || lexicon->maps_words)
		return false;
	for (;;) {
		while (rest.length > 0 && *rest.data == ' ')
			rest = span_after(rest, 1);
		if (rest.length == 0)
			break;

		struct meaning meaning = take_cell(lexicon, &rest, separator);
		size_t index = first_index + count;

		if (!meaning.symbol)
			return false;
		if (meaning.number > 0) {
			if (!RESERVE(numbers->values, numbers->capacity, index + 1))
				return false;
			numbers->values[index] = meaning.number;
		}
		cells[count++] = meaning.symbol;
		if (rest.length > 0)
			rest = span_after(rest, 1);
	}
	parser->cells.length = count;
	return true;
}
