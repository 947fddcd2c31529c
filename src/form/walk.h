/*
 * The state of a walk through a form, while an input is read or built. A function that returns
 * false has noted why the input so far does not fit the form.
 */
#ifndef FORM_WALK_H
#define FORM_WALK_H

#include "form/input.h"
#include "form/value_set.h"
#include "lib/phrase.h"

/* A cell type, with the present numbers in place of its names. */
struct type_limits {
	struct interval symbols, count;
	int64_t used; /* How many cells of the grid have this type. */
};

/* What a walk remembers about one statement. */
struct statement_state {
	size_t node;           /* For a GRID, this is its latest node. */
	size_t first_value;    /* For a REPEAT, the present round starts at this value. */
	int64_t rounds;        /* For a REPEAT, so many rounds are finished. */
	size_t place_count;    /* For a GRID or a RULE, so many places were noted before it. */
	bool was_reached;      /* A RULE in a repeat with no rounds does not hold for its grid. */
	int64_t number;        /* A RULE may keep a number from round to round. It starts at 0. */
	struct value_set seen; /* A RULE may keep the earlier rounds here. */
};

/* A cell that an 'at' has named. */
struct place {
	const struct statement *grid;
	size_t index;
};

struct walk {
	const struct form *form;
	struct input *input;
	const struct walker *walker; /* See walker.h. */
	void *context;               /* This is for the walker's own use. */
	int64_t *numbers;            /* The latest number of each field. */
	struct type_limits *limits;  /* The latest limits of each cell type. */
	struct statement_state *states;
	struct place *places;
	size_t place_count, place_capacity;
	const struct statement *failed; /* The statement that does not fit. */
	size_t failed_row; /* The row of its grid that is to blame, from 1, or else 0. */
	struct error error;
};

#define FAIL_AT(walk, statement, ...)                                                              \
	((walk)->failed = (statement), FAIL(&(walk)->error, 0, 0, __VA_ARGS__))

void start_walk(struct walk *walk, const struct form *form, struct input *input);
void end_walk(struct walk *walk);

/* Finds the numbers that the field may have now. */
bool find_range(struct walk *walk, const struct field *field, struct interval *range);

/* Adds the field's number to the input. */
void add_number(struct walk *walk, const struct field *field, int64_t number);

/* Finds the limits of the cell types of a grid. */
bool find_limits(struct walk *walk, const struct statement *grid);

/*
 * Finds the size and the limits of a grid. The size is left as the numbers of its fields. A side
 * that is open must have its number already.
 */
bool measure_grid(struct walk *walk, const struct statement *grid);

/* Adds the node and the size of a grid that has been measured. Its cells must follow. */
void add_grid(struct walk *walk, const struct statement *grid);

/* Finds the two numbers of a size or of a place. */
bool find_row_and_col(struct walk *walk, const struct statement *statement, int64_t *row,
                      int64_t *col);

/* Returns the rule about the grid that the walk has reached after this statement, or NULL. */
const struct statement *next_rule(const struct walk *walk, const struct statement *grid,
                                  const struct statement *after);

/* Lists the names of a statement with their numbers, for a message. */
struct phrase describe_names(const struct walk *walk, const struct statement *statement);

/* Checks that a cell of the rule's grid has the rule's symbol. A free cell gets that symbol. */
bool expect_symbol(struct walk *walk, const struct statement *rule, size_t index);

static inline struct statement_state *state_of(const struct walk *walk,
                                               const struct statement *statement)
{
	return &walk->states[statement - walk->form->statements];
}

static inline struct grid_view latest_view(const struct walk *walk, const struct statement *grid)
{
	return view_of(walk->input, &walk->input->nodes[state_of(walk, grid)->node]);
}

static inline size_t measured_side(const struct walk *walk, const struct statement *grid,
                                   size_t field)
{
	return (size_t)walk->numbers[grid->fields[field].index];
}

/* Returns the limits of the grid's cell types, as an array. */
static inline struct type_limits *limits_of(const struct walk *walk, const struct statement *grid)
{
	return &walk->limits[grid->types->index];
}

/* Returns the index of the grid's cell type that has the symbol, or the count of its types. */
static inline size_t find_type(const struct walk *walk, const struct statement *grid,
                               int64_t symbol)
{
	const struct type_limits *limits = limits_of(walk, grid);
	size_t type = 0;

	if (symbol >= 0 && symbol < LOW_SYMBOLS && grid->known_types[symbol] > 0)
		return grid->known_types[symbol] - 1U;
	while (type < grid->type_count && !contains(limits[type].symbols, symbol))
		type++;
	return type;
}

#endif
