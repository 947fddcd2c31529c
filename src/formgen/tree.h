/*
 * A tree of routes through a grid, which crosses few walls. It starts at one cell, and covers all
 * the ground that it can reach. When it is stuck, it crosses a random one of the walls that it has
 * met.
 */
#ifndef FORMGEN_TREE_H
#define FORMGEN_TREE_H

#include "gen/random.h"

#define NOT_REACHED UINT32_MAX

enum terrain { OPEN_CELL, SOFT_WALL, HARD_WALL };

struct tree {
	uint32_t *parents; /* For each cell. The root is its own parent. */
	uint32_t *order;   /* The cells that were reached. Each comes after its parent. */
	size_t count;
};

/* The terrain has one byte for each cell. The tree never enters a hard wall. */
struct tree grow_tree(const unsigned char *terrain, size_t rows, size_t cols, size_t root,
                      struct random *random);

void free_tree(struct tree *tree);

#endif
