/* Reads one file after another, chooses the reader of each input, and reports any error. */
#include <inttypes.h>

#include "input/bare_rows.h"
#include "input/bare_titles.h"
#include "input/foreign.h"
#include "input/headings.h"
#include "input/labels.h"
#include "input/strict.h"
#include "input/titles.h"

static void forget_alphabet(struct parser *parser)
{
	const struct parse_options *options = parser->options;

	start_lexicon(&parser->cell_reader.lexicon, &options->guesser->alphabet,
	              &options->mappings);
}

static const struct syntax *syntax_of_input(struct parser *parser)
{
	const struct syntax *earlier = parser->syntax;

	/* A list has no header that confirms its kind, so the input after it is looked at anew. */
	if (parser->options->syntax || (earlier && !is_list(earlier)))
		return earlier;
	forget_alphabet(parser);
	return parser->options->guesser->guess(parser);
}

static bool read_bare_grid(struct parser *parser)
{
	size_t first_line = parser->text.number;

	return read_bare_rows(parser) && deliver_grid(parser, first_line);
}

static bool read_labelled_grid(struct parser *parser)
{
	size_t first_line = parser->text.number;

	text_forget_saved_line(&parser->text);
	return read_labelled_table(parser) && deliver_grid(parser, first_line);
}

static bool read_map(struct parser *parser, const struct map_format *format, size_t line)
{
	const struct syntax *syntax = parser->options->syntax;

	if (!syntax || is_list(syntax))
		return FAIL(&parser->text.error, line, 0, "%s", format->advice);
	return format->read(parser);
}

static bool read_input(struct parser *parser)
{
	const struct syntax *syntax = syntax_of_input(parser);

	if (!syntax || !start_input(parser, syntax))
		return false;
	if (is_list(syntax))
		return syntax->read(parser);

	const struct map_format *map = find_map_header(parser);
	bool is_header = !syntax->has_no_header && read_numbers(parser->lines.current).count > 0;

	if (map || is_header)
		text_forget_saved_line(&parser->text);
	if (map)
		return read_map(parser, map, parser->text.number);
	if (is_header)
		return syntax->read(parser);
	if (parser->record.case_number > 1)
		return refuse_stray_text(parser, parser->text.number);
	if (starts_labelled_table(parser))
		return read_labelled_grid(parser);
	if (!check_titles(parser))
		return false;
	return syntax->has_no_header ? syntax->read(parser) : read_bare_grid(parser);
}

static bool read_inputs(struct parser *parser)
{
	struct record *record = &parser->record;

	for (; skip_to_input(parser); record->case_number++)
		if (!read_input(parser))
			return false;
	if (record->case_number == 1)
		return FAIL_FILE(&parser->text, EMPTY_FILE);
	return !has_failed(&parser->text);
}

static bool read_headed_grid(struct parser *parser, struct size size)
{
	size_t line = parser->text.number;

	if (!check_stated_size(parser, size.rows, size.cols) ||
	    !start_input(parser, parser->syntax))
		return false;
	return read_promised_rows(parser, promise_of(size, line)) && deliver_grid(parser, line);
}

static bool read_headed_grids(struct parser *parser)
{
	while (skip_to_input(parser)) {
		struct size size;

		if (!match_header(parser->options->header, parser->lines.current, &size))
			return FAIL_LINE(&parser->text,
			                 "expected a header '%s', not '%s'; "
			                 "-r skips lines above the first",
			                 parser->options->header,
			                 excerpt(parser->lines.current).text);
		if (size.rows == 0 && size.cols == 0)
			continue;
		if (!read_headed_grid(parser, size))
			return false;
		parser->record.case_number++;
	}
	return !has_failed(&parser->text);
}

static bool read_after_skipping(struct parser *parser)
{
	const struct parse_options *options = parser->options;

	while (parser->text.number < options->skip && text_skip(&parser->text))
		continue;
	if (has_failed(&parser->text))
		return false;
	if (!next_row_line(&parser->lines)) {
		if (!options->rows_only)
			return FAIL_FILE(&parser->text, EMPTY_FILE);
		return FAIL_FILE(&parser->text, EMPTY_FILE " after the %" PRIu64 " line%s of -r",
		                 options->skip, plural(options->skip));
	}
	if (!is_list(options->syntax) && !options->header)
		return read_bare_grid(parser);
	unread_line(&parser->lines);
	return options->header ? read_headed_grids(parser) : read_inputs(parser);
}

/* If spaces are mapped, the first row may be all spaces. skip_to_input would skip that row. */
static bool starts_with_blank_row(struct parser *parser)
{
	if (!parser->options->syntax || !parser->cell_reader.lexicon.is_mapped[' '] ||
	    !next_row_line(&parser->lines))
		return false;
	if (is_blank(parser->lines.current, NULL))
		return true;
	unread_line(&parser->lines);
	return false;
}

static bool read_file(struct parser *parser)
{
	const struct parse_options *options = parser->options;

	start_record(&parser->record, NULL);
	parser->syntax = NULL;
	parser->words = 0;
	parser->error_file = NULL;
	parser->lines = (struct lines){.text = &parser->text, .cell_reader = &parser->cell_reader};
	forget_alphabet(parser);
	if (options->syntax && options->syntax->read_file) {
		start_record(&parser->record, options->syntax->kind);
		return options->syntax->read_file(&parser->text, &parser->record, options);
	}
	if (options->syntax && !start_input(parser, options->syntax))
		return false;
	if (options->strict)
		return read_strictly(parser);
	if (options->rows_only || options->header)
		return read_after_skipping(parser);
	for (const struct map_format *const *format = options->maps; *format; format++)
		if ((*format)->starts_file && (*format)->starts_file(&parser->text.source.reader))
			return read_map(parser, *format, 1);
	if (!is_list(options->syntax) && starts_with_blank_row(parser))
		return read_bare_grid(parser);
	return read_inputs(parser);
}

/* The advice is for a file that is not a text of rows at all. It may be NULL. */
static void deliver_error(struct parser *parser, const char *advice)
{
	struct record *record = &parser->record;
	const char *file = parser->error_file ? parser->error_file : record_name(record);
	bool is_first_input = record->case_number == 1 && !parser->error_file;

	if (advice && is_first_input && !parser->cell_reader.lexicon.is_mapped['[']) {
		clear_error(&parser->text.error);
		set_error(&parser->text.error, 1, 0, "%s", advice);
	}
	if (parser->syntax && parser->syntax->salvage)
		parser->syntax->salvage(record);
	fail_record(record, file, &parser->text.error);
	write_record(record);
}

static bool parse_file(struct parser *parser, const char *path)
{
	struct reader *reader = &parser->text.source.reader;

	if (refuse_own_output(path))
		return false;
	set_record_name(&parser->record, path);
	parser->record.case_number = 1;
	text_open(&parser->text, path);
	reader_need(reader, 1);

	const char *advice = foreign_advice(unread(reader));
	bool ok = read_file(parser);

	if (!ok)
		deliver_error(parser, advice);
	source_close(&parser->text.source);
	return ok;
}

enum status parse_files(const char *const *paths, const struct parse_options *options)
{
	struct parser parser = {.options = options};
	enum status status = STATUS_DONE;

	parser.cell_reader.text = &parser.text;
	parser.cell_reader.can_map = options->syntax && !is_list(options->syntax);
	for (; *paths; paths++)
		if (!parse_file(&parser, *paths))
			status = STATUS_TROUBLE;
	free_record(&parser.record);
	free_cell_reader(&parser.cell_reader);
	text_free(&parser.text);
	return status;
}
