/* Reading files: a form, and for gridparse -f, one input of that form. */
#include <stdlib.h>

#include "custom/custom.h"
#include "form/fit.h"
#include "form/words.h"
#include "lib/memory.h"
#include "text/text.h"
#include "text/tokens.h"

void load_form(struct form *form, const char *path)
{
	struct text file = {0};
	struct error *error = &file.error;

	form->path = path;
	text_open(&file, path);
	file.may_hold_list = false;
	while (text_next(&file) && add_form_line(form, file.line, file.number, error))
		continue;
	if (has_error(error) || !parse_form(form, error) || !check_form(form, error))
		refuse_form(form, error);
	warn_of_slips(form);
	source_close(&file.source);
	text_free(&file);
}

/* An input file, whose lines are added to the text one at a time as fit_input asks for them. */
struct file_lines {
	struct text *file;
	bool is_strict;
	struct writer *text;
	size_t *numbers; /* The number in the file of each line of the text. */
	size_t count, capacity;
};

/* Returns what is wrong with the blanks or the end of the current line, or NULL. */
static const char *layout_error(const struct text *file)
{
	struct span line = file->raw;

	if (line.length == 0)
		return "a blank line";
	if (line.data[0] == ' ' || line.data[line.length - 1] == ' ')
		return "a space at the start or the end of the line";
	if (memchr(line.data, '\t', line.length) || has_text(line, "  "))
		return "a tab or two spaces; one space must stand between numbers or words";
	if (file->ending == ENDS_WITH_FILE)
		return "the last line has no newline";
	if (file->ending != ENDS_LF)
		return "a line must end with LF alone, not CR or CRLF";
	return NULL;
}

/* Finds the next line that is not blank. With -s, that must be the very next line. */
static bool find_line(struct text *file, bool is_strict, struct span *line)
{
	while (!has_error(&file->error) && text_next(file)) {
		const char *error = is_strict ? layout_error(file) : NULL;

		if (error)
			return FAIL(&file->error, file->number, 0, "%s", error);
		/* Old editors end a file with a Control-Z. */
		*line = is_strict ? file->raw : before_trailing(file->line, " \t\x1a");
		if (line->length)
			return true;
	}
	return false;
}

/* Adds a line to the text, with one space between its words. */
static bool fetch_line(void *context)
{
	struct file_lines *lines = context;
	struct text *file = lines->file;
	struct span rest;

	if (!find_line(file, lines->is_strict, &rest))
		return false;
	if (!RESERVE(lines->numbers, lines->capacity, lines->count + 1))
		return FAIL(&file->error, file->number, 0, OUT_OF_MEMORY);
	lines->numbers[lines->count++] = file->number;
	while (rest.length) {
		put_span(lines->text, take_word(&rest));
		put_char(lines->text, rest.length ? ' ' : '\n');
	}
	return true;
}

/* Turns the number of a line in the text into its number in the file. */
static size_t line_in_file(const struct file_lines *lines, size_t line)
{
	if (line == 0)
		return 0;
	return line <= lines->count ? lines->numbers[line - 1] : lines->file->number + 1;
}

static bool fit_file(struct text *file, struct custom *custom, bool is_strict)
{
	struct file_lines lines = {
		.file = file, .is_strict = is_strict, .text = &custom->input.text};
	struct line_source source = {
		.fetch = fetch_line,
		.context = &lines,
		.forgives_spaces = !is_strict,
	};
	struct error reason = {0};

	if (is_strict && !file->source.is_plain)
		return FAIL(&file->error, 1, 1, "a byte order mark or UTF-16; -s wants plain text");
	file->may_hold_list = false;
	if (!fit_input(&custom->form, &source, &custom->input, &reason))
		set_error(&file->error, line_in_file(&lines, reason.line), 0, "%s", reason.text);
	free(lines.numbers);
	return !has_error(&file->error);
}

bool read_custom_file(const struct record *like, const char *path, struct record *record,
                      struct error *error)
{
	struct text file = {0};

	copy_form(&custom_of(record)->form, &custom_of(like)->form);
	text_open(&file, path);
	bool fits = fit_file(&file, custom_of(record), false);

	*error = file.error;
	source_close(&file.source);
	text_free(&file);
	return fits;
}

static bool read_file(struct text *file, struct record *record, const struct parse_options *options)
{
	copy_form(&custom_of(record)->form, options->settings);
	if (!fit_file(file, custom_of(record), options->strict))
		return false;
	write_record(record);
	return true;
}

const struct syntax custom_syntax = {.kind = &custom_kind, .read_file = read_file};
