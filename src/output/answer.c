/* The contest's output. */
#include <stdlib.h>

#include "output/format.h"

static inline void start_line(const struct view *view, const struct record *record)
{
	if (view->with_names) {
		put_text(view->out, record_name(record));
		put_char(view->out, ':');
	}
}

static bool show_house(struct view *view, const struct record *record)
{
	start_line(view, record);
	if (record->house.route.exists)
		put_number(view->out, record->house.route.count);
	else
		put_text(view->out, "-1");
	put_char(view->out, '\n');
	return true;
}

static bool show_list(struct view *view, const struct record *record)
{
	for (size_t i = 0; i < record->list.count; i++) {
		const struct chain *chain = &record->list.chains[i];

		start_line(view, record);
		char *to = format_number(room(view->out, NUMBER_ROOM), chain->number);

		commit(view->out, chain->finding.verdict == VALID ? copy_text(to, ". VALID\n")
		                                                  : copy_text(to, ". NOT\n"));
	}
	return true;
}

/* A row's or column's number, and the byte after it, in the form that is quickest to write. */
struct numeral {
	char text[8];
	unsigned char length;
};

_Static_assert(MOST_SIDE < 10000000, "a numeral has room for seven digits");

static struct numeral numeral_of(size_t index, char after)
{
	char text[NUMBER_ROOM], *end = format_number(text, index + 1);
	struct numeral numeral = {.length = (unsigned char)(end + 1 - text)};

	*end = after;
	memcpy(numeral.text, text, sizeof numeral.text);
	return numeral;
}

static inline char *copy_numeral(char *to, const struct numeral *numeral)
{
	size_t length = numeral->length;

	memcpy(to, numeral->text, sizeof numeral->text);
	return to + length;
}

static void show_safe_cells(const struct view *view, const struct record *record, size_t row,
                            const struct numeral *columns)
{
	struct span cells = grid_row(&record->campus.outbreak.state, row);
	struct numeral start = numeral_of(row, ' ');
	const char *name = view->with_names ? record_name(record) : NULL;
	size_t line_room = (name ? strlen(name) + 1 : 0) + 2 * sizeof start.text;

	for (size_t col = 0; col < cells.length; col += BLOCK) {
		uint64_t safe = block_safe(cells.data + col) & low_bits(cells.length - col);
		char *to = room(view->out, count_bits(safe) * line_room);

		for (; safe; safe &= safe - 1) {
			if (name)
				to = copy_text(copy_text(to, name), ":");
			to = copy_numeral(copy_numeral(to, &start),
			                  &columns[col + lowest_bit(safe)]);
		}
		commit(view->out, to);
	}
}

static bool show_campus(struct view *view, const struct record *record)
{
	const struct grid *grid = &record->campus.grid;

	if (record->campus.outbreak.safe == 0) {
		start_line(view, record);
		put_text(view->out, "-1\n");
		return true;
	}
	struct numeral *columns = malloc(grid->cols * sizeof *columns);

	if (!columns)
		return CANNOT_SHOW(view, OUT_OF_MEMORY);
	for (size_t col = 0; col < grid->cols; col++)
		columns[col] = numeral_of(col, '\n');
	for (size_t row = 0; row < grid->rows; row++)
		show_safe_cells(view, record, row, columns);
	free(columns);
	return true;
}

const struct format answer_format = {
	.name = "answer",
	.needs_results = true,
	.show = {[MIRROR] = show_house, [BLOCKS] = show_list, [VIRUS] = show_campus},
};
