#include "input/quick_cells.h"

#include "lib/memory.h"

/* Translates a cell at each step of the line. Returns false unless each has a symbol of its own. */
static bool translate_steps(struct cell_reader *reader, size_t step, size_t count)
{
	const struct meaning *of_byte = reader->lexicon.of_byte;
	const unsigned char *from = (const unsigned char *)reader->line.data;
	char *to = reader->cells.data;

	/* This takes four cells at a time, and may run into the slack of both buffers. */
	for (size_t i = 0; i < count; i += 4, from += 4 * step) {
		to[i] = of_byte[from[0]].symbol;
		to[i + 1] = of_byte[from[step]].symbol;
		to[i + 2] = of_byte[from[2 * step]].symbol;
		to[i + 3] = of_byte[from[3 * step]].symbol;
	}
	return !memchr(to, 0, count) && !memchr(to, reader->lexicon.alphabet->wide, count);
}

/* Each cell is one byte. Between the cells there is nothing, or always the same separator. */
bool translate_bytes(struct cell_reader *reader)
{
	enum { SAMPLE = 32 };
	struct span line = reader->line;
	const char *second = line.data + 1;
	bool has_gap = line.length > 2 && is_separator(*second, reader->lexicon.is_mapped);
	bool is_separated = has_gap && *second != '"';
	size_t step = is_separated ? 2 : 1;
	size_t count = (line.length + step - 1) / step;

	/* A line of another sort is most often found out by its first cells. */
	if (count > SAMPLE && !translate_steps(reader, step, SAMPLE))
		return false;
	if (is_separated && count_byte(line, *second) != line.length / 2)
		return false;
	if (!translate_steps(reader, step, count))
		return false;
	reader->style.cut.separator = is_separated ? separator_of(*second) : NO_SEPARATOR;
	reader->cells.length = count;
	return true;
}

static inline bool has_decimal_commas(const struct cell_reader *reader)
{
	return reader->beside_decimal_commas != NO_SEPARATOR;
}

/* The part of a line of separated cells that is still to be translated. */
struct scan {
	struct span rest;
	char separator;
	bool allows_comma;  /* A comma outside quotes is a decimal comma. */
	size_t count;       /* How many cells there are so far. */
	size_t first_index; /* The index in the grid of the line's first cell. */
};

static inline bool put_cell(struct cell_reader *reader, struct scan *scan, struct meaning meaning)
{
	struct cell_numbers *numbers = &reader->numbers;
	size_t index = scan->first_index + scan->count;

	if (meaning.number > 0) {
		if (!RESERVE(numbers->values, numbers->capacity, index + 1))
			return false;
		numbers->values[index] = meaning.number;
	}
	reader->cells.data[scan->count++] = meaning.symbol;
	return meaning.symbol != 0;
}

/* Takes plain decimals, such as 12 and 0.25, until another cell or the end is near. */
static bool take_decimals(struct cell_reader *reader, struct scan *scan)
{
	enum { BATCH_BYTES = 4096 };
	const struct lexicon *lexicon = &reader->lexicon;
	double numbers[BATCH_BYTES / 2];
	size_t count;

	do {
		struct span batch = scan->rest;

		if (batch.length > BATCH_BYTES)
			batch.length = BATCH_BYTES;
		count = take_short_decimals(&batch, scan->separator, true, numbers);
		scan->rest = span_after(scan->rest, (size_t)(batch.data - scan->rest.data));
		for (size_t i = 0; i < count; i++)
			if (!put_cell(reader, scan, look_up_decimal(lexicon, numbers[i])))
				return false;
	} while (count > 0);
	return true;
}

static inline bool is_end_of_number(struct span rest, bool allows_comma)
{
	if (rest.length == 0)
		return true;
	return *rest.data == ',' ? !allows_comma : is_separator(*rest.data, NULL);
}

/* Removes a number, if one is there. Most are plain, and take_decimal is quicker for those. */
static inline bool take_real(struct span *rest, bool allows_comma, double *number)
{
	struct span after = *rest;

	if (!take_decimal(&after, number) || !is_end_of_number(after, allows_comma))
		return take_rounded(rest, allows_comma, number);
	*rest = after;
	return true;
}

/* Removes the text of a cell, and looks it up. */
static inline struct meaning take_meaning(struct cell_reader *reader, struct span *rest,
                                          bool allows_comma)
{
	const struct lexicon *lexicon = &reader->lexicon;
	struct span cell = span_before(*rest, 0);
	bool may_be_number = rest->length > 0 && is_digit(*rest->data) && lexicon->alphabet->wide;
	struct meaning meaning;
	double number;

	if (may_be_number && take_real(rest, allows_comma, &number)) {
		meaning = look_up_decimal(lexicon, number);
		if (number < TINY_NUMBER && number > 0)
			note_rounding(&reader->style, span_between(cell.data, rest->data), meaning);
		return meaning;
	}
	while (cell.length < rest->length &&
	       !is_separator(cell.data[cell.length], lexicon->is_mapped))
		cell.length++;
	*rest = span_after(*rest, cell.length);
	meaning = look_up(lexicon, cell);
	if (cell.length > 1)
		note_rounding(&reader->style, cell, meaning);
	return meaning;
}

/* Takes a cell, with any quotes around it and its separator after it. */
static inline bool take_cell(struct cell_reader *reader, struct scan *scan)
{
	struct span *rest = &scan->rest;
	bool is_quoted = take_text(rest, "\"");
	bool allows_comma = is_quoted ? has_decimal_commas(reader) : scan->allows_comma;
	struct meaning meaning = take_meaning(reader, rest, allows_comma);

	if (is_quoted && !take_text(rest, "\""))
		return false;
	if (rest->length > 0) {
		if (*rest->data != scan->separator)
			return false;
		*rest = span_after(*rest, 1);
	}
	return put_cell(reader, scan, meaning);
}

/* Each cell has the same separator after it, and perhaps spaces before it. */
bool translate_separated(struct cell_reader *reader, char separator, bool allows_comma)
{
	/* After one cell that is no plain decimal, there are likely to be more. */
	enum { OTHER_CELLS = 32 };
	const struct lexicon *lexicon = &reader->lexicon;
	bool has_numbers = lexicon->alphabet->wide != 0;
	struct scan scan = {
		.rest = reader->line,
		.separator = separator,
		.allows_comma = allows_comma,
		.first_index = has_numbers ? reader->grid->cells.length : 0,
	};

	/* Only cells.c notes the words that a file has. */
	if (lexicon->is_mapped[' '] || lexicon->is_mapped['"'] || lexicon->maps_words)
		return false;
	while (scan.rest.length > 0) {
		if (has_numbers && !take_decimals(reader, &scan))
			return false;
		for (size_t i = 0; i < OTHER_CELLS; i++) {
			while (take_text(&scan.rest, " "))
				continue;
			if (scan.rest.length > 0 && !take_cell(reader, &scan))
				return false;
		}
	}
	reader->cells.length = scan.count;
	return true;
}

/* Returns the byte that most likely stands between the cells, or 0 if there is none. */
static char find_separator(const struct cell_reader *reader)
{
	struct span line = after_leading(reader->line, " ");
	/* In a grid with decimal commas, the first comma of a row may be one of them. */
	bool skips_commas = has_decimal_commas(reader) && reader->beside_decimal_commas != COMMA;

	for (size_t i = 0; i < line.length; i++) {
		char byte = line.data[i];

		if (byte == '"' || (byte == ',' && skips_commas))
			continue;
		if (is_separator(byte, reader->lexicon.is_mapped))
			return byte;
	}
	return 0;
}

bool translate_row(struct cell_reader *reader)
{
	char byte = find_separator(reader);
	enum separator separator = separator_of(byte);
	/* Until a comma is sure to be a decimal comma, cells.c must take note of each. */
	bool allows_comma = separator > COMMA && has_decimal_commas(reader);

	if (!byte || !translate_separated(reader, byte, allows_comma))
		return false;
	reader->style.cut.separator = separator;
	/* One token alone may be a row of characters. */
	return reader->cells.length > 1;
}
