/* A form: the description of a problem's input, as gridform(5) defines it. */
#ifndef FORM_FORM_H
#define FORM_FORM_H

#include "form/expression.h"
#include "lib/buffer.h"
#include "lib/message.h"

enum { MAX_STATEMENTS = 200, MAX_DEPTH = 8, MAX_FORM_BYTES = 65536, MAX_CHOICES = 1000 };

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

/* One of the things that a field such as L|D or 0|5|10 may be. */
struct choice {
	struct span text;
	int64_t value; /* If the field has any word, this is the index of the choice. */
};

/* A number or a word of a line, a side of a grid, a place, or the count of a repeat. */
struct field {
	size_t index;     /* Its place among all fields of the form. */
	struct span name; /* It is empty if the field has no name. */
	struct span text; /* As it is written, without the name. */
	struct bounds bounds;
	const struct choice *choices; /* Their values rise. */
	size_t choice_count;
	bool has_words;
	bool is_open; /* It is a side or a count that is a range, so the input does not state it. */
	const struct statement *statement;
	enum field_role role;
};

/* The orders that a condition allows, as bits: '<=' is LESS | EQUAL. */
enum relation { LESS = 1, EQUAL = 2, GREATER = 4 };

/* A comparison, such as A<=B. */
struct condition {
	struct expression left, right;
	unsigned relations;
};

/* A CELL of the manual: a symbol or a range of symbols, and how many a grid may have. */
struct cell_type {
	size_t index;     /* Its place among all cell types of the form. */
	struct span text; /* As it is written, without the count. */
	struct bounds symbols, count;
};

enum keyword { NUMBERS, GRID, RULE, REPEAT, END };

/* Each has an entry in the table of rules.c. The generator mends a grid in this order. */
enum rule_id {
	RULE_AT,
	RULE_BORDER,
	RULE_DIAGONAL,
	RULE_SYMMETRIC,
	RULE_CONNECTED,
	RULE_DISTINCT_CELLS,
	RULE_DISTINCT_NAMES,
	RULE_DISTINCT_ROUNDS,
	RULE_REQUIRE,
	RULE_TOTAL,
	RULE_RISING,
	RULE_COUNT,
};

/* One line of the form. */
struct statement {
	enum keyword keyword;
	size_t line;
	struct span text;
	struct field *fields;
	size_t field_count;
	struct expression used;        /* It has the terms of all of the line's expressions. */
	const struct statement *outer; /* The repeat that holds this line, or NULL. */
	/* A RULE has this, and so has a distinct REPEAT. */
	const struct rule *rule;
	/* A GRID or a REPEAT has the bit 1 << id for each rule about it. */
	unsigned rule_bits;

	/* For GRID and for 'connected'. A GRID has one more type, for its diagonal's symbol. */
	struct cell_type *types;
	size_t type_count;

	/* For GRID: */
	bool is_matrix;
	const struct statement *diagonal; /* The rule, or NULL. */
	/* For speed: one more than the index of each low symbol's type, or 0 if it is not known. */
	uint16_t known_types[LOW_SYMBOLS];

	/* For a RULE about a grid: */
	const struct statement *grid;
	int64_t symbol;
	size_t joined_types; /* So many types stand before 'through'. For 'at', there are none. */

	/* For 'require' and 'total': */
	const struct condition *conditions;
	size_t condition_count;

	/* For REPEAT: */
	const struct statement *end;
};

/* All zeros is an empty form. */
struct form {
	const char *path;   /* The file that it came from, or NULL. */
	struct buffer text; /* Its lines, each with a newline. */
	struct statement *statements;
	struct field *fields;
	struct cell_type *types;
	struct term *terms;
	struct choice *choices;
	struct condition *conditions;
	size_t statement_count, field_count, type_count, term_count, choice_count, condition_count;
	/* Only 'at' and 'border' start a rule. A stored form may use the other words as names. */
	bool has_only_keyword_rules;
};

/* Adds a line of text, unless it is blank or a comment. The number is for messages. */
bool add_form_line(struct form *form, struct span line, size_t number, struct error *error);

/* Parses the lines that were added. It may be called again. */
bool parse_form(struct form *form, struct error *error);

/* Finds the errors that parsing cannot find. */
bool check_form(const struct form *form, struct error *error);

/* Warns of each line that is legal, but is rarely meant. The form must come from a file. */
void warn_of_slips(const struct form *form);

/* Writes a message about a line of the form's file. The line may be 0. */
void say_of_form(const struct form *form, size_t line, const char *text);

/* Exits with a message about a line of the form's file. */
_Noreturn void refuse_form(const struct form *form, const struct error *error);

bool is_same_form(const struct form *one, const struct form *other);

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

static inline bool has_distinct_rounds(const struct statement *repeat)
{
	return (repeat->rule_bits & (1U << RULE_DISTINCT_ROUNDS | 1U << RULE_DISTINCT_NAMES)) != 0;
}

/* Whether only the next line of the input tells where a repeat ends. */
static inline bool is_open_repeat(const struct statement *statement)
{
	return statement->keyword == REPEAT && statement->fields->is_open;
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

/* The options of a choice are the indexes of its numbers. Other options are the numbers. */
static inline struct interval options_of(const struct field *field, struct interval range)
{
	if (field->choice_count == 0)
		return range;
	return (struct interval){.min = 0, .max = (int64_t)field->choice_count - 1};
}

static inline int64_t number_of_option(const struct field *field, int64_t option)
{
	return field->choice_count ? field->choices[option].value : option;
}

/* Whether the range grows with an earlier number, as that of a place in a grid does. */
static inline bool is_relative(const struct field *field)
{
	return field->bounds.max.term_count > 0;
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
