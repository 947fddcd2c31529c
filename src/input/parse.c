/* One file after another: which reader each input goes to, and what becomes of an error. */
#include <inttypes.h>
#include <stdlib.h>

#include "input/strict.h"

/* While the kind is unknown, a cell is what any kind or mapping has. */
static void forget_alphabet(struct parser *parser)
{
	parser->any_cells.symbols = parser->options->guesser->symbols;
	parser->any_cells.rule = "";
	start_lexicon(&parser->lexicon, &parser->any_cells, &parser->options->mappings);
}

/* Chains have no header to confirm them, so each list is looked at anew. */
static const struct syntax *syntax_of_input(struct parser *parser)
{
	const struct syntax *earlier = parser->syntax;

	if (parser->options->syntax || (earlier && !is_list(earlier)))
		return earlier;
	forget_alphabet(parser);
	const struct syntax *syntax = parser->options->guesser->guess(parser);

	if (syntax && earlier && syntax != earlier) {
		set_error(
			&parser->text.error, parser->text.number, 0,
			"a %s header after a list, but a file holds one kind; -k blocks reads it as chains",
			syntax->kind->name);
		return NULL;
	}
	return syntax;
}

static bool read_bare_grid(struct parser *parser)
{
	size_t first_line = parser->text.number;

	return read_bare_rows(parser) && deliver_grid(parser, first_line);
}

static bool read_input(struct parser *parser)
{
	const struct syntax *syntax = syntax_of_input(parser);

	if (!syntax || !start_input(parser, syntax))
		return false;
	if (is_list(syntax) || read_numbers(parser->line).count)
		return syntax->read(parser);
	if (parser->options->syntax && is_map_header(parser->line))
		return read_map(parser);
	if (parser->record.case_number > 1)
		return FAIL_LINE(parser, STRAY_TEXT);
	if (parser->title_line)
		return FAIL(
			&parser->text.error, parser->title_line, 0,
			"a title, or cells that are unknown? Rows with no header take no title; -r skips lines, and -m maps letters to cells");
	return read_bare_grid(parser);
}

static bool read_inputs(struct parser *parser)
{
	struct record *record = &parser->record;

	for (; skip_to_input(parser); record->case_number++)
		if (!read_input(parser))
			return false;
	return !has_failed(parser) &&
	       (record->case_number > 1 || FAIL(&parser->text.error, 0, 0, EMPTY_FILE));
}

static bool read_headed_grids(struct parser *parser)
{
	for (uint64_t size[2]; skip_to_input(parser);) {
		size_t line = parser->text.number;

		if (!read_header_form(parser, size))
			return FAIL_LINE(
				parser,
				"expected a header '%s', not '%s'; -r skips lines above the first",
				parser->options->header, excerpt(parser->line).text);
		if (size[0] == 0 && size[1] == 0)
			continue;
		if (!check_stated_size(parser, size[0], size[1]) ||
		    !start_input(parser, parser->syntax) ||
		    !read_promised_rows(parser, (size_t)size[0], (size_t)size[1], line) ||
		    !deliver_grid(parser, line))
			return false;
		parser->record.case_number++;
	}
	return !has_failed(parser);
}

static bool read_after_skipping(struct parser *parser)
{
	const struct parse_options *options = parser->options;

	while (parser->text.number < options->skip && text_clean_next(&parser->text, true))
		continue;
	if (has_failed(parser) || !next_row_line(parser))
		return options->rows_only ? FAIL(&parser->text.error, 0, 0,
		                                 EMPTY_FILE " after the %" PRIu64 " line%s of -r",
		                                 options->skip, plural(options->skip))
		                          : FAIL(&parser->text.error, 0, 0, EMPTY_FILE);
	if (!is_list(options->syntax) && !options->header)
		return read_bare_grid(parser);
	unread_line(parser);
	return options->header ? read_headed_grids(parser) : read_inputs(parser);
}

/* With spaces mapped, a first row of spaces is blank to the search for a header. */
static bool starts_with_blank_row(struct parser *parser)
{
	if (!parser->options->syntax || !parser->lexicon.mapped[' '] || !next_row_line(parser))
		return false;
	if (is_blank(parser->line, NULL))
		return true;
	unread_line(parser);
	return false;
}

static bool read_file(struct parser *parser)
{
	const struct parse_options *options = parser->options;

	start_record(&parser->record, NULL);
	parser->syntax = NULL;
	parser->own_words = 0;
	forget_alphabet(parser);
	if (options->syntax && options->syntax->read_file) {
		start_record(&parser->record, options->syntax->kind);
		return options->syntax->read_file(parser);
	}
	if (options->syntax && !start_input(parser, options->syntax))
		return false;
	if (options->strict)
		return read_strictly(parser);
	if (options->rows_only || options->header)
		return read_after_skipping(parser);
	if (is_image(&parser->text.source.reader))
		return read_images(parser);
	if (!is_list(options->syntax) && starts_with_blank_row(parser))
		return read_bare_grid(parser);
	return read_inputs(parser);
}

static void deliver_error(struct parser *parser, const char *foreign)
{
	struct record *record = &parser->record;

	if (foreign && record->case_number == 1 && !parser->lexicon.mapped['[']) {
		clear_error(&parser->text.error);
		set_error(&parser->text.error, 1, 0, "%s", foreign);
	}
	if (parser->syntax && parser->syntax->salvage)
		parser->syntax->salvage(record);
	if (parser->trips && has_failed(parser->trips)) {
		set_record_name(&parser->trips->record, parser->options->trips);
		fail_record(record, record_name(&parser->trips->record),
		            &parser->trips->text.error);
		clear_error(&parser->trips->text.error);
	} else {
		fail_record(record, record_name(record), &parser->text.error);
	}
	write_record(record);
}

static void free_parser(struct parser *parser)
{
	free_record(&parser->record);
	free(parser->large.values);
	buffer_free(&parser->cells);
	buffer_free(&parser->text.cleaned);
	buffer_free(&parser->text.source.wide);
	buffer_free(&parser->text.source.reader.window);
}

enum status parse_files(const char *const *paths, const struct parse_options *options)
{
	struct parser parser = {.options = options};
	enum status status = STATUS_DONE;

	for (; *paths; paths++) {
		if (refuse_own_output(*paths)) {
			status = STATUS_TROUBLE;
			continue;
		}
		set_record_name(&parser.record, *paths);
		parser.record.case_number = 1;
		text_open(&parser.text, *paths);
		reader_need(&parser.text.source.reader, 1);
		const char *foreign = foreign_form(unread(&parser.text.source.reader));

		if (!read_file(&parser)) {
			deliver_error(&parser, foreign);
			status = STATUS_TROUBLE;
		}
		source_close(&parser.text.source);
	}
	if (parser.trips) {
		source_close(&parser.trips->text.source);
		free_parser(parser.trips);
		free(parser.trips);
	}
	free_parser(&parser);
	return status;
}
