/*
 * What the readers of each form share. A reader returns false after noting an error, and the first
 * error that is noted is the one that the user sees.
 */
#ifndef INPUT_PARSER_H
#define INPUT_PARSER_H

#include "grid/matrix.h"
#include "input/parse.h"
#include "input/table.h"
#include "text/cutter.h"
#include "text/text.h"

#define EMPTY_FILE "the file is empty"
#define OTHER_HEADERS "; -k with -r or -g deals with other headers, and -r 0 reads rows of digits"

/* A table with headings and names of rows has an empty cell in its top left corner. */
#define ROW_NAMES_ADVICE " (if the table has headings and names of rows, save it without them)"
#define NA_ADVICE " (if a missing value is a wall, write NA there, as na_rep='NA' does in pandas)"
#define XYZ_COMMAND "gdal_translate -of AAIGrid FILE grid.asc"

/* A Markdown fence of ~, which could also be a row of unknown cells. */
struct tildes {
	size_t line, width;
};

/* What stands between two lines that count. */
struct margin {
	bool has_blank_line;
	size_t separators_line;   /* Its first line of separators alone, or 0. */
	enum separator separator; /* The first separator of that line. */
	size_t fence_line;        /* The line of its last fence, or 0. */
	size_t tilde_count;
	struct tildes first_tildes, last_tildes;
};

/* A cell that a message may quote. Its line is 0 if there is none. */
struct sample {
	size_t line, column;
	struct excerpt cell;
};

/* How the cells of one line are written. */
struct row_style {
	struct cut cut;
	unsigned words; /* The bits of the alphabet's words that it has as cells. */
	/* The first of its cells that has a comma. Each such comma is read as a decimal comma. */
	struct span comma_cell;
	bool has_sure_comma;   /* One of these commas cannot mark thousands. */
	bool has_rounded_cost; /* Eight decimals change one of its tiny costs. */
};

/* How the rows of a grid are written. The lines here are 0 until there is such a row. */
struct grid_style {
	struct cut first_cut;
	struct margin margin_above;
	size_t first_line;
	size_t min_tabs; /* The fewest tabs at the start of a row. */
	size_t max_tabs; /* The most, among the rows that have tabs between their cells. */
	size_t max_tabs_line;
	struct sample point, comma; /* The first number that has a point, or a comma. */
	struct cut comma_cut;
	bool has_sure_comma, has_rounded_cost;
	/* The latest rows that are cut at commas, with and without quotes around the whole row. */
	size_t quoted_comma_line, plain_comma_line;
};

static inline bool writes_decimals(const struct grid_style *style)
{
	return style->point.line > 0 || style->comma.line > 0;
}

struct parser {
	const struct parse_options *options;
	const struct syntax *syntax; /* That of this input or of the one before, or else NULL. */
	struct text text;
	struct lexicon lexicon;
	struct alphabet any_cells; /* The alphabet while the kind is unknown. */
	struct record record;
	struct parser *trips; /* It reads the file of -t. It is NULL without that option. */

	/* The current line. */
	struct span line; /* This is the text's line, without the marks of any fence. */
	struct margin margin_above, margin_below;
	struct buffer cells;
	struct row_style row_style;

	/* The current input. */
	size_t title_line;    /* The first title above it, or 0. */
	size_t remark_line;   /* The first title that could be an item with a remark, or 0. */
	size_t promised_cols; /* This is 0 if no header gives them. */
	struct grid_style grid_style;
	struct table table;
	struct cell_numbers numbers; /* These belong to the cells that have the wide symbol. */
	struct buffer water;         /* A byte for each cell up to the last water, 1 for water. */
	size_t counted_cells;        /* A counter for the syntax's check_row. */

	/* The current file. */
	unsigned words;          /* The bits of the alphabet's words that it has had as cells. */
	size_t first_tilde_line; /* Its first fence of ~, or 0. */
};

/* These note an error in the whole file, in the current line, or at a place in that line. */
#define FAIL_FILE(parser, ...) FAIL(&(parser)->text.error, 0, 0, __VA_ARGS__)
#define FAIL_LINE(parser, ...) FAIL(&(parser)->text.error, (parser)->text.number, 0, __VA_ARGS__)
#define FAIL_AT(parser, place, ...)                                                                \
	FAIL(&(parser)->text.error, (parser)->text.number, text_column(&(parser)->text, place),    \
	     __VA_ARGS__)

static inline bool has_failed(const struct parser *parser)
{
	return has_error(&parser->text.error);
}

static inline struct grid *parsed_grid(const struct parser *parser)
{
	return record_grid(&parser->record);
}

static inline bool is_list(const struct syntax *syntax)
{
	return syntax && !syntax->kind->has_grid;
}

/* headers.c: the lines that start a map, or a grid under -g. */
struct size {
	uint64_t rows, cols;
};

bool read_header_form(const struct parser *parser, struct size *size); /* A lone 0 is 0 by 0. */
const struct map_format *find_map_header(struct parser *parser);       /* It may give NULL. */

/*
 * quick_cells.c: fast paths for the usual lines. They add to the parser's cells, which must have
 * room for one in each byte of the line. They note no error, but leave other lines to cells.c.
 */
bool translate_bytes(struct parser *parser);
bool translate_separated(struct parser *parser, char separator, bool allows_comma);
bool translate_row(struct parser *parser); /* It finds the separator, and then calls that. */

void note_rounding(struct parser *parser, struct span cell, struct meaning meaning);

/* cells.c: the cells of the current line. */
bool read_cells(struct parser *parser, struct span *cells); /* They last until the next line. */
size_t count_row_cells(struct parser *parser); /* It gives 0, and no error, if it is no row. */
const char *cell_place(const struct parser *parser, size_t index);
bool refuse_cell(struct parser *parser, struct span cell);    /* Says why it is unknown. */
bool add_cell(struct parser *parser, struct meaning meaning); /* The cells must have room. */

/* How many of the current line's characters are of each sort. A mapped one is a symbol. */
struct census {
	size_t letters, digits, symbols;
};

struct census take_census(const struct parser *parser);

/* lines.c: the next line that counts. These return false at the end, or on an error. */
bool next_line(struct parser *parser);
bool next_row_line(struct parser *parser); /* A mapped separator is not blank for this one. */
void unread_line(struct parser *parser);

/* A bookmark lets a reader look at the next lines. It must then return to the current one. */
struct bookmark {
	struct text_mark mark;
	struct margin margin_above;
	size_t first_tilde_line;
};

struct bookmark set_bookmark(struct parser *parser);
void return_to_bookmark(struct parser *parser, struct bookmark bookmark);

/* titles.c: the text above an input. */
bool looks_like_title(const struct parser *parser);
bool skip_to_input(struct parser *parser); /* Returns false at the end, or on an error. */
bool check_titles(struct parser *parser);  /* The current line is a row with no header. */
bool refuse_stray_text(struct parser *parser, size_t line);

/* The first row has an error. If it could be headings such as V1 V2, this adds the way out. */
void advise_on_headings(struct parser *parser);

/* style.c: whether the rows of a grid agree on how they are written. */
size_t count_leading_tabs(const struct parser *parser);
bool check_row_style(struct parser *parser); /* Call it before the row is added. */
bool check_grid_style(struct parser *parser, bool is_at_end);

/* rows.c: the rows of a grid. */

/* The size that a header gives. */
struct promise {
	size_t rows, cols;
	size_t line; /* The line of the header that makes it. */
};

static inline struct promise promise_of(struct size size, size_t line)
{
	return (struct promise){.rows = (size_t)size.rows, .cols = (size_t)size.cols, .line = line};
}

bool read_promised_row(struct parser *parser, struct promise promise);
bool check_after_rows(struct parser *parser, struct promise promise);
bool read_promised_rows(struct parser *parser, struct promise promise); /* It calls those two. */

/* The width that a row must have, and the line that "promises" it or "has" it. */
struct width {
	size_t cols; /* With 0, any width will do. */
	size_t line;
	const char *verb;
};

bool read_bare_row(struct parser *parser, struct width width);
void warn_of_empty_cells(const struct parser *parser); /* Call it after the last row. */
bool read_bare_rows(struct parser *parser); /* From the current line to the end of the file. */

/* inputs.c: the start and the end of one input. */
bool start_input(struct parser *parser, const struct syntax *syntax);
bool check_stated_size(struct parser *parser, uint64_t rows, uint64_t cols);
bool deliver_grid(struct parser *parser, size_t line);

/* If the file may have other grids, this adds the case to the error that the text has noted. */
void add_case_to_error(const struct parser *parser, struct text *text);

/* This does so for the parser's own error, and gives it the grid's first line. It returns false. */
bool name_the_case(struct parser *parser, size_t line);

/* Gives words to add to the message that this cell is a wall. They may be empty. */
const char *wall_note(const struct parser *parser, struct position at);

/* foreign.c: says what a file with this start is, and how to convert it, or returns NULL. */
const char *foreign_form(struct span start);

#endif
