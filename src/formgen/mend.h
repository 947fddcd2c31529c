/* Finishing a grid. Its free cells get their symbols, changed as little as the rules allow. */
#ifndef FORMGEN_MEND_H
#define FORMGEN_MEND_H

#include "form/walk.h"
#include "gen/random.h"

struct mending {
	struct walk *walk;
	struct grid_view view; /* It has the cells that are fixed, and all others are free. */
	int64_t *symbols;      /* A symbol of the grid for each cell. */
	struct random *random;
	size_t filler;      /* The cell type that first gives way to the counts. */
	bool shuffles_ties; /* Equal cells that must differ get a random order. */
	/* No cell may get a symbol that the caller did not ask for, except in a mirror image. */
	bool is_gentle;
	/* The grid is symmetric, so each cell above the diagonal stands for its image too. */
	bool is_folded;
};

/* This comes after the last line that can fix a cell, and before the symbols are chosen. */
bool prepare_grid(struct walk *walk, const struct statement *grid);

/* Mends the counts, and then each rule in a fixed order. Then it fills the free cells. */
bool mend_grid(struct mending *mending);

/* Returns the symbol that a cell gets if it changes to this type, or FREE_CELL if it must not. */
typedef int64_t symbol_function(const void *context, size_t cell, size_t type);

/* balance.c: mends the counts again after a rule has changed cells. The function may be NULL. */
bool balance_counts(struct mending *mending, const struct statement *rule,
                    symbol_function *symbol_for, const void *context);

/* The grid must be square. */
static inline size_t image_of(const struct grid_view *view, size_t cell)
{
	return cell % view->cols * view->cols + cell / view->cols;
}

/* Returns how many cells this one stands for. */
static inline int64_t weight_of(const struct mending *mending, size_t cell)
{
	size_t image = mending->is_folded ? image_of(&mending->view, cell) : cell;

	if (image == cell)
		return 1;
	return image > cell ? 2 : 0;
}

static inline bool may_change(const struct mending *mending, size_t cell)
{
	return mending->view.cells[cell] == FREE_CELL && weight_of(mending, cell) > 0;
}

static inline void set_symbol(const struct mending *mending, size_t cell, int64_t symbol)
{
	mending->symbols[cell] = symbol;
	if (mending->is_folded)
		mending->symbols[image_of(&mending->view, cell)] = symbol;
}

#endif
