/*
 * Painting one grid by a plan. It starts as a layout, which gives each cell only its type: first
 * ground and walls, then the other types, then routes. Last, each type is turned into a symbol.
 */
#ifndef FORMGEN_PAINT_H
#define FORMGEN_PAINT_H

#include "formgen/counts.h"
#include "formgen/plan.h"
#include "gen/maker.h"

/* In a layout, a cell is the index of its type, or this if the form fixes it. */
enum { FIXED_TYPE = 127 };

struct painter {
	const struct plan *plan;
	struct random *random;
	struct grid_view view;
	const struct type_limits *limits;
	size_t type_count;  /* The types that a layout can hold. */
	struct grid layout; /* It leaves out the grid's edge, if that is fixed or is a frame. */
	size_t margin;      /* It is 1 if the edge is left out, and otherwise 0. */
	int64_t *symbols;   /* A symbol for each cell of the whole grid. */
	size_t symbol_capacity;
};

/* Fills the free cells of a grid. The painter needs only its plan and its random numbers. */
bool paint_grid(struct painter *painter, struct walk *walk, const struct statement *grid);

/* The same, but the cells are the digits of a serial number, so that every grid gets its turn. */
bool paint_digits(struct painter *painter, struct walk *walk, const struct statement *grid,
                  uint64_t *serial);

void free_painter(struct painter *painter);

void paint_pattern(const struct painter *painter); /* patterns.c */
void place_symbols(const struct painter *painter); /* place.c */
void open_routes(const struct painter *painter);   /* routes.c */
void paint_symbols(const struct painter *painter); /* ranges.c */

enum direction { UPWARDS, DOWNWARDS, LEFTWARDS, RIGHTWARDS, DIRECTIONS };

/* A step off the top or the left wraps around, and so it is outside of the layout too. */
static inline struct position step_in_direction(struct position at, size_t direction)
{
	switch (direction) {
	case UPWARDS: return position_at(at.row - 1, at.col);
	case DOWNWARDS: return position_at(at.row + 1, at.col);
	case LEFTWARDS: return position_at(at.row, at.col - 1);
	default: return position_at(at.row, at.col + 1);
	}
}

static inline bool has_count(const struct type_limits *limits)
{
	return limits->count.min > 0 || limits->count.max < MAX_VALUE;
}

static inline bool is_range(const struct type_limits *limits)
{
	return limits->symbols.min < limits->symbols.max;
}

/* Returns the index in the whole grid of a cell of the layout. */
static inline size_t index_in_grid(const struct painter *painter, struct position at)
{
	return (at.row + painter->margin) * painter->view.cols + at.col + painter->margin;
}

#endif
