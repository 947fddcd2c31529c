/* A number for each cell of a grid, such as when a search reached it. */
#ifndef GRID_MATRIX_H
#define GRID_MATRIX_H

#include "grid/grid.h"

#define NO_VALUE (-1.0)

/* All zeros is an empty matrix. The limits keep whole numbers under 2^53, so they are exact. */
struct matrix {
	size_t rows, cols, capacity;
	double *values;  /* Row after row. */
	bool fractional; /* The stream has them with eight decimals. */
};

/* These return false if memory runs out. start_matrix gives each cell of the grid NO_VALUE. */
bool matrix_reserve(struct matrix *matrix, size_t count);
bool start_matrix(struct matrix *matrix, const struct grid *grid);

static inline bool has_values(const struct matrix *matrix)
{
	return matrix->rows > 0;
}

/* Returns 0 if it has no values. */
double matrix_max(const struct matrix *matrix);

/* How many decimals to show to people: none for whole numbers, else two, or more for tiny ones. */
int matrix_decimals(const struct matrix *matrix);

/* Numbers for only some cells, by their index. All zeros holds none. */
struct cell_numbers {
	double *values;
	size_t capacity;
};

/* Returns false if memory runs out. */
bool set_cell_number(struct cell_numbers *numbers, size_t index, double value);

#endif
