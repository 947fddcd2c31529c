/* The contest's output. */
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
		put_number(view->out, chain->number);
		put_text(view->out, chain->finding.verdict == VALID ? ". VALID\n" : ". NOT\n");
	}
	return true;
}

static void show_safe_cells(const struct view *view, const struct record *record, size_t row)
{
	struct span cells = grid_row(&record->campus.outbreak.state, row);
	char prefix[NUMBER_ROOM] = {0};
	size_t prefix_length = (size_t)(format_number(prefix, row + 1) - prefix);

	prefix[prefix_length++] = ' ';
	for (size_t col = 0; col < cells.length; col += BLOCK) {
		uint64_t safe = block_safe(cells.data + col) & low_bits(cells.length - col);

		for (; safe; safe &= safe - 1) {
			start_line(view, record);
			char *to = room(view->out, 2 * sizeof prefix);

			memcpy(to, prefix, sizeof prefix);
			to = format_number(to + prefix_length, col + lowest_bit(safe) + 1);
			*to++ = '\n';
			commit(view->out, to);
		}
	}
}

static bool show_campus(struct view *view, const struct record *record)
{
	if (record->campus.outbreak.safe == 0) {
		start_line(view, record);
		put_text(view->out, "-1\n");
		return true;
	}
	for (size_t row = 0; row < record->campus.grid.rows; row++)
		show_safe_cells(view, record, row);
	return true;
}

const struct format answer_format = {
	.name = "answer",
	.needs_results = true,
	.show = {[MIRROR] = show_house, [BLOCKS] = show_list, [VIRUS] = show_campus},
};
