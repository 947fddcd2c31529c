/*
 * Going through a form, statement by statement, while an input is read or built. A function that
 * returns false has noted why the numbers so far do not fit the form.
 */
#ifndef FORM_WALK_H
#define FORM_WALK_H

#include "form/input.h"

/* A cell type, with the present numbers in place of its names. */
struct type_limits {
	struct interval symbols, count;
	int64_t used; /* How many cells of the grid have this type. */
};

struct walk {
	const struct form *form;
	struct input *input;
	int64_t *numbers;                  /* The latest number of each field. */
	struct type_limits *limits;        /* The latest limits of each cell type. */
	size_t grid_nodes[MAX_STATEMENTS]; /* The latest node of each grid. */
	const struct statement *failed;    /* The statement that does not fit. */
	struct error error;
};

#define FAIL_AT(walk, statement, ...)                                                              \
	((walk)->failed = (statement), FAIL(&(walk)->error, 0, 0, __VA_ARGS__))

/* Empties the input. */
void start_walk(struct walk *walk, const struct form *form, struct input *input);
void end_walk(struct walk *walk);

/* Finds the numbers that the field may have now. */
bool find_range(struct walk *walk, const struct field *field, struct interval *range);

/* Adds the field's number to the input. */
void add_number(struct walk *walk, const struct field *field, int64_t number);

/* Finds the size and the limits of a grid. The size is left as the numbers of its fields. */
bool measure_grid(struct walk *walk, const struct statement *grid);

/* Adds the node and the size of a grid that has been measured. Its cells must follow. */
void add_grid(struct walk *walk, const struct statement *grid);

/* Finds the index of the cell that an 'at' names. */
bool find_place(struct walk *walk, const struct statement *at, size_t *index);

/* Steps from one cell on the edge of a grid to the next, in the order of reading. */
size_t next_on_border(const struct grid_view *view, size_t index);

static inline struct grid_view latest_view(const struct walk *walk, const struct statement *grid)
{
	size_t node = walk->grid_nodes[grid - walk->form->statements];

	return view_of(walk->input, &walk->input->nodes[node]);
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
