/* One input of a form, as the numbers and symbols that it holds. */
#ifndef FORM_INPUT_H
#define FORM_INPUT_H

#include "form/form.h"
#include "lib/writer.h"

/*
 * One use of a statement. Its values are the numbers of its fields, and for a grid, the symbols of
 * its cells after those. An END closes each round of a repeat. AT and BORDER have no parts.
 */
struct part {
	const struct statement *statement;
	size_t first_value;
};

/* All zeros is an empty input. */
struct input {
	struct part *parts;
	size_t part_count, part_capacity;
	int64_t *values;
	size_t value_count, value_capacity;
};

/* A view of one grid of an input. It is good until the input grows. */
struct sheet {
	const struct statement *statement;
	size_t rows, cols;
	int64_t *cells;
};

/* These exit if memory runs out. */
void add_part(struct input *input, const struct statement *statement);
int64_t *add_values(struct input *input, size_t count);

void copy_input(struct input *to, const struct input *from);

/* Writes the input as a program reads it. */
void put_input(struct writer *out, const struct input *input);
void put_numbers(struct writer *out, const struct input *input, const struct part *part);

void free_input(struct input *input);

static inline void clear_input(struct input *input)
{
	input->part_count = input->value_count = 0;
}

static inline struct sheet sheet_of(const struct input *input, const struct part *part)
{
	int64_t *values = &input->values[part->first_value];

	return (struct sheet){
		.statement = part->statement,
		.rows = (size_t)values[ROW_FIELD],
		.cols = (size_t)values[COL_FIELD],
		.cells = values + part->statement->field_count,
	};
}

static inline size_t cell_count(const struct sheet *sheet)
{
	return sheet->rows * sheet->cols;
}

#endif
