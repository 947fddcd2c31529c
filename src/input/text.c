#include "input/text.h"

#include "lib/number.h"
#include "puzzle/blocks.h"
#include "puzzle/grid.h"

/* The most code units that a cell or a piece takes, with its quotes and separators. */
enum { UNITS_PER_CELL = 16, UNITS_PER_PIECE = 8 };

#define BYTES(literal)                                                                             \
	{                                                                                          \
		literal, sizeof(literal) - 1                                                       \
	}

static const struct {
	struct span mark;
	struct encoding encoding;
} byte_order_marks[] = {
	{BYTES("\xef\xbb\xbf"), {1, false}}, {BYTES("\xff\xfe\0\0"), {4, false}},
	{BYTES("\0\0\xfe\xff"), {4, true}},  {BYTES("\xff\xfe"), {2, false}},
	{BYTES("\xfe\xff"), {2, true}},
};

static bool is_ascii_text(char byte)
{
	return byte == '\t' || byte == '\n' || byte == '\r' || (byte >= ' ' && byte <= '~');
}

static void find_encoding(struct text *text)
{
	struct reader *reader = &text->reader;

	/* Two bytes may be all that a pipe holds for now, so wait for more only if they are odd. */
	if (!reader_need(reader, 2) ||
	    (is_ascii_text(unread(reader).data[0]) && is_ascii_text(unread(reader).data[1])))
		return;
	reader_need(reader, 4);
	struct span start = unread(reader);

	for (size_t i = 0; i < sizeof byte_order_marks / sizeof *byte_order_marks; i++) {
		struct span mark = byte_order_marks[i].mark;

		if (start.length >= mark.length &&
		    memcmp(start.data, mark.data, mark.length) == 0) {
			text->encoding = byte_order_marks[i].encoding;
			text->has_byte_order_mark = true;
			reader->start += mark.length;
			return;
		}
	}
	/* UTF-16 with no mark shows itself by a NUL beside each ASCII character. */
	for (size_t big = 0; big < 2 && start.length >= 4; big++)
		if (is_ascii_text(start.data[big]) && is_ascii_text(start.data[2 + big]) &&
		    !start.data[1 - big] && !start.data[3 - big])
			text->encoding = (struct encoding){2, big};
}

void text_open(struct text *text, const char *path)
{
	*text = (struct text){.reader = text->reader,
	                      .cleaned = text->cleaned,
	                      .encoding.unit = 1,
	                      .may_hold_chains = true};
	reader_open(&text->reader, path);
	find_encoding(text);
}

bool text_ended_well(struct text *text)
{
	return !text->reader.error ||
	       FAIL(&text->fault, 0, 0, "%s", reader_error_text(&text->reader));
}

size_t text_peek(struct text *text, size_t offset, uint32_t *code)
{
	for (struct reader *reader = &text->reader;; reader_fill(reader)) {
		struct span bytes = span_after(unread(reader), offset);
		size_t length = decode_character(text->encoding, bytes, reader->ended, code);

		if (length || reader->ended)
			return length;
	}
}

bool text_next_character(struct text *text, uint32_t *code)
{
	size_t length = text_peek(text, 0, code);

	text->reader.start += length;
	return length > 0;
}

/* A line on its way. It is borrowed from the file until some character has to be folded. */
struct progress {
	size_t taken; /* of the unread bytes */
	bool copied;
	size_t counted, digits;
};

static struct span cleaned_so_far(const struct text *text, const struct progress *progress)
{
	return progress->copied ? buffer_span(&text->cleaned)
	                        : (struct span){unread(&text->reader).data, progress->taken};
}

/* Ends an endless line as soon as it can be neither a row nor a chain. */
static bool check_length(struct text *text, struct progress *progress)
{
	size_t units = progress->taken / text->encoding.unit;
	size_t longest_row = (size_t)MOST_SIDE * UNITS_PER_CELL;

	if (units <= longest_row)
		return true;
	struct span line = cleaned_so_far(text, progress);

	for (; text->may_hold_chains && progress->counted < line.length; progress->counted++)
		progress->digits += is_digit(line.data[progress->counted]);
	if (progress->digits > MOST_PIECES)
		return FAIL(&text->fault, text->number + 1, 0, PIECES_LIMIT);
	return units <= longest_row + progress->digits * UNITS_PER_PIECE ||
	       FAIL(&text->fault, text->number + 1, 0, "%s", grid_limit(1, units));
}

static bool add_cleaned(struct text *text, struct progress *progress, struct span cleaned)
{
	bool fits =
		progress->copied || buffer_append(&text->cleaned, cleaned_so_far(text, progress));

	progress->copied = true;
	return (fits && buffer_append(&text->cleaned, cleaned)) ||
	       FAIL(&text->fault, text->number + 1, 0, OUT_OF_MEMORY);
}

static bool take_plain_run(struct text *text, struct progress *progress)
{
	struct span run = span_after(unread(&text->reader), progress->taken);

	run.length = text->encoding.unit == 1 ? range_length(run, ' ', '~') : 0;
	if (progress->copied && !add_cleaned(text, progress, run))
		return false;
	progress->taken += run.length;
	return true;
}

static bool take_character(struct text *text, struct progress *progress, uint32_t code,
                           size_t length)
{
	char folded[UTF8_MAX];
	bool is_plain = text->encoding.unit == 1 && length == 1 && code >= ' ' && code <= '~';

	if ((progress->copied || !is_plain) &&
	    !add_cleaned(text, progress, (struct span){folded, fold_character(folded, code)}))
		return false;
	progress->taken += length;
	return true;
}

bool text_clean_next(struct text *text, bool skipping)
{
	struct progress progress = {0};
	uint32_t code = 0;
	size_t length;

	if (text->after_cr && (length = text_peek(text, 0, &code)) && code == '\n')
		text->reader.start += length;
	text->after_cr = false;
	text->cleaned.length = 0;
	for (;;) {
		if (!take_plain_run(text, &progress) || !check_length(text, &progress))
			return false;
		length = text_peek(text, progress.taken, &code);
		if (length == 0 || is_line_end(code))
			break;
		if (is_binary(code) && !skipping)
			return FAIL(&text->fault, text->number + 1, 0,
			            "binary data (a byte 0x%02x), not text", (unsigned)code);
		if (!take_character(text, &progress, code, length))
			return false;
	}
	if (length == 0 && (!text_ended_well(text) || progress.taken == 0))
		return false;
	text->raw = (struct span){unread(&text->reader).data, progress.taken};
	text->line = cleaned_so_far(text, &progress);
	text->ending = length == 0 ? ENDS_WITH_FILE : code == '\n' ? ENDS_LF : ENDS_OTHERWISE;
	text->after_cr = length && code == '\r';
	text->reader.start += progress.taken + length;
	text->number++;
	return true;
}

void text_mark(struct text *text)
{
	text->reader.pinned = true;
	text->reader.pin = (size_t)(text->raw.data - text->reader.window.data);
	text->marked_number = text->number;
}

void text_rewind(struct text *text)
{
	text->reader.pinned = text->after_cr = false;
	text->reader.start = text->reader.pin;
	text->number = text->marked_number - 1;
	clear_fault(&text->fault);
}

/* Only a message needs a column, so the line is cleaned again and nothing is stored for it. */
size_t text_column(const struct text *text, const char *place)
{
	size_t offset = (size_t)(place - text->line.data), column = 1;
	struct span rest = text->raw;

	for (size_t cleaned = 0; rest.length; column++) {
		char folded[UTF8_MAX];
		uint32_t code;

		rest = span_after(rest, decode_character(text->encoding, rest, true, &code));
		cleaned += fold_character(folded, code);
		if (cleaned > offset)
			break;
	}
	return column;
}
