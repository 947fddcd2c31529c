/* A form: the description of a problem's input, as gridform(5) defines it. */
#ifndef FORM_FORM_H
#define FORM_FORM_H

#include "form/expression.h"
#include "lib/buffer.h"
#include "lib/message.h"

enum { MAX_STATEMENTS = 200, MAX_DEPTH = 8, MAX_FORM_BYTES = 65536 };

/*
 * Every symbol is a number. A character is its code, and a number is itself. Any other word of a
 * matrix is FIRST_WORD plus the index of its cell type, which is above all numbers.
 */
#define FIRST_WORD (2 * MAX_VALUE)

/* Most symbols are below this number, so a table gives their cell types. */
enum { LOW_SYMBOLS = 128 };

/* A grid has two fields for its size, and an 'at' has two fields for its place. */
enum { ROW_FIELD, COL_FIELD };

/* The first two cell types of a grid have a meaning. */
enum { GROUND_TYPE, WALL_TYPE };

/* What a number does in the input. The generator chooses it by that. */
enum field_role {
	ROLE_VALUE, /* It changes the size of nothing. */
	ROLE_ROWS,
	ROLE_COLS,
	ROLE_CASES, /* It counts rounds that are problems of their own. */
	ROLE_ITEMS, /* It counts other rounds. */
};

/* A number of a line, a side of a grid, a place, or the count of a repeat. */
struct field {
	size_t index;     /* Its place among all fields of the form. */
	struct span name; /* It is empty if the field has no name. */
	struct bounds bounds;
	const struct statement *statement;
	enum field_role role;
	/* Its number in the largest grid, if check_form has found one, or else MAX_VALUE. */
	int64_t in_largest;
};

/* A CELL of the manual: a symbol or a range of symbols, and how many a grid may have. */
struct cell_type {
	size_t index;     /* Its place among all cell types of the form. */
	struct span text; /* As it is written, without the count. */
	struct bounds symbols, count;
};

enum keyword { NUMBERS, GRID, RULE, REPEAT, END };

/* Each has an entry in the table of rules.c. */
enum rule_id { RULE_AT, RULE_BORDER, RULE_DISTINCT_ROUNDS, RULE_COUNT };

/* One line of the form. */
struct statement {
	enum keyword keyword;
	size_t line;
	struct span text;
	struct field *fields;
	size_t field_count;
	const struct statement *outer; /* The repeat that holds this line, or NULL. */
	/* A RULE has this, and so has a distinct REPEAT. */
	const struct rule *rule;
	/* A GRID or a REPEAT has the bit 1 << id for each rule about it. */
	unsigned rule_bits;

	/* For GRID: */
	bool is_matrix;
	struct cell_type *types;
	size_t type_count;
	/* For speed: one more than the index of each low symbol's type, or 0 if it is not known. */
	uint16_t known_types[LOW_SYMBOLS];

	/* For a RULE about a grid: */
	const struct statement *grid;
	int64_t symbol;

	/* For REPEAT: */
	const struct statement *end;
	bool is_open; /* Its count is a range, so only the next line tells where it ends. */
};

/* All zeros is an empty form. */
struct form {
	const char *path;   /* The file that it came from, or NULL. */
	struct buffer text; /* Its lines, each with a newline. */
	struct statement *statements;
	struct field *fields;
	struct cell_type *types;
	struct term *terms;
	size_t statement_count, field_count, type_count, term_count;
};

/* Adds a line of text, unless it is blank or a comment. The number is for messages. */
bool add_form_line(struct form *form, struct span line, size_t number, struct error *error);

/* Parses the lines that were added. */
bool parse_form(struct form *form, struct error *error);

/* Finds the errors that parsing cannot find, and fills in each field's in_largest. */
bool check_form(struct form *form, struct error *error);

/* Exits with a message about a line of the form's file. */
_Noreturn void refuse_form(const struct form *form, const struct error *error);

/* Replaces a form by a copy of one that has been parsed. */
void copy_form(struct form *to, const struct form *from);

void free_form(struct form *form);

static inline const struct statement *form_end(const struct form *form)
{
	return form->statements + form->statement_count;
}

/* Returns the statement after this one, or for a repeat, the statement after its end. */
static inline const struct statement *next_statement(const struct statement *statement)
{
	return statement->keyword == REPEAT ? statement->end + 1 : statement + 1;
}

static inline bool has_rule(const struct statement *grid_or_repeat, enum rule_id id)
{
	return (grid_or_repeat->rule_bits >> id & 1U) != 0;
}

/* Returns the statement of the first line of input from this statement on. */
static inline const struct statement *first_line_of(const struct statement *statement)
{
	while (statement->keyword == REPEAT || statement->keyword == RULE)
		statement++;
	return statement;
}

/* Whether the field is in a line of a list, such as a list of places or of questions. */
static inline bool is_in_list(const struct field *field)
{
	const struct statement *repeat = field->statement->outer;

	return repeat && repeat->fields->role == ROLE_ITEMS;
}

static inline bool holds_grid(const struct statement *repeat)
{
	for (const struct statement *inner = repeat + 1; inner < repeat->end; inner++)
		if (inner->keyword == GRID)
			return true;
	return false;
}

#endif
