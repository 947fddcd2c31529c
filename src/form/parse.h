/* What the parts of the form's parser share. Each function returns false after an error. */
#ifndef FORM_PARSE_H
#define FORM_PARSE_H

#include "form/form.h"
#include "form/words.h"
#include "lib/escape.h"

struct form_parser {
	struct form *form;
	struct statement *statement; /* The one that is being parsed. */
	struct error *error;
};

#define FAIL_FORM(parser, ...) FAIL((parser)->error, (parser)->statement->line, 0, __VA_ARGS__)

#define EMPTY_RANGE "the range '%s' is empty; its lower end must come first"
#define NEGATIVE_COUNT "the count '%s' is negative; it must be 0 or more"

static inline bool wrong_shape(struct form_parser *parser, const char *shape)
{
	return FAIL_FORM(parser, "expected '%s', not '%s'", shape,
	                 excerpt(parser->statement->text).text);
}

/* Whether the names of an earlier statement can still be used in a later one. */
static inline bool is_in_scope(const struct statement *earlier, const struct statement *later)
{
	return !earlier->outer || !earlier->outer->end || later < earlier->outer->end;
}

/* parse_fields.c: each adds a field to the statement. */
bool parse_field(struct form_parser *parser, struct span word);
bool parse_unnamed_field(struct form_parser *parser, struct span word);

/* parse_fields.c: removes the two sides of a grid, or the row and the column of a place. */
bool parse_row_and_col(struct form_parser *parser, struct span *rest);

/* parse_fields.c: the bounds of "lo..hi", or of one value. */
bool parse_bounds(struct form_parser *parser, struct span text, struct bounds *bounds);
bool parse_expression(struct form_parser *parser, struct span text, struct expression *expression);

/* parse_cells.c: a CELL of a grid, and the SYMBOL of an 'at' or a 'border'. */
bool parse_cell_type(struct form_parser *parser, struct span word);
bool parse_fixed_symbol(struct form_parser *parser, struct span word);

/* parse_cells.c: finds the grid that a rule is about. */
bool find_grid_above(struct form_parser *parser);

/* roles.c: fills in the role of each field. */
void find_roles(struct form *form);

#endif
