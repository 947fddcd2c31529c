#include "form/input.h"

#include <stdlib.h>

#include "form/symbols.h"
#include "lib/memory.h"

void add_node(struct input *input, const struct statement *statement)
{
	struct node node = {.statement = statement, .first_value = input->value_count};

	if (!RESERVE(input->nodes, input->node_capacity, input->node_count + 1))
		die(OUT_OF_MEMORY);
	input->nodes[input->node_count++] = node;
}

int64_t *add_values(struct input *input, size_t count)
{
	if (!RESERVE(input->values, input->value_capacity, input->value_count + count))
		die(OUT_OF_MEMORY);
	input->value_count += count;
	return &input->values[input->value_count - count];
}

void copy_input(struct input *to, const struct input *from)
{
	if (!RESERVE(to->nodes, to->node_capacity, from->node_count) ||
	    !RESERVE(to->values, to->value_capacity, from->value_count))
		die(OUT_OF_MEMORY);
	to->node_count = from->node_count;
	to->value_count = from->value_count;
	memcpy(to->nodes, from->nodes, from->node_count * sizeof *to->nodes);
	memcpy(to->values, from->values, from->value_count * sizeof *to->values);
}

void put_numbers(struct writer *out, const struct input *input, const struct node *node)
{
	for (size_t i = 0; i < node->statement->field_count; i++) {
		if (i > 0)
			put_char(out, ' ');
		put_field(out, &node->statement->fields[i], input->values[node->first_value + i]);
	}
	put_char(out, '\n');
}

static void put_grid(struct writer *out, struct grid_view view)
{
	for (size_t row = 0; row < view.rows; row++) {
		for (size_t col = 0; col < view.cols; col++) {
			if (col > 0 && view.statement->is_matrix)
				put_char(out, ' ');
			put_symbol(out, view.statement, view.cells[row * view.cols + col]);
		}
		put_char(out, '\n');
	}
}

void write_text(struct input *input)
{
	struct writer *out = &input->text;

	out->bytes.length = 0;
	for (size_t i = 0; i < input->node_count; i++) {
		const struct node *node = &input->nodes[i];

		if (node->statement->keyword == NUMBERS)
			put_numbers(out, input, node);
		else if (node->statement->keyword == GRID)
			put_grid(out, view_of(input, node));
	}
}

size_t next_on_border(const struct grid_view *view, size_t index)
{
	size_t row = index / view->cols;
	bool starts_inner_row = index % view->cols == 0 && row > 0 && row + 1 < view->rows;

	return starts_inner_row && view->cols > 1 ? index + view->cols - 1 : index + 1;
}

size_t find_neighbours(size_t rows, size_t cols, size_t cell,
                       size_t neighbours[static MAX_NEIGHBOURS])
{
	size_t col = cell % cols;
	size_t count = 0;

	if (cell >= cols)
		neighbours[count++] = cell - cols;
	if (cell + cols < rows * cols)
		neighbours[count++] = cell + cols;
	if (col > 0)
		neighbours[count++] = cell - 1;
	if (col + 1 < cols)
		neighbours[count++] = cell + 1;
	return count;
}

void free_input(struct input *input)
{
	free(input->nodes);
	free(input->values);
	buffer_free(&input->text.bytes);
	*input = (struct input){0};
}
