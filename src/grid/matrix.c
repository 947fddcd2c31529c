#include "grid/matrix.h"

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
	double most = 0;

	for (size_t i = 0; i < matrix->rows * matrix->cols; i++)
		most = matrix->values[i] > most ? matrix->values[i] : most;
	return most;
}

bool set_cell_number(struct cell_numbers *numbers, size_t index, double value)
{
	if (!RESERVE(numbers->values, numbers->capacity, index + 1))
		return false;
	numbers->values[index] = value;
	return true;
}
