/* One input of a form, as the numbers and symbols that it holds. */
#ifndef FORM_INPUT_H
#define FORM_INPUT_H

#include "form/form.h"
#include "lib/writer.h"

/*
 * One use of a statement. Its values are the numbers of its fields, and for a grid, the symbols of
 * its cells after those. An END closes each round of a repeat. A RULE has no node.
 */
struct node {
	const struct statement *statement;
	size_t first_value;
};

/* All zeros is an empty input. */
struct input {
	struct node *nodes;
	size_t node_count, node_capacity;
	int64_t *values;
	size_t value_count, value_capacity;
	struct writer text; /* The lines, as a program reads them. */
};

/* While a grid is built, a cell has this value until it gets its symbol. */
#define FREE_CELL INT64_MIN

/* A view of one grid of an input. It is good until the input grows. */
struct grid_view {
	const struct statement *statement;
	size_t rows, cols;
	int64_t *cells;
};

/* These exit if memory runs out. */
void add_node(struct input *input, const struct statement *statement);
int64_t *add_values(struct input *input, size_t count);

/* Copies the nodes and the values, but not the text. */
void copy_input(struct input *to, const struct input *from);

/* Replaces the text by that of the values. */
void write_text(struct input *input);

void put_numbers(struct writer *out, const struct input *input, const struct node *node);

/* Steps from one cell on the edge of a grid to the next, in the order of reading. */
size_t next_on_border(const struct grid_view *view, size_t index);

enum { MAX_NEIGHBOURS = 4 };

/* Finds the cells that share a side with one cell of a grid, and returns their count. */
size_t find_neighbours(size_t rows, size_t cols, size_t cell,
                       size_t neighbours[static MAX_NEIGHBOURS]);

void free_input(struct input *input);

static inline void clear_input(struct input *input)
{
	input->node_count = input->value_count = 0;
}

static inline struct span input_text(const struct input *input)
{
	return buffer_span(&input->text.bytes);
}

static inline struct grid_view view_of(const struct input *input, const struct node *node)
{
	int64_t *values = &input->values[node->first_value];

	return (struct grid_view){
		.statement = node->statement,
		.rows = (size_t)values[ROW_FIELD],
		.cols = (size_t)values[COL_FIELD],
		.cells = values + node->statement->field_count,
	};
}

static inline size_t cell_count(const struct grid_view *view)
{
	return view->rows * view->cols;
}

#endif
