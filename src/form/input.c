#include "form/input.h"

#include <stdlib.h>

#include "form/symbols.h"
#include "lib/memory.h"

void add_part(struct input *input, const struct statement *statement)
{
	struct part part = {.statement = statement, .first_value = input->value_count};

	if (!RESERVE(input->parts, input->part_capacity, input->part_count + 1))
		die(OUT_OF_MEMORY);
	input->parts[input->part_count++] = part;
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
	if (!RESERVE(to->parts, to->part_capacity, from->part_count) ||
	    !RESERVE(to->values, to->value_capacity, from->value_count))
		die(OUT_OF_MEMORY);
	to->part_count = from->part_count;
	to->value_count = from->value_count;
	memcpy(to->parts, from->parts, from->part_count * sizeof *to->parts);
	memcpy(to->values, from->values, from->value_count * sizeof *to->values);
}

void put_numbers(struct writer *out, const struct input *input, const struct part *part)
{
	for (size_t i = 0; i < part->statement->field_count; i++) {
		if (i > 0)
			put_char(out, ' ');
		put_integer(out, input->values[part->first_value + i]);
	}
	put_char(out, '\n');
}

static void put_sheet(struct writer *out, struct sheet sheet)
{
	for (size_t row = 0; row < sheet.rows; row++) {
		for (size_t col = 0; col < sheet.cols; col++) {
			if (col > 0 && sheet.statement->is_matrix)
				put_char(out, ' ');
			put_symbol(out, sheet.statement, sheet.cells[row * sheet.cols + col]);
		}
		put_char(out, '\n');
	}
}

void put_input(struct writer *out, const struct input *input)
{
	for (size_t i = 0; i < input->part_count; i++) {
		const struct part *part = &input->parts[i];

		if (part->statement->keyword == NUMBERS)
			put_numbers(out, input, part);
		else if (part->statement->keyword == GRID)
			put_sheet(out, sheet_of(input, part));
	}
}

void free_input(struct input *input)
{
	free(input->parts);
	free(input->values);
	*input = (struct input){0};
}
