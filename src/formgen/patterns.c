/* The ways in which ground and walls can lie. Each starts from a layout that is all ground. */
#include <stdlib.h>

#include "formgen/paint.h"
#include "lib/memory.h"

static size_t random_wall_percent(const struct painter *painter)
{
	static const size_t usual[] = {5,  10, 15, 20, 20, 25, 30, 30, 35,
	                               40, 45, 50, 50, 60, 70, 80, 90};
	static const size_t winding[] = {40, 45, 50, 55, 65};
	static const size_t dense[] = {65, 75, 85, 90, 95, 100};
	struct random *random = painter->random;
	bool has_values = painter->type_count > WALL_TYPE && is_range(&painter->limits[WALL_TYPE]);

	/* Walls that have values, such as heights, are what the problem is about. */
	if (has_values && random_chance(random, 50))
		return ONE_OF(random, dense);
	/* If a route will be opened in any case, more walls make it wind. */
	if (painter->plan->routes != ROUTES_BY_CHANCE && random_chance(random, 35))
		return ONE_OF(random, winding);
	return ONE_OF(random, usual);
}

static void paint_noise(const struct painter *painter)
{
	size_t percent = painter->plan->wall_percent;

	if (percent == 0)
		percent = random_wall_percent(painter);
	scatter(painter->random, &painter->layout, WALL_TYPE, percent);
}

static void paint_few_walls(const struct painter *painter)
{
	const struct grid *layout = &painter->layout;

	for (size_t count = random_between(painter->random, 1, 4); count > 0; count--)
		*grid_cell(layout, random_position(painter->random, layout)) = WALL_TYPE;
}

static void paint_range(const struct painter *painter)
{
	size_t type = 0;

	while (type < painter->type_count && !is_range(&painter->limits[type]))
		type++;
	if (type < painter->type_count)
		fill_grid(&painter->layout, (char)type);
}

/* A corridor comes in each period of lines, and a gap at one end joins it to the next. */
static bool is_snake_wall(size_t line, size_t lines, size_t along, size_t length, size_t period)
{
	size_t gap = line / period % 2 == 0 ? length - 1 : 0;

	/* The last line is never a wall. */
	return line % period != 0 && line + 1 < lines && along != gap;
}

static bool is_wall(const struct grid *layout, enum pattern pattern, size_t period,
                    struct position at)
{
	if (pattern == PATTERN_ROW_SNAKE)
		return is_snake_wall(at.row, layout->rows, at.col, layout->cols, period);
	if (pattern == PATTERN_COL_SNAKE)
		return is_snake_wall(at.col, layout->cols, at.row, layout->rows, period);
	return (at.row + at.col) % 2 == 1;
}

static void paint_regular(const struct grid *layout, enum pattern pattern, size_t period)
{
	for (struct position at = {0}; at.row < layout->rows; at.row++)
		for (at.col = 0; at.col < layout->cols; at.col++)
			if (is_wall(layout, pattern, period, at))
				*grid_cell(layout, at) = WALL_TYPE;
}

/* The rooms of a maze are the cells whose row and column are even. Returns false at a dead end. */
static bool pick_new_room(const struct painter *painter, struct position at, struct position *next)
{
	const struct grid *layout = &painter->layout;
	size_t first = random_below(painter->random, DIRECTIONS);

	for (size_t i = 0; i < DIRECTIONS; i++) {
		size_t direction = (first + i) % DIRECTIONS;

		*next = step_in_direction(step_in_direction(at, direction), direction);
		if (grid_holds(layout, *next) && *grid_cell(layout, *next) == WALL_TYPE)
			return true;
	}
	return false;
}

/* With an even side, the last line has no rooms. So it repeats the line before it. */
static void stretch_maze(const struct grid *layout)
{
	if (layout->cols % 2 == 0)
		for (size_t row = 0; row < layout->rows; row++) {
			char *last = grid_cell(layout, position_at(row, layout->cols - 1));

			last[0] = last[-1];
		}
	if (layout->rows % 2 == 0)
		memcpy(grid_cell(layout, position_at(layout->rows - 1, 0)),
		       grid_row(layout, layout->rows - 2).data, layout->cols);
}

/* A depth-first search digs long corridors. */
static void paint_maze(const struct painter *painter)
{
	const struct grid *layout = &painter->layout;
	size_t rooms = (layout->rows / 2 + 1) * (layout->cols / 2 + 1);
	struct position *path = new_object(rooms * sizeof *path);
	size_t length = 1;

	fill_grid(layout, WALL_TYPE);
	*grid_cell(layout, path[0]) = GROUND_TYPE;
	while (length > 0) {
		struct position at = path[length - 1];
		struct position next;

		if (pick_new_room(painter, at, &next)) {
			*grid_cell(layout, step_towards(at, next)) = GROUND_TYPE;
			*grid_cell(layout, next) = GROUND_TYPE;
			path[length++] = next;
		} else {
			length--;
		}
	}
	free(path);
	stretch_maze(layout);
}

/* A few changed cells give a regular pattern its loops, short cuts and dead ends. */
static void spoil(const struct painter *painter)
{
	const struct grid *layout = &painter->layout;
	size_t count = random_below(painter->random, layout->cells.length / 10 + 2);

	for (; count > 0; count--) {
		char *cell = grid_cell(layout, random_position(painter->random, layout));

		*cell = *cell == WALL_TYPE ? GROUND_TYPE : WALL_TYPE;
	}
}

/* Where one wall may be broken, only a thick wall makes the route wind. */
static void paint_winding(const struct painter *painter)
{
	enum pattern snake =
		random_chance(painter->random, 50) ? PATTERN_ROW_SNAKE : PATTERN_COL_SNAKE;

	paint_regular(&painter->layout, snake, random_between(painter->random, 2, 3));
}

static enum pattern random_pattern(struct random *random)
{
	static const enum pattern others[] = {
		PATTERN_MAZE,      PATTERN_MAZE,      PATTERN_MAZE,
		PATTERN_ROW_SNAKE, PATTERN_COL_SNAKE, PATTERN_FEW_WALLS,
		PATTERN_FEW_WALLS, PATTERN_WALLS,     PATTERN_GROUND,
	};

	return random_chance(random, 75) ? PATTERN_NOISE : ONE_OF(random, others);
}

void paint_pattern(const struct painter *painter)
{
	enum pattern pattern = painter->plan->pattern;
	bool is_random = pattern == PATTERN_ANY;

	if (is_random)
		pattern = random_pattern(painter->random);
	switch (pattern) {
	case PATTERN_ANY:
	case PATTERN_GROUND: break;
	case PATTERN_WALLS: fill_grid(&painter->layout, WALL_TYPE); break;
	case PATTERN_RANGE: paint_range(painter); break;
	case PATTERN_NOISE: paint_noise(painter); break;
	case PATTERN_FEW_WALLS: paint_few_walls(painter); break;
	case PATTERN_MAZE: paint_maze(painter); break;
	case PATTERN_ROW_SNAKE:
	case PATTERN_COL_SNAKE:
	case PATTERN_CHESSBOARD: paint_regular(&painter->layout, pattern, 2); break;
	case PATTERN_WINDING: paint_winding(painter); break;
	}
	if (!is_random && pattern != PATTERN_WINDING)
		return;
	if (pattern != PATTERN_NOISE && pattern != PATTERN_FEW_WALLS)
		spoil(painter);
	flip_at_random(painter->random, &painter->layout);
}
