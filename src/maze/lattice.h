/* Telling a list of points, x y z, from a grid of three columns. */
#ifndef MAZE_LATTICE_H
#define MAZE_LATTICE_H

#include "maze/rules.h"

enum lattice { NO_LATTICE, HAS_LATTICE, LATTICE_OUT_OF_MEMORY };

/* Whether two columns hold each point of a lattice of 2 by 2 or more exactly once. */
enum lattice find_lattice(const struct maze *maze, size_t x_col, size_t y_col);

#endif
