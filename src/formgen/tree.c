#include "formgen/tree.h"

#include <stdlib.h>

#include "form/input.h"
#include "lib/memory.h"

struct cell_list {
	uint32_t *items;
	size_t count;
};

/* The cells that are reached, but not yet left. */
struct frontier {
	struct cell_list ground, walls;
};

static void reach(struct tree *tree, struct frontier *frontier, enum terrain terrain, size_t cell,
                  size_t parent)
{
	struct cell_list *list = terrain == OPEN_CELL ? &frontier->ground : &frontier->walls;

	if (tree->parents[cell] != NOT_REACHED || terrain == HARD_WALL)
		return;
	tree->parents[cell] = (uint32_t)parent;
	tree->order[tree->count++] = (uint32_t)cell;
	list->items[list->count++] = (uint32_t)cell;
}

static uint32_t take_next_cell(struct frontier *frontier, struct random *random)
{
	struct cell_list *walls = &frontier->walls;

	if (frontier->ground.count > 0)
		return frontier->ground.items[--frontier->ground.count];
	size_t nth = random_below(random, walls->count);
	uint32_t cell = walls->items[nth];

	walls->items[nth] = walls->items[--walls->count];
	return cell;
}

struct tree grow_tree(const unsigned char *terrain, size_t rows, size_t cols, size_t root,
                      struct random *random)
{
	size_t bytes = rows * cols * sizeof(uint32_t);
	struct tree tree = {.parents = new_object(bytes), .order = new_object(bytes)};
	struct frontier frontier = {.ground.items = new_object(bytes),
	                            .walls.items = new_object(bytes)};

	for (size_t cell = 0; cell < rows * cols; cell++)
		tree.parents[cell] = NOT_REACHED;
	reach(&tree, &frontier, terrain[root], root, root);
	while (frontier.ground.count + frontier.walls.count > 0) {
		uint32_t cell = take_next_cell(&frontier, random);
		size_t neighbours[MAX_NEIGHBOURS];
		size_t count = find_neighbours(rows, cols, cell, neighbours);

		for (size_t i = 0; i < count; i++)
			reach(&tree, &frontier, terrain[neighbours[i]], neighbours[i], cell);
	}
	free(frontier.ground.items);
	free(frontier.walls.items);
	return tree;
}

void free_tree(struct tree *tree)
{
	free(tree->parents);
	free(tree->order);
}
