#include "input/titles.h"

#include "input/bare_titles.h"
#include "input/headers.h"
#include "input/headings.h"

enum { MAX_TITLE_LINES = 10000, MAX_TITLE_BYTES = 1 << 26 };

/* Markdown underlines a title with a row of - or =. */
static bool is_underline(struct span line)
{
	return line.length >= 3 && leading(line, "-=_ ") == line.length;
}

/* Counts the # and * that make the line a Markdown heading, or bold. */
static size_t count_heading_marks(struct span line)
{
	struct span after_hashes = after_leading(line, "#");
	size_t hashes = line.length - after_hashes.length;

	if (hashes > 0 && leading(after_hashes, " \t") == 0)
		return 0;

	struct span text = trimmed(after_hashes);
	size_t stars = leading(text, "*");
	size_t marks = 0;

	if (hashes > 0)
		marks += hashes + trailing(text, "#");
	if (stars >= 2 && count_byte(text, '*') == 2 * stars)
		marks += 2 * stars;
	return marks;
}

/* Markdown quotes a line with > in front of it. */
static struct span without_quote_marks(struct span line)
{
	return leading(trimmed(line), ">") ? after_leading(trimmed(line), "> \t") : line;
}

bool looks_like_title(const struct lexicon *lexicon, struct span text)
{
	struct character_counts counts = count_characters(lexicon, text);
	struct span line = without_quote_marks(text);

	if (counts.letters > counts.digits + counts.symbols)
		return true;
	/* A > alone is a blank line inside a quoted title. */
	if (counts.letters == 0)
		return counts.symbols == 0 && (is_underline(line) || line.length == 0);

	size_t marks = count_heading_marks(trimmed(line));

	return marks > 0 && counts.letters + marks > counts.symbols;
}

static bool starts_input(struct parser *parser)
{
	struct size size;

	if (find_map_header(parser))
		return true;
	if (parser->options->header &&
	    match_header(parser->options->header, parser->lines.current, &size))
		return true;
	if (starts_labelled_table(parser))
		return true;
	return !looks_like_title(&parser->cell_reader.lexicon, parser->lines.current) ||
	       count_row_cells(&parser->cell_reader, parser->lines.current) > 0;
}

/* Whether the input below the titles may be rows with no header. */
static bool may_have_bare_rows(const struct parser *parser)
{
	const struct parse_options *options = parser->options;

	if (!options->syntax || is_list(options->syntax) || options->header)
		return false;
	return parser->record.case_number == 1;
}

bool refuse_stray_text(struct parser *parser, size_t line)
{
	set_error(&parser->text.error, line, 0,
	          "text with no puzzle below it; a title stands above an input");
	if (!parser->options->syntax)
		add_to_error(&parser->text, " (for a grid of letters, use -k and -m)");
	return false;
}

bool skip_to_input(struct parser *parser)
{
	bool keeps_titles = may_have_bare_rows(parser);
	size_t last_line = 0;
	size_t bytes = 0;

	parser->titles = (struct titles){0};
	for (size_t count = 0; next_line(&parser->lines); count++) {
		if (starts_input(parser))
			return true;
		if (count == 0) {
			parser->titles.first_line = parser->text.number;
			if (keeps_titles)
				text_save_line(&parser->text);
		}
		last_line = parser->text.number;
		bytes += parser->lines.current.length;
		/* These lines stay in memory. So much text is more likely to be rows of letters. */
		if (keeps_titles && (count == MAX_TITLE_LINES || bytes > MAX_TITLE_BYTES))
			break;
		if (count == MAX_TITLE_LINES)
			return FAIL_LINE(&parser->text, "over the limit of 10,000 title lines");
		if (!parser->titles.remark_line &&
		    parser->options->guesser->could_be_item(parser->lines.current))
			parser->titles.remark_line = parser->text.number;
	}
	if (parser->titles.first_line == 0 || has_failed(&parser->text))
		return false;
	if (keeps_titles)
		return refuse_letters(parser, last_line);
	return refuse_stray_text(parser, parser->titles.first_line);
}
