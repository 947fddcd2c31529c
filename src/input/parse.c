/* One file after another: which reader each input goes to, and what becomes of a fault. */
#include <inttypes.h>

#include "input/parser.h"
#include "stream/blocks_kind.h"

bool start_input(struct parser *parser, const struct kind *kind)
{
	const struct parse_options *options = parser->options;
	const struct alphabet *alphabet = &alphabets[kind->id];

	start_record(&parser->record, kind);
	start_lexicon(&parser->lexicon, alphabet, &options->mappings);
	parser->doors = 0;
	parser->text.may_hold_chains = kind == &blocks_kind;
	if (kind == &blocks_kind)
		return !options->marker_count ||
		       FAIL(&parser->text.fault, 0, 0,
		            "-p needs a grid, but this is a list of chains");
	for (size_t i = 0; i < options->mappings.count; i++)
		if (!mapping_symbol(&options->mappings.items[i], alphabet))
			return FAIL(&parser->text.fault, 0, 0,
			            "-m names '%s', but a %s grid has no such cell",
			            options->mappings.items[i].to, kind->name);
	return true;
}

/* Chains have no header to confirm them, so each list is looked at anew. */
static const struct kind *kind_of_input(struct parser *parser)
{
	const struct kind *earlier = parser->record.kind;

	if (parser->options->kind)
		return parser->options->kind;
	if (earlier && earlier != &blocks_kind)
		return earlier;
	start_lexicon(&parser->lexicon, NULL, &parser->options->mappings);
	const struct kind *kind = guess_kind(parser);

	if (kind && earlier && kind != earlier) {
		note_fault(
			&parser->text.fault, parser->text.number, 0,
			"a %s header after a list, but a file holds one kind; -k blocks reads it as chains",
			kind->name);
		return NULL;
	}
	return kind;
}

static bool read_input(struct parser *parser)
{
	static bool (*const readers[KINDS])(struct parser *) = {
		[MIRROR] = read_house,
		[BLOCKS] = read_list,
		[VIRUS] = read_campus,
	};
	const struct kind *kind = kind_of_input(parser);

	if (!kind || !start_input(parser, kind))
		return false;
	if (kind == &blocks_kind || !parser->options->kind || read_numbers(parser->line).count)
		return readers[kind->id](parser);
	if (is_map_header(parser->line))
		return read_map(parser);
	if (parser->title_line)
		return FAIL(
			&parser->text.fault, parser->title_line, 0,
			"a title needs a header below it; -r skips lines, and -m maps letters to cells");
	return parser->record.case_number == 1 ? read_bare_rows(parser) : readers[kind->id](parser);
}

static bool read_inputs(struct parser *parser)
{
	struct record *record = &parser->record;

	for (; skip_to_input(parser); record->case_number++)
		if (!read_input(parser))
			return false;
	return !has_failed(parser) &&
	       (record->case_number > 1 || FAIL(&parser->text.fault, 0, 0, EMPTY_FILE));
}

static bool read_after_skipping(struct parser *parser)
{
	const struct parse_options *options = parser->options;

	while (parser->text.number < options->skip && text_clean_next(&parser->text, true))
		continue;
	if (has_failed(parser) || !next_row_line(parser))
		return FAIL(&parser->text.fault, 0, 0,
		            EMPTY_FILE " after the %" PRIu64 " line%s of -r", options->skip,
		            plural(options->skip));
	if (options->kind != &blocks_kind)
		return read_bare_rows(parser);
	unread_line(parser);
	return read_inputs(parser);
}

/* With spaces mapped, a first row of spaces is blank to the search for a header. */
static bool starts_with_blank_row(struct parser *parser)
{
	if (!parser->options->kind || !parser->lexicon.mapped[' '] || !next_row_line(parser))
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
	start_lexicon(&parser->lexicon, NULL, &options->mappings);
	if (options->kind && !start_input(parser, options->kind))
		return false;
	if (options->strict)
		return read_strictly(parser);
	if (options->rows_only)
		return read_after_skipping(parser);
	if (is_image(&parser->text))
		return read_images(parser);
	if (options->kind != &blocks_kind && starts_with_blank_row(parser))
		return read_bare_rows(parser);
	return read_inputs(parser);
}

static void deliver_fault(struct parser *parser)
{
	struct record *record = &parser->record;

	if (record->kind == &blocks_kind && record->list.count)
		write_chains(record, true);
	fail_record(record, record_name(record), &parser->text.fault);
	write_record(record);
}

enum status parse_files(const char *const *paths, const struct parse_options *options)
{
	struct parser parser = {.options = options};
	enum status status = STATUS_DONE;

	for (; *paths; paths++) {
		set_record_name(&parser.record, *paths);
		parser.record.case_number = 1;
		text_open(&parser.text, *paths);
		if (!read_file(&parser)) {
			deliver_fault(&parser);
			status = STATUS_TROUBLE;
		}
		reader_close(&parser.text.reader);
	}
	free_record(&parser.record);
	buffer_free(&parser.cells);
	buffer_free(&parser.text.cleaned);
	buffer_free(&parser.text.reader.window);
	return status;
}
