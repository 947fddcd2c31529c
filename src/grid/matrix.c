#include "grid/matrix.h"

#include "lib/decimal.h"
#include "lib/memory.h"

bool matrix_reserve(struct matrix *matrix, size_t count)
{
	return RESERVE(matrix->values, matrix->capacity, count);
}

bool start_matrix(struct matrix *matrix, const struct grid *grid)
{
	if (!matrix_reserve(matrix, grid->cells.length))
		return false;
	matrix->rows = grid->rows;
	matrix->cols = grid->cols;
	for (size_t i = 0; i < grid->cells.length; i++)
		matrix->values[i] = NO_VALUE;
	return true;
}

double matrix_max(const struct matrix *matrix)
{
	double max = 0;

	for (size_t i = 0; i < matrix->rows * matrix->cols; i++)
		max = matrix->values[i] > max ? matrix->values[i] : max;
	return max;
}

int matrix_decimals(const struct matrix *matrix)
{
	double min = 1;
	int decimals = 2;

	if (!matrix->fractional)
		return 0;
	for (size_t i = 0; i < matrix->rows * matrix->cols; i++)
		if (matrix->values[i] > 0 && matrix->values[i] < min)
			min = matrix->values[i];
	/* The smallest value keeps two digits after its leading zeros. */
	while (min < 0.1 && decimals < MAX_DECIMALS) {
		min *= 10;
		decimals++;
	}
	return decimals;
}

bool set_cell_number(struct cell_numbers *numbers, size_t index, double value)
{
	if (!RESERVE(numbers->values, numbers->capacity, index + 1))
		return false;
	numbers->values[index] = value;
	return true;
}
