/*
 * What the readers of the kinds and of the maps share, from the start of one input to its record.
 * A reader returns false after noting an error in the text. The user sees the first one.
 */
#ifndef INPUT_PARSER_H
#define INPUT_PARSER_H

#include "input/parse.h"
#include "input/style.h"
#include "input/table.h"

#define EMPTY_FILE "the file is empty"
#define OTHER_HEADERS "; -k with -r or -g deals with other headers, and -r 0 reads rows of digits"

/* The titles above an input. Each line is 0 if there is no such title. */
struct titles {
	size_t first_line;
	size_t remark_line; /* The first title that could be an item with a remark. */
};

/* Walls that a map has for a reason, which a message about one of them should give. */
struct noted_walls {
	struct span marks; /* A byte for each cell up to the last such wall, 1 for such a wall. */
	const char *note;
};

struct parser {
	const struct parse_options *options;
	const struct syntax *syntax; /* That of this input or of the one before, or else NULL. */
	struct record record;

	/* Each of these three reads from those above it. */
	struct text text;
	struct cell_reader cell_reader;
	struct lines lines;
	const char *error_file; /* The escaped name of another file that has the error, or NULL. */
	unsigned words;         /* The bits of the alphabet's words that the file has as cells. */

	/* These describe the current input. */
	struct titles titles;
	struct grid_style grid_style;
	struct table table;
	struct noted_walls noted_walls;
	size_t marker_count; /* The syntax's check_row may count here. */
};

static inline struct grid *parsed_grid(const struct parser *parser)
{
	return record_grid(&parser->record);
}

static inline bool is_list(const struct syntax *syntax)
{
	return syntax && !syntax->kind->has_grid;
}

bool start_input(struct parser *parser, const struct syntax *syntax);
bool check_stated_size(struct parser *parser, uint64_t rows, uint64_t cols);
bool deliver_grid(struct parser *parser, size_t line);

/* If the file may have other grids, this adds the case to the error that has been noted. */
void add_case_to_error(struct parser *parser);

/* This also gives the error the grid's first line. It returns false. */
bool name_the_case(struct parser *parser, size_t line);

/* Gives words to add to the message that this cell is a wall. They may be empty. */
const char *wall_note(const struct parser *parser, struct position at);

#endif
