#include "virus/rules.h"

void restore_cells(char *to, const char *state, size_t count)
{
	char block[BLOCK];

	/* Compilers turn a loop of a fixed length into vector code. */
	for (size_t at = 0; at < count; at += BLOCK) {
		for (size_t i = 0; i < BLOCK; i++)
			block[i] = initial_symbol(state[at + i]);
		memcpy(to + at, block, BLOCK);
	}
}

void unsolve_virus(struct virus *virus)
{
	const struct buffer *cells = &virus->grid.cells;

	if (virus->solved)
		restore_cells(cells->data, cells->data, cells->length);
	virus->solved = false;
}
