#include "maze/scenario.h"

struct span last_part(struct span path)
{
	size_t start = path.length;

	while (start > 0 && path.data[start - 1] != '/' && path.data[start - 1] != '\\')
		start--;
	return span_after(path, start);
}

bool parse_scenario_line(struct span rest, struct scenario_line *line)
{
	struct span bucket, name, field, length;

	if (!take_field(&rest, &bucket) || !take_field(&rest, &name))
		return false;
	/* The name may have more words. */
	while (take_field(&rest, &field) && !parse_number(field, &line->numbers[WIDTH]))
		name = span_between(name.data, field.data + field.length);
	line->map = last_part(name);
	for (size_t i = HEIGHT; i < SCENARIO_NUMBERS; i++)
		if (!take_field(&rest, &field) || !parse_number(field, &line->numbers[i]))
			return false;
	return take_field(&rest, &length);
}

bool is_version_line(struct span line)
{
	struct span rest = trimmed(line);
	double version;

	return take_text(&rest, "version") && parse_real(trimmed(rest), &version);
}

bool names_several_maps(struct lines *file)
{
	struct bookmark bookmark = set_bookmark(file);
	struct buffer first = {0};
	bool has_several = false;

	do {
		struct scenario_line line;

		if (!parse_scenario_line(file->current, &line))
			continue;
		if (first.length == 0)
			buffer_add_text(&first, line.map);
		has_several = !span_equals(line.map, buffer_span(&first));
	} while (!has_several && next_line(file));
	buffer_free(&first);
	return_to_bookmark(file, bookmark);
	return has_several;
}

bool is_for_another_map(struct span text, struct span map)
{
	struct scenario_line line;

	return parse_scenario_line(text, &line) && !span_equals(line.map, map);
}
