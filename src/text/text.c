#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>

#include "grid/grid.h"
#include "lib/number.h"

/* The most bytes that a cell or a piece takes, with its quotes and separators. */
enum { BYTES_PER_CELL = 32, BYTES_PER_PIECE = 8 };

void text_open(struct text *text, const char *path)
{
	*text = (struct text){.path = path, .source = text->source, .folded = text->folded};
	text->may_hold_list = true;
	source_open(&text->source, path);
}

void text_free(struct text *text)
{
	buffer_free(&text->folded);
	buffer_free(&text->source.pending);
	buffer_free(&text->source.reader.window);
}

bool text_ended_well(struct text *text)
{
	const struct reader *reader = &text->source.reader;

	if (reader->error_number)
		return FAIL_FILE(text, "%s", reader_error_text(reader));
	return true;
}

void add_to_error(struct text *text, const char *format, ...)
{
	struct error *error = &text->error;
	size_t length = strlen(error->text);
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(error->text + length, sizeof error->text - length, format, arguments);
	va_end(arguments);
}

/* Decodes the character at an offset in the unread bytes, and returns its length or else 0. */
static size_t peek(struct text *text, size_t offset, uint32_t *code)
{
	struct reader *reader = &text->source.reader;

	for (;;) {
		struct span bytes = span_after(unread(reader), offset);
		size_t length = decode_character(bytes, reader->ended, code);

		if (length > 0 || reader->ended)
			return length;
		reader_fill(reader);
	}
}

/* The line that is being read. It is not copied until one of its characters has to be folded. */
struct progress {
	size_t taken; /* How many of the unread bytes belong to it. */
	bool is_copied;
	size_t counted; /* The digits have been counted among this many of its bytes. */
	size_t digits;
};

#define FAIL_NEXT_LINE(text, ...) FAIL(&(text)->error, (text)->number + 1, 0, __VA_ARGS__)

static struct span line_so_far(const struct text *text, const struct progress *progress)
{
	struct span unfolded = unread(&text->source.reader);

	unfolded.length = progress->taken;
	return progress->is_copied ? buffer_span(&text->folded) : unfolded;
}

/* Ends an endless line as soon as it is too long for a row, and for an item of a list. */
static bool check_length(struct text *text, struct progress *progress)
{
	uint64_t max_cells = text->promised_cells > MAX_SIDE ? text->promised_cells : MAX_SIDE;
	uint64_t max_row_length = max_cells * BYTES_PER_CELL;

	if (progress->taken <= max_row_length)
		return true;

	struct span line = line_so_far(text, progress);

	for (; text->may_hold_list && progress->counted < line.length; progress->counted++)
		if (is_digit(line.data[progress->counted]))
			progress->digits++;
	if (progress->digits > MAX_PIECES)
		return FAIL_NEXT_LINE(text, PIECES_LIMIT);
	if (progress->taken > max_row_length + progress->digits * BYTES_PER_PIECE)
		return FAIL_NEXT_LINE(text, "%s", grid_limit(1, progress->taken));
	return true;
}

static bool add_folded(struct text *text, struct progress *progress, struct span folded)
{
	if (!progress->is_copied && !buffer_append(&text->folded, line_so_far(text, progress)))
		return FAIL_NEXT_LINE(text, OUT_OF_MEMORY);
	progress->is_copied = true;
	if (!buffer_append(&text->folded, folded))
		return FAIL_NEXT_LINE(text, OUT_OF_MEMORY);
	return true;
}

/* Counts the printable ASCII and the tabs at the start of the bytes. They need no folding. */
static size_t plain_length(struct span bytes)
{
	for (size_t at = 0; at < bytes.length; at += BLOCK) {
		const char *block = bytes.data + at;
		uint64_t others = ~(block_range(block, ' ', '~') | block_match(block, '\t'));

		if (others) {
			size_t length = at + lowest_bit(others);

			return length < bytes.length ? length : bytes.length;
		}
	}
	return bytes.length;
}

static bool take_plain_run(struct text *text, struct progress *progress)
{
	struct span run = span_after(unread(&text->source.reader), progress->taken);

	run.length = plain_length(run);
	if (progress->is_copied && !add_folded(text, progress, run))
		return false;
	progress->taken += run.length;
	return true;
}

static bool take_character(struct text *text, struct progress *progress, uint32_t code,
                           size_t length)
{
	bool is_plain = length == 1 && (code == '\t' || (code >= ' ' && code <= '~'));

	if (progress->is_copied || !is_plain) {
		char bytes[UTF8_MAX];
		struct span folded = {.data = bytes, .length = fold_character(bytes, code)};

		if (!add_folded(text, progress, folded))
			return false;
	}
	progress->taken += length;
	return true;
}

/* A line ends at its CR, so that a pipe need not wait. So its LF may come with the next line. */
static void skip_lf_after_cr(struct text *text)
{
	uint32_t code;

	if (text->after_cr && peek(text, 0, &code) > 0 && code == '\n')
		text->source.reader.start++;
	text->after_cr = false;
}

static bool read_line(struct text *text, bool allows_binary)
{
	struct progress progress = {0};
	uint32_t code = 0;
	size_t length;

	skip_lf_after_cr(text);
	text->folded.length = 0;
	for (;;) {
		if (!take_plain_run(text, &progress) || !check_length(text, &progress))
			return false;
		length = peek(text, progress.taken, &code);
		if (length == 0 || is_line_end(code))
			break;
		if (is_binary(code) && !allows_binary)
			return FAIL_NEXT_LINE(text, "binary data (a byte 0x%02x), not text",
			                      (unsigned)code);
		if (!take_character(text, &progress, code, length))
			return false;
	}
	if (length == 0) {
		if (!text_ended_well(text) || progress.taken == 0)
			return false;
		text->ending = ENDS_WITH_FILE;
	} else {
		text->ending = code == '\n' ? ENDS_LF : ENDS_OTHERWISE;
		text->after_cr = code == '\r';
	}
	text->raw.data = unread(&text->source.reader).data;
	text->raw.length = progress.taken;
	text->line = line_so_far(text, &progress);
	text->source.reader.start += progress.taken + length;
	text->number++;

	struct span rest = unread(&text->source.reader);

	if (take_text(&rest, "\n"))
		skip_lf_after_cr(text);
	return true;
}

bool text_fold_next(struct text *text)
{
	return read_line(text, false);
}

bool text_skip(struct text *text)
{
	return read_line(text, true);
}

void text_save_line(struct text *text)
{
	struct reader *reader = &text->source.reader;

	reader->pinned = true;
	reader->pin = (size_t)(text->raw.data - reader->window.data);
	text->saved_number = text->number;
}

void text_save_start(struct text *text)
{
	struct reader *reader = &text->source.reader;

	reader->pinned = true;
	reader->pin = reader->start;
	text->saved_number = 1;
}

void text_forget_saved_line(struct text *text)
{
	text->source.reader.pinned = false;
}

void text_rewind(struct text *text)
{
	struct reader *reader = &text->source.reader;

	reader->pinned = false;
	reader->start = reader->pin;
	text->after_cr = false;
	text->number = text->saved_number - 1;
	clear_error(&text->error);
}

struct text_mark text_mark_line(struct text *text)
{
	struct reader *reader = &text->source.reader;
	struct text_mark mark = {.number = text->number, .had_saved_line = reader->pinned};

	if (!reader->pinned)
		text_save_line(text);
	mark.offset = (size_t)(text->raw.data - reader->window.data) - reader->pin;
	return mark;
}

void text_return(struct text *text, struct text_mark mark)
{
	text_rewind(text);
	text->source.reader.pinned = mark.had_saved_line;
	text->source.reader.start += mark.offset;
	text->number = mark.number - 1;
}

/* Columns are seldom needed, so the line is folded again here, and nothing is stored for them. */
size_t text_column(const struct text *text, const char *place)
{
	size_t offset = (size_t)(place - text->line.data);
	size_t column = 1;
	struct span rest = text->raw;

	for (size_t folded_length = 0; rest.length; column++) {
		char folded[UTF8_MAX];
		uint32_t code;

		rest = span_after(rest, decode_character(rest, true, &code));
		folded_length += fold_character(folded, code);
		if (folded_length > offset)
			break;
	}
	return column;
}
