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
#define NOT_PRINTABLE "'%s' is not printable; a form must be UTF-8 text"
#define NEGATIVE_COUNT "the count '%s' is negative; it must be 0 or more"

static inline bool wrong_shape(struct form_parser *parser, const char *shape)
{
	return FAIL_FORM(parser, "expected '%s', not '%s'", shape,
	                 excerpt(parser->statement->text).text);
}

static inline bool check_in_repeat(struct form_parser *parser)
{
	return parser->statement->outer ||
	       FAIL_FORM(parser,
	                 "this rule is about the rounds of a repeat, so it must stand in one");
}

/* Returns a statement of the form in such a way that the parser may change it. */
static inline struct statement *writable(const struct form_parser *parser,
                                         const struct statement *statement)
{
	return &parser->form->statements[statement - parser->form->statements];
}

/* Whether the names of an earlier statement can still be used in a later one. */
static inline bool is_in_scope(const struct statement *earlier, const struct statement *later)
{
	return !earlier->outer || !earlier->outer->end || later < earlier->outer->end;
}

/* parse.c: frees what parse_form has made. */
void free_parsed(struct form *form);

/* parse_expression.c: removes a name from the front of rest. It is empty if there is none. */
struct span take_name(struct span *rest);

/* parse_expression.c: returns the latest field with this name, even if its repeat has ended. */
const struct field *find_name(const struct form *form, struct span name);

/* parse_expression.c: the bounds are those of "lo..hi", or of one value. */
bool parse_bounds(struct form_parser *parser, struct span text, struct bounds *bounds);
bool parse_expression(struct form_parser *parser, struct span text, struct expression *expression);

/* parse_expression.c: adds a term for a name that the nearest repeat gives in each round. */
bool parse_name_of_round(struct form_parser *parser, struct span word);

/* parse_fields.c: each adds a field to the statement. */
bool parse_field(struct form_parser *parser, struct span word);
bool parse_side(struct form_parser *parser, struct span word);
bool parse_place(struct form_parser *parser, struct span word);
bool parse_unnamed_field(struct form_parser *parser, struct span word);

/* parse_fields.c: whether the word can never be a name. */
bool is_keyword(struct span word);

/* parse_choices.c: fills in a field such as L|D, 0|5|10 or "END". */
bool parse_choices(struct form_parser *parser, struct field *field);

/* parse_cells.c: each adds a cell type to the statement: a CELL of a grid, or one of a rule. */
bool parse_cell_type(struct form_parser *parser, struct span word);
bool parse_cell_of_rule(struct form_parser *parser, struct span word);

/* parse_cells.c: the SYMBOL of a rule. The second function also takes one that the grid lacks. */
bool parse_fixed_symbol(struct form_parser *parser, struct span word);
bool parse_extra_symbol(struct form_parser *parser, struct span word);

/* parse_cells.c: finds the grid that a rule is about. */
bool find_grid_above(struct form_parser *parser);

/* roles.c: fills in the role of each field. */
void find_roles(struct form *form);

#endif
