/* The answers of a maze. */
#include "maze/maze.h"
#include "stream/matrix_lines.h"

static bool show_answer(struct view *view, const struct record *record)
{
	const struct maze *maze = maze_of(record);

	for (size_t i = 0; i < maze->trip_count; i++) {
		put_name(view, record);
		put_value(view->out, maze->trips[i].cost, has_decimals(maze), "-1");
		put_char(view->out, '\n');
	}
	return true;
}

static bool show_input(struct view *view, const struct record *record)
{
	(void)record;
	return CANNOT_SHOW(view, NO_FORM "no contest has this kind of maze");
}

const struct text_formats maze_text_formats = {
	.show[AS_ANSWER] = show_answer,
	.show[AS_INPUT] = show_input,
	.show[AS_TEXT] = show_maze_text,
};
