#include "input/text.h"

#include "grid/grid.h"
#include "lib/number.h"

/* The most bytes that a cell or a piece takes, with its quotes and separators. */
enum { BYTES_PER_CELL = 16, BYTES_PER_PIECE = 8 };

void text_open(struct text *text, const char *path)
{
	*text = (struct text){
		.source = text->source, .cleaned = text->cleaned, .may_hold_list = true};
	source_open(&text->source, path);
}

bool text_ended_well(struct text *text)
{
	return !text->source.reader.error_number ||
	       FAIL(&text->error, 0, 0, "%s", reader_error_text(&text->source.reader));
}

/* Decodes the character at an offset in the unread bytes; returns 0 at the end of the file. */
static size_t text_peek(struct text *text, size_t offset, uint32_t *code)
{
	for (struct reader *reader = &text->source.reader;; reader_fill(reader)) {
		struct span bytes = span_after(unread(reader), offset);
		size_t length = decode_character(bytes, reader->ended, code);

		if (length || reader->ended)
			return length;
	}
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
	                        : (struct span){unread(&text->source.reader).data, progress->taken};
}

/* Ends an endless line as soon as it can be neither a row nor a chain. */
static bool check_length(struct text *text, struct progress *progress)
{
	size_t longest_row = (size_t)MAX_SIDE * BYTES_PER_CELL;

	if (progress->taken <= longest_row)
		return true;
	struct span line = cleaned_so_far(text, progress);

	for (; text->may_hold_list && progress->counted < line.length; progress->counted++)
		progress->digits += is_digit(line.data[progress->counted]);
	if (progress->digits > MAX_PIECES)
		return FAIL(&text->error, text->number + 1, 0, PIECES_LIMIT);
	return progress->taken <= longest_row + progress->digits * BYTES_PER_PIECE ||
	       FAIL(&text->error, text->number + 1, 0, "%s", grid_limit(1, progress->taken));
}

static bool add_cleaned(struct text *text, struct progress *progress, struct span cleaned)
{
	bool ok = progress->copied || buffer_append(&text->cleaned, cleaned_so_far(text, progress));

	progress->copied = true;
	return (ok && buffer_append(&text->cleaned, cleaned)) ||
	       FAIL(&text->error, text->number + 1, 0, OUT_OF_MEMORY);
}

static bool take_plain_run(struct text *text, struct progress *progress)
{
	struct span run = span_after(unread(&text->source.reader), progress->taken);

	run.length = range_length(run, ' ', '~');
	if (progress->copied && !add_cleaned(text, progress, run))
		return false;
	progress->taken += run.length;
	return true;
}

static bool take_character(struct text *text, struct progress *progress, uint32_t code,
                           size_t length)
{
	char folded[UTF8_MAX];
	bool is_plain = length == 1 && code >= ' ' && code <= '~';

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
		text->source.reader.start += length;
	text->after_cr = false;
	text->cleaned.length = 0;
	for (;;) {
		if (!take_plain_run(text, &progress) || !check_length(text, &progress))
			return false;
		length = text_peek(text, progress.taken, &code);
		if (length == 0 || is_line_end(code))
			break;
		if (is_binary(code) && !skipping)
			return FAIL(&text->error, text->number + 1, 0,
			            "binary data (a byte 0x%02x), not text", (unsigned)code);
		if (!take_character(text, &progress, code, length))
			return false;
	}
	if (length == 0 && (!text_ended_well(text) || progress.taken == 0))
		return false;
	text->raw = (struct span){unread(&text->source.reader).data, progress.taken};
	text->line = cleaned_so_far(text, &progress);
	text->ending = length == 0 ? ENDS_WITH_FILE : code == '\n' ? ENDS_LF : ENDS_OTHERWISE;
	text->after_cr = length && code == '\r';
	text->source.reader.start += progress.taken + length;
	text->number++;
	return true;
}

void text_save_line(struct text *text)
{
	text->source.reader.pinned = true;
	text->source.reader.pin = (size_t)(text->raw.data - text->source.reader.window.data);
	text->saved_number = text->number;
}

void text_save_start(struct text *text)
{
	text->source.reader.pinned = true;
	text->source.reader.pin = text->source.reader.start;
	text->saved_number = 1;
}

void text_rewind(struct text *text)
{
	text->source.reader.pinned = text->after_cr = false;
	text->source.reader.start = text->source.reader.pin;
	text->number = text->saved_number - 1;
	clear_error(&text->error);
}

/* Only a message needs a column, so the line is cleaned again and nothing is stored for it. */
size_t text_column(const struct text *text, const char *place)
{
	size_t offset = (size_t)(place - text->line.data), column = 1;
	struct span rest = text->raw;

	for (size_t cleaned = 0; rest.length; column++) {
		char folded[UTF8_MAX];
		uint32_t code;

		rest = span_after(rest, decode_character(rest, true, &code));
		cleaned += fold_character(folded, code);
		if (cleaned > offset)
			break;
	}
	return column;
}
