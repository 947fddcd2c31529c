/* Telling a list of points, x y z, from a grid of three columns. */
#ifndef MAZE_LATTICE_H
#define MAZE_LATTICE_H

#include "lib/number.h"
#include "maze/rules.h"

enum lattice { NO_LATTICE, HAS_LATTICE, LATTICE_OUT_OF_MEMORY };

/* Gives NO_VALUE for a cell that is no number, such as a wall or a start. */
static inline double written_cost(const struct maze *maze, size_t index)
{
	char cell = maze->grid.cells.data[index];

	return is_digit(cell) || cell == WIDE_COST ? cell_cost(maze, index) : NO_VALUE;
}

/* Whether two of its three columns hold each point of a lattice of 2 by 2 or more exactly once. */
enum lattice find_lattice(const struct maze *maze);

#endif
