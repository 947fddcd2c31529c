/* Turning the types of a layout into symbols. A type that is a range has many to choose from. */
#include "custom/paint.h"

enum { MAX_FEW = 5 };

/* How the cells of one type get their symbols in one grid. */
struct recipe {
	struct interval range; /* It may be a part of the type's range. */
	int64_t few[MAX_FEW];
	size_t few_count;
	size_t level_percent; /* How often a smooth order keeps the symbol of a neighbour. */
	enum order order;
};

/* Equal and adjacent numbers find more mistakes, and a wide range seldom gives them. */
static struct interval random_part(struct random *random, struct interval range)
{
	static const int64_t widths[] = {1, 1, 2, 2, 3, 4, 5, 9, 9, 20, 100};
	int64_t width = ONE_OF(random, widths);
	size_t percent = random_below(random, 100);

	if (percent < 40)
		return range;
	if (percent < 82)
		return small_part(range, width);
	if (percent < 88)
		range.max = random_in(random, range);
	return high_part(range, width);
}

static enum order random_order(struct random *random)
{
	static const enum order common[] = {
		ORDER_RANDOM, ORDER_RANDOM, ORDER_RANDOM, ORDER_RANDOM, ORDER_RANDOM, ORDER_RANDOM,
		ORDER_SPARSE, ORDER_SPARSE, ORDER_FEW,    ORDER_SMOOTH, ORDER_SMOOTH,
	};
	static const enum order rare[] = {ORDER_ENDS,  ORDER_SHUFFLED,      ORDER_SLOPE,
	                                  ORDER_SLOPE, ORDER_FALLING_SLOPE, ORDER_FALLING_SLOPE};

	return random_chance(random, 78) ? ONE_OF(random, common) : ONE_OF(random, rare);
}

static bool is_slope(enum order order)
{
	return order == ORDER_SLOPE || order == ORDER_FALLING_SLOPE;
}

static struct recipe choose_recipe(const struct painter *painter, size_t type,
                                   struct random *random)
{
	struct recipe recipe = {.range = painter->limits[type].symbols,
	                        .order = painter->plan->order};

	if (!is_range(&painter->limits[type])) {
		recipe.order = ORDER_ENDS;
		return recipe;
	}
	if (recipe.order == ORDER_ANY) {
		recipe.order = random_order(random);
		if (recipe.order != ORDER_SHUFFLED && !is_slope(recipe.order))
			recipe.range = random_part(random, recipe.range);
	}
	/* With several types, a sparse order would give all the ground one symbol. */
	if (recipe.order == ORDER_SPARSE && painter->type_count > 1)
		recipe.order = ORDER_RANDOM;
	recipe.level_percent = random_between(random, 50, 92);
	recipe.few_count = random_between(random, 2, MAX_FEW);
	for (size_t i = 0; i < recipe.few_count; i++)
		recipe.few[i] = random_in(random, recipe.range);
	return recipe;
}

/* Counts up from the lowest symbol, and starts again after the highest. */
static int64_t rising(struct interval range, size_t steps)
{
	return range.min + (int64_t)steps % (range.max - range.min + 1);
}

static int64_t falling(struct interval range, size_t steps)
{
	return range.max - (rising(range, steps) - range.min);
}

/* A narrow range is stretched over the whole slope, so that the slope has no cliffs. */
static size_t height_on_slope(const struct painter *painter, struct interval range,
                              struct position at)
{
	int64_t rank = painter->draft[index_in_sheet(painter, at)];
	int64_t cells = (int64_t)painter->layout.cells.length;

	return (size_t)(rank * lesser(range.max - range.min + 1, cells) / cells);
}

static size_t along_snake(const struct grid *layout, struct position at)
{
	size_t col = at.row % 2 == 0 ? at.col : layout->cols - 1 - at.col;

	return at.row * layout->cols + col;
}

/* Returns the symbol of the cell above or to the left, or one that is next to that symbol. */
static int64_t near_neighbour(const struct painter *painter, const struct recipe *recipe,
                              struct position at)
{
	struct interval range = recipe->range;
	struct random *random = painter->random;
	size_t index = index_in_sheet(painter, at);

	if (at.row == 0 && at.col == 0)
		return random_in(random, range);
	bool looks_up = at.col == 0 || (at.row > 0 && random_chance(random, 50));
	int64_t neighbour = painter->draft[index - (looks_up ? painter->sheet.cols : 1)];

	if (!contains(range, neighbour))
		return random_in(random, range);
	if (random_chance(random, recipe->level_percent))
		return neighbour;
	return clamp(random_chance(random, 50) ? neighbour + 1 : neighbour - 1, range);
}

static int64_t choose_symbol(const struct painter *painter, const struct recipe *recipe,
                             struct position at)
{
	const struct grid *layout = &painter->layout;
	struct interval range = recipe->range;
	bool is_ground = *grid_cell(layout, at) == GROUND_TYPE;

	switch (recipe->order) {
	case ORDER_ENDS: return is_ground ? range.min : range.max;
	case ORDER_SPARSE: return is_ground ? range.min : random_in(painter->random, range);
	case ORDER_FEW: return recipe->few[random_below(painter->random, recipe->few_count)];
	case ORDER_SMOOTH: return near_neighbour(painter, recipe, at);
	case ORDER_DIAGONAL: return rising(range, at.row + at.col);
	case ORDER_FALLING_DIAGONAL: return falling(range, at.row + at.col);
	case ORDER_SHUFFLED:
	case ORDER_SNAKE: return rising(range, along_snake(layout, at));
	case ORDER_FALLING_SNAKE: return falling(range, along_snake(layout, at));
	case ORDER_SLOPE: return rising(range, height_on_slope(painter, range, at));
	case ORDER_FALLING_SLOPE: return falling(range, height_on_slope(painter, range, at));
	default: return random_in(painter->random, range);
	}
}

/* Swaps the cell with a random earlier one of its type. Done for each cell, that is a shuffle. */
static void swap_back(const struct painter *painter, struct position at)
{
	const struct grid *layout = &painter->layout;
	size_t earlier = random_below(painter->random, grid_index(layout, at) + 1);
	int64_t *one = &painter->draft[index_in_sheet(painter, at)];
	int64_t *other = &painter->draft[index_in_sheet(painter, grid_position(layout, earlier))];
	int64_t symbol = *one;

	if (painter->type_count == 1 || layout->cells.data[earlier] == *grid_cell(layout, at)) {
		*one = *other;
		*other = symbol;
	}
}

/* Ranges often belong together, as keys and doors do, so they often get the same recipe. */
static void choose_recipes(const struct painter *painter, struct recipe *recipes)
{
	bool are_alike = random_chance(painter->random, 65);
	uint64_t seed = random_word(painter->random);
	bool has_slope = false;

	for (size_t type = 0; type < painter->type_count; type++) {
		struct random random = {.state = are_alike ? seed : seed + type};

		recipes[type] = choose_recipe(painter, type, &random);
		has_slope |= is_slope(recipes[type].order);
	}
	if (has_slope)
		draft_slope(painter);
}

static void draft_cell(const struct painter *painter, const struct recipe *recipes,
                       struct position at)
{
	size_t type = (size_t)*grid_cell(&painter->layout, at);

	/* Fixed cells have no type, and neither have the walls of a single range. */
	if (type >= painter->type_count)
		type = GROUND_TYPE;
	painter->draft[index_in_sheet(painter, at)] = choose_symbol(painter, &recipes[type], at);
	if (recipes[type].order == ORDER_SHUFFLED)
		swap_back(painter, at);
}

void draft_symbols(const struct painter *painter)
{
	const struct grid *layout = &painter->layout;
	struct recipe recipes[FIXED_TYPE] = {0};

	choose_recipes(painter, recipes);
	for (struct position at = {0}; at.row < layout->rows; at.row++)
		for (at.col = 0; at.col < layout->cols; at.col++)
			draft_cell(painter, recipes, at);
}
