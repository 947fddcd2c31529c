#include "judge/quote.h"

#include <stdio.h>

#include "lib/escape.h"
#include "lib/scan.h"
#include "testset/files.h"

enum { MESSAGE_LINES = 6, MESSAGE_LINE_BYTES = 200 };

size_t count_lines(struct span text)
{
	size_t count = count_byte(text, '\n');

	if (text.length && text.data[text.length - 1] != '\n')
		count++;
	return count;
}

/* Bytes outside ASCII are written as escapes, since they may look like ASCII or like nothing. */
static void put_output_line(struct writer *out, struct span line)
{
	for (size_t i = 0; i < line.length && i < OUTPUT_LINE_BYTES; i++) {
		unsigned char byte = (unsigned char)line.data[i];

		if (byte > '~')
			put_format(out, "\\x%02x", byte);
		else
			put_text(out, excerpt(span_between(line.data + i, line.data + i + 1)).text);
	}
	if (line.length > OUTPUT_LINE_BYTES)
		put_text(out, "...");
	if (take_text(&line, BYTE_ORDER_MARK))
		put_text(out, "    (a byte order mark starts it)");
	else if (take_text(&line, "\xff\xfe"))
		put_text(out, "    (this is UTF-16, and not UTF-8)");
	put_char(out, '\n');
}

/* If the column lies far to the right, the start of the line is left out. */
static void put_wrong_line(struct writer *out, struct span line, size_t column)
{
	const size_t before = OUTPUT_LINE_BYTES / 2;

	put_text(out, "  > ");
	if (column > before + 1 && column <= line.length + 1) {
		put_text(out, "...");
		line = span_after(line, column - 1 - before);
	}
	put_output_line(out, line);
}

void quote_output(struct writer *out, const char *heading, struct span text,
                  struct text_place wrong, size_t max_lines)
{
	bool is_whole = count_lines(text) <= max_lines;
	size_t first = wrong.line > 1 && !is_whole ? wrong.line - 1 : 1;
	size_t end = first + (is_whole ? max_lines : FEW_LINES);
	size_t number = 1;

	put_format(out, "%s:%s\n", heading, text.length ? "" : " nothing");
	for (; text.length && number < end; number++) {
		struct span line = take_output_line(&text);

		if (number == wrong.line) {
			put_wrong_line(out, line, wrong.column);
		} else if (number >= first) {
			put_text(out, "    ");
			put_output_line(out, line);
		}
	}
	if (number == wrong.line && number > 1)
		put_text(out, "  > (the end)\n");
	size_t more = count_lines(text);

	if (more > 0)
		put_format(out, "    (%zu more line%s)\n", more, plural(more));
}

/* A long line loses its end. But the last line loses its start, so that the end is always shown. */
static void put_message_line(struct writer *out, struct span line, bool is_last)
{
	struct buffer shown = {0};

	while (take_text(&line, "\t"))
		buffer_add_text(&shown, span_of("    "));
	if (line.length > MESSAGE_LINE_BYTES && is_last)
		line = span_after(line, line.length - MESSAGE_LINE_BYTES);
	else if (line.length > MESSAGE_LINE_BYTES)
		line.length = MESSAGE_LINE_BYTES;
	add_printable(&shown, line);
	put_span(out, buffer_span(&shown));
	buffer_free(&shown);
}

void quote_message(struct writer *out, const char *heading, struct span text)
{
	text = trim_text(text);
	size_t lines = count_lines(text);

	if (lines > 0)
		put_format(out, "%s:\n", heading);
	for (size_t number = 1; number <= lines; number++) {
		struct span line = take_output_line(&text);

		if (number == 1 || number + MESSAGE_LINES > lines) {
			put_text(out, "    ");
			put_message_line(out, line, number == lines);
			put_char(out, '\n');
		} else if (number == 2) {
			put_text(out, "    ...\n");
		}
	}
}

void quote_last_line(struct writer *out, struct span text)
{
	struct span line = text;

	while (text.length)
		line = take_output_line(&text);
	put_message_line(out, line, true);
}

struct span message_of(const struct result *result)
{
	struct span errors = trim_text(buffer_span(&result->errors));

	return errors.length ? errors : trim_text(buffer_span(&result->output));
}

void show_message(const struct result *result)
{
	bool has_errors = trim_text(buffer_span(&result->errors)).length > 0;
	struct writer quoted = {0};

	quote_message(&quoted, has_errors ? "its standard error" : "its standard output",
	              message_of(result));
	write_to_user(&quoted);
}

void write_to_user(struct writer *text)
{
	fwrite(buffer_text(&text->bytes), 1, text->bytes.length, stderr);
	buffer_free(&text->bytes);
}
