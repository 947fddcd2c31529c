/*
 * What the readers of each form share. A reader returns false after noting an error, and the first
 * error noted is the one that is told.
 */
#ifndef INPUT_PARSER_H
#define INPUT_PARSER_H

#include "grid/matrix.h"
#include "input/parse.h"
#include "input/text.h"
#include "input/tokens.h"

#define EMPTY_FILE "the file is empty"
#define STRAY_TEXT                                                                                 \
	"text with no puzzle below it; a title stands above an input (for a grid of letters, use -k and -m)"
#define OTHER_HEADERS "; -k with -r or -g deals with other headers, and -r 0 reads rows of digits"

struct parser {
	const struct parse_options *options;
	const struct syntax *syntax; /* of this input, or the one before; NULL if there is none */
	struct text text;
	struct lexicon lexicon;
	struct alphabet any_cells;
	struct span line;   /* text.line, less any fence marks */
	bool after_blank;   /* blank lines came before it */
	size_t title_line;  /* of the last title above this input, or 0 */
	size_t remark_line; /* of the first such title that could be an item with a remark, or 0 */
	unsigned own_words; /* for settle_words */
	struct buffer cells;
	bool is_separated, first_is_separated; /* these cells, and the grid's first row */
	size_t promised_cols;                  /* or 0 */
	struct cell_numbers large; /* of the grid's cells that have the alphabet's large symbol */
	struct record record;
	size_t landmarks;     /* for check_row to count with; 0 at the start of a grid */
	struct parser *trips; /* over the file of -t, once it is open */
};

/* An error in the current line, or at a place in it. */
#define FAIL_LINE(parser, ...) FAIL(&(parser)->text.error, (parser)->text.number, 0, __VA_ARGS__)
#define FAIL_AT(parser, place, ...)                                                                \
	FAIL(&(parser)->text.error, (parser)->text.number, text_column(&(parser)->text, place),    \
	     __VA_ARGS__)

static inline bool has_failed(const struct parser *parser)
{
	return has_error(&parser->text.error);
}

/* lines.c: which lines count. Each returns false at the end of the file, or on an error. */
bool next_line(struct parser *parser);
bool next_row_line(struct parser *parser); /* a mapped separator is not blank here */
bool skip_to_input(struct parser *parser); /* passes titles too */
void unread_line(struct parser *parser);
bool is_title(const struct parser *parser);
bool is_map_header(struct span line);
struct span trimmed(struct span text);
size_t leading(struct span line, const char *bytes); /* how many of its first bytes are these */

/* How many of the current line's characters are of each sort. A mapped one is a symbol. */
struct census {
	size_t letters, digits, symbols;
};
struct census take_census(const struct parser *parser);

/* cells.c: the cells of the current line. */
bool read_cells(struct parser *parser, struct span *cells); /* good until the next line */
const char *cell_place(const struct parser *parser, size_t index);
bool add_cell(struct parser *parser, struct meaning meaning); /* to cells, which has room */
bool settle_words(struct parser *parser); /* gives a whole grid's cells their last meanings */

/* headers.c: the size in the current line, if that has the form of -g. A lone 0 is 0 by 0. */
bool read_header_form(const struct parser *parser, uint64_t size[static 2]);

/* foreign.c: what a file that starts so is, and how to convert it; or NULL. */
const char *foreign_form(struct span start);

/* rows.c: the start of an input, and the rows of a grid. */
bool start_input(struct parser *parser, const struct syntax *syntax);
bool check_stated_size(struct parser *parser, uint64_t rows, uint64_t cols);
bool read_promised_rows(struct parser *parser, size_t rows, size_t cols, size_t header_line);
bool read_bare_rows(struct parser *parser); /* from the current line to the end of the file */
bool deliver_grid(struct parser *parser, size_t line);

static inline struct grid *parsed_grid(const struct parser *parser)
{
	return record_grid(&parser->record);
}

static inline bool is_list(const struct syntax *syntax)
{
	return syntax && !syntax->kind->has_grid;
}

/* rows.c: starts the file of -t anew, at its first line. An error noted there names that file. */
struct parser *open_trips(struct parser *parser);

/* moving_ai.c and netpbm.c: a map from the current line on, and a whole file of images. */
bool read_map(struct parser *parser);
bool is_image(struct reader *reader);
bool read_images(struct parser *parser);

#endif
