/* The lines around the data: blank ones, Markdown fences and titles. */
#include "input/parser.h"

/* An endless file must end somewhere. A spreadsheet may save a million empty rows. */
enum { MAX_BLANK_LINES = 10000000, MAX_TITLE_LINES = 10000 };

enum { CONTROL_Z = '\x1a', MIN_FENCE = 3 };

size_t leading(struct span line, const char *bytes)
{
	size_t count = 0;

	while (count < line.length && line.data[count] && strchr(bytes, line.data[count]))
		count++;
	return count;
}

static size_t trailing(struct span line, const char *bytes)
{
	size_t count = 0;

	while (count < line.length && strchr(bytes, line.data[line.length - 1 - count]))
		count++;
	return count;
}

/* Chat programs allow data on the fence's own line, so only a language's name goes with it. */
static struct span without_fence(struct span line, const char *mark)
{
	struct span inner = span_after(line, leading(line, " \t\""));

	if (leading(inner, mark) >= MIN_FENCE) {
		line = span_after(inner, leading(inner, mark));
		inner = span_after(line, leading(line, " \t{"));
		if (inner.length && is_letter(first_character(inner)))
			line.length = 0;
	}
	inner = (struct span){line.data, line.length - trailing(line, " \t")};
	if (trailing(inner, mark) >= MIN_FENCE)
		line.length = inner.length - trailing(inner, mark);
	return line;
}

static struct span without_marks(struct span line, const struct lexicon *lexicon)
{
	static const char control_z[] = {CONTROL_Z, 0};

	line = span_after(line, leading(line, control_z));
	line.length -= trailing(line, control_z);
	if (!lexicon->mapped['`'])
		line = without_fence(line, "`");
	return lexicon->mapped['~'] ? line : without_fence(line, "~");
}

/* Spares most lines the search for marks and blanks. */
static inline bool is_surely_data(char byte)
{
	return byte > '"' && byte < ';' && byte != ',';
}

static inline bool next_filled_line(struct parser *parser, const struct lexicon *separators)
{
	for (size_t blanks = 0; text_next(&parser->text); blanks++) {
		struct span line = parser->line = parser->text.line;

		parser->after_blank = blanks > 0;
		if (line.length && is_surely_data(line.data[0]) &&
		    is_surely_data(line.data[line.length - 1]))
			return true;
		parser->line = without_marks(line, &parser->lexicon);
		if (!is_blank(parser->line, separators))
			return true;
		if (blanks == MAX_BLANK_LINES)
			return FAIL_LINE(parser,
			                 "over the limit of 10,000,000 blank lines in a row");
	}
	return false;
}

bool next_line(struct parser *parser)
{
	return next_filled_line(parser, NULL);
}

bool next_row_line(struct parser *parser)
{
	return next_filled_line(parser, &parser->lexicon);
}

void unread_line(struct parser *parser)
{
	text_save_line(&parser->text);
	text_rewind(&parser->text);
}

struct census take_census(const struct parser *parser)
{
	struct census census = {0};

	for (struct span rest = parser->line; rest.length;) {
		struct span character = first_character(rest);

		if (is_blank(character, NULL))
			;
		else if (look_up(&parser->lexicon, character).symbol)
			++*(is_list(parser->syntax) && parser->lexicon.alphabet->noun
			            ? &census.digits
			            : &census.symbols);
		else if (is_digit(*character.data))
			census.digits++;
		else if (is_letter(character))
			census.letters++;
		rest = span_after(rest, character.length);
	}
	return census;
}

/* Markdown underlines a title with a row of - or =. */
static bool is_underline(struct span line)
{
	return line.length >= MIN_FENCE && leading(line, "-=_ ") == line.length;
}

/* How many of the line's # and * make it a Markdown heading, or bold. */
static size_t heading_marks(struct span line)
{
	line = trimmed(line);
	size_t hashes = leading(line, "#");

	if (hashes && leading(span_after(line, hashes), " \t") == 0)
		return 0;
	line = trimmed(span_after(line, hashes));
	size_t stars = leading(line, "*");
	bool is_bold = stars >= 2 && count_byte(line, '*') == 2 * stars;

	return hashes + (hashes ? trailing(line, "#") : 0) + (is_bold ? 2 * stars : 0);
}

bool is_title(const struct parser *parser)
{
	struct census census = take_census(parser);
	size_t marks = census.letters ? heading_marks(parser->line) : 0;

	return census.letters > census.digits + census.symbols ||
	       (marks && census.letters + marks > census.symbols) ||
	       (census.symbols == 0 && is_underline(parser->line));
}

/* Years and other round numbers have a 0, which no chain has; 4921 is the puzzle's own number. */
static bool starts_with_item(struct span text, size_t least_digits)
{
	struct span digits = {text.data, leading(text, "0123456789")};

	return digits.length >= least_digits && !memchr(digits.data, '0', digits.length) &&
	       !span_is(digits, "4921");
}

/* Such as "142 # valid" or "Input: 142". */
static bool may_be_remark(struct span title)
{
	static const char blanks[] = " \t,;\"*`";
	struct span rest = span_after(title, leading(title, blanks));

	if (starts_with_item(rest, 2) &&
	    leading(span_after(rest, leading(rest, "0123456789")), blanks))
		return true;
	while (rest.length) {
		bool is_label = leading(rest, ":=") > 0;

		rest = span_after(rest, is_label ? leading(rest, ":=") : 1);
		if (is_label && starts_with_item(span_after(rest, leading(rest, blanks)), 3))
			return true;
	}
	return false;
}

struct span trimmed(struct span text)
{
	while (text.length && is_blank((struct span){text.data, 1}, NULL))
		text = span_after(text, 1);
	while (text.length && is_blank(span_after(text, text.length - 1), NULL))
		text.length--;
	return text;
}

bool is_map_header(struct span line)
{
	line = trimmed(line);
	return take_text(&line, "type") && span_is(trimmed(line), "octile");
}

bool skip_to_input(struct parser *parser)
{
	uint64_t size[2];

	parser->title_line = parser->remark_line = 0;
	for (size_t titles = 0; next_line(parser); titles++) {
		if (is_map_header(parser->line) || !is_title(parser) ||
		    (parser->options->header && read_header_form(parser, size)))
			return true;
		if (titles == MAX_TITLE_LINES)
			return FAIL_LINE(parser, "over the limit of 10,000 title lines");
		parser->title_line = parser->text.number;
		if (!parser->remark_line && may_be_remark(parser->line))
			parser->remark_line = parser->text.number;
	}
	return parser->title_line && FAIL(&parser->text.error, parser->title_line, 0, STRAY_TEXT);
}
