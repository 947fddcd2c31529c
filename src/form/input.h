/* One input of a form, as the numbers and symbols that it holds. */
#ifndef FORM_INPUT_H
#define FORM_INPUT_H

#include "form/form.h"
#include "lib/writer.h"

/*
 * One use of a statement. Its values are the numbers of its fields, and for a grid, the symbols of
 * its cells after those. An END closes each round of a repeat. AT and BORDER have no nodes.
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
};

/* A view of one grid of an input. It is good until the input grows. */
struct grid_view {
	const struct statement *statement;
	size_t rows, cols;
	int64_t *cells;
};

/* These exit if memory runs out. */
void add_node(struct input *input, const struct statement *statement);
int64_t *add_values(struct input *input, size_t count);

void copy_input(struct input *to, const struct input *from);

/* Writes the input as a program reads it. */
void put_input(struct writer *out, const struct input *input);
void put_numbers(struct writer *out, const struct input *input, const struct node *node);

void free_input(struct input *input);

static inline void clear_input(struct input *input)
{
	input->node_count = input->value_count = 0;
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
