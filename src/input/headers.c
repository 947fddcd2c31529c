/* The lines that stand above a grid: those of gridparse -g, and those of maps. */
#include "input/parser.h"
#include "text/spellings.h"

static bool names_rows(char letter)
{
	return letter == 'R' || letter == 'N';
}

static bool names_cols(char letter)
{
	return letter == 'C' || letter == 'N';
}

bool is_header_form(const char *form)
{
	size_t rows = 0;
	size_t cols = 0;

	for (; *form; form++) {
		if (!strchr("RCN_ ,", *form))
			return false;
		if (names_rows(*form))
			rows++;
		if (names_cols(*form))
			cols++;
	}
	return rows == 1 && cols == 1;
}

/* 00 is a row of digits, and no size. */
static bool parse_side(struct span field, uint64_t *side)
{
	return parse_number(field, side) && (*side > 0 || field.length == 1);
}

bool read_header_form(const struct parser *parser, struct size *size)
{
	struct span rest = parser->line;
	struct span field;

	*size = (struct size){0};
	if (span_is(trimmed(rest), "0"))
		return true;
	for (const char *letter = parser->options->header; *letter; letter++) {
		if (*letter == ' ' || *letter == ',')
			continue;
		if (!take_field(&rest, &field))
			return false;
		if (names_rows(*letter) && !parse_side(field, &size->rows))
			return false;
		if (names_cols(*letter) && !parse_side(field, &size->cols))
			return false;
	}
	return !take_field(&rest, &field);
}

bool is_map_header(struct span line)
{
	line = trimmed(line);
	return take_text(&line, "type") && span_is(trimmed(line), "octile");
}

enum esri_key read_esri_key(struct span line, struct span *value)
{
	static const char *const other_keys[] = {
		"xllcorner", "yllcorner", "xllcenter", "yllcenter", "cellsize", "dx", "dy",
	};
	struct span key;

	take_field(&line, &key);
	*value = trimmed(line);
	if (equals_in_any_case(key, span_of("nrows")))
		return ESRI_ROWS;
	if (equals_in_any_case(key, span_of("ncols")))
		return ESRI_COLS;
	if (equals_in_any_case(key, span_of("nodata_value")))
		return ESRI_NO_DATA;
	for (size_t i = 0; i < sizeof other_keys / sizeof *other_keys; i++)
		if (equals_in_any_case(key, span_of(other_keys[i])))
			return ESRI_OTHER_KEY;
	return ESRI_NO_KEY;
}

bool is_esri_header(const struct parser *parser)
{
	const struct syntax *syntax = parser->options->syntax;
	struct span value, first_field;
	enum esri_key key = read_esri_key(parser->line, &value);
	double number;

	if (key == ESRI_NO_KEY || is_list(syntax) || parser->options->header)
		return false;
	/* If more text follows the number, the reader of the header will say so. */
	if (!take_field(&value, &first_field) || !parse_real(first_field, &number))
		return false;
	/* Where no such grid is expected, only its size is a sure sign of one. */
	return (syntax && syntax->alphabet.wide) || key == ESRI_ROWS || key == ESRI_COLS;
}
