#include "form/fit.h"

#include <inttypes.h>

#include "form/fit_line.h"
#include "form/walker.h"
#include "lib/escape.h"
#include "lib/phrase.h"

struct fitting {
	struct walk walk;
	const struct line_source *source;
	struct buffer *text;
	size_t offset; /* Where the next line starts in the text. */
	size_t line;   /* The number of the last line that was taken, or of the line to blame. */
	size_t first_rows[MAX_STATEMENTS]; /* The line of the first row of each grid. */
	/* Why a line did not start another round. We tell this too if it fits nowhere else. */
	const struct statement *round_failed;
	struct error round_error;
};

/* Removes the spaces from the last line of the text, which starts at the offset. */
static void drop_spaces(struct buffer *text, size_t offset)
{
	size_t length = offset;

	for (size_t i = offset; i < text->length; i++)
		if (text->data[i] != ' ')
			text->data[length++] = text->data[i];
	text->length = length;
}

/* Finds the next line, and returns false if there is none. */
static bool peek_line(const struct fitting *fitting, struct span *line)
{
	const struct line_source *source = fitting->source;

	if (fitting->offset == fitting->text->length &&
	    !(source->fetch && source->fetch(source->context)))
		return false;
	struct span rest = span_after(buffer_span(fitting->text), fitting->offset);

	*line = take_until(&rest, '\n');
	return true;
}

/* The same, but a row of characters may lose its spaces. */
static bool peek_line_of(const struct fitting *fitting, const struct statement *statement,
                         struct span *line)
{
	bool is_characters = statement->keyword == GRID && !statement->is_matrix;

	if (!peek_line(fitting, line))
		return false;
	if (is_characters && fitting->source->forgives_spaces &&
	    memchr(line->data, ' ', line->length)) {
		drop_spaces(fitting->text, fitting->offset);
		peek_line(fitting, line);
	}
	return true;
}

static bool take_line(struct fitting *fitting, const struct statement *statement, struct span *line)
{
	fitting->line++;
	if (!peek_line_of(fitting, statement, line))
		return FAIL_AT(&fitting->walk, statement, "the input ends where %s should be",
		               statement->keyword == GRID ? "a row" : "a line of numbers");
	fitting->offset += line->length + 1;
	return true;
}

static bool fit_numbers(struct walk *walk, const struct statement *statement)
{
	struct span line;

	return take_line(walk->context, statement, &line) && scan_numbers(walk, statement, line);
}

static bool check_counts(struct walk *walk, const struct statement *grid)
{
	const struct type_limits *limits = limits_of(walk, grid);

	for (size_t i = 0; i < grid->type_count; i++) {
		int64_t used = limits[i].used;
		int64_t nearest = clamp(used, limits[i].count);
		const char *bound = used < nearest ? "at least" : "at most";

		if (used != nearest)
			return FAIL_AT(walk, grid,
			               "the grid has %" PRId64
			               " of '%s', but must have %s %" PRId64,
			               used, excerpt(grid->types[i].text).text, bound, nearest);
	}
	return true;
}

/* If there are too few rows or too many, reading them says so. */
static bool count_open_rows(struct fitting *fitting, const struct statement *grid)
{
	const struct field *rows = &grid->fields[ROW_FIELD];
	size_t offset = fitting->offset;
	struct interval range;
	struct span line;
	int64_t count = 0;

	if (!find_range(&fitting->walk, rows, &range))
		return false;
	for (; count < range.max && peek_line_of(fitting, grid, &line); count++)
		fitting->offset += line.length + 1;
	fitting->offset = offset;
	fitting->walk.numbers[rows->index] = clamp(count, range);
	return true;
}

static bool fit_grid(struct walk *walk, const struct statement *grid)
{
	struct fitting *fitting = walk->context;
	struct span line = span_of("");

	fitting->first_rows[grid - walk->form->statements] = fitting->line + 1;
	if (grid->fields[ROW_FIELD].is_open && !count_open_rows(fitting, grid))
		return false;
	bool needs_row = grid->fields[COL_FIELD].is_open;

	if ((needs_row && !take_line(fitting, grid, &line)) || !measure_by_row(walk, grid, line))
		return false;
	add_grid(walk, grid);
	for (size_t row = 0; row < measured_side(walk, grid, ROW_FIELD); row++) {
		bool is_taken = row == 0 && needs_row;

		if ((!is_taken && !take_line(fitting, grid, &line)) ||
		    !scan_row(walk, grid, row, line))
			return false;
	}
	return check_counts(walk, grid);
}

static bool has_another_round(struct fitting *fitting, const struct statement *repeat)
{
	struct walk *walk = &fitting->walk;
	struct span line;

	if (!peek_line(fitting, &line))
		return false;
	if (could_start(walk, repeat, line))
		return true;
	fitting->round_failed = walk->failed;
	fitting->round_error = walk->error;
	fitting->round_error.line = fitting->line + 1;
	clear_error(&walk->error);
	return false;
}

static bool fit_repeat(struct walk *walk, const struct statement *repeat)
{
	struct fitting *fitting = walk->context;
	struct interval range;

	if (!find_range(walk, repeat->fields, &range))
		return false;
	add_number(walk, repeat->fields, 0);
	for (int64_t round = 1; round <= range.max; round++) {
		size_t first_line = fitting->line;

		if (round > range.min && !has_another_round(fitting, repeat))
			break;
		if (!walk_round(walk, repeat))
			return false;
		/* After an empty round, all rounds are empty. Only 'distinct' can refuse them. */
		if (fitting->line == first_line && (!repeat->rule || round >= range.min))
			break;
	}
	return true;
}

static bool fit_end(struct fitting *fitting)
{
	struct walk *walk = &fitting->walk;
	struct span line;

	if (!peek_line(fitting, &line))
		return true;
	fitting->line++;
	return FAIL_AT(walk, form_end(walk->form) - 1, "an extra line after the end of the input");
}

/* Adds a reason, and the line of the form that it comes from. */
static void add_reason(struct buffer *message, const struct form *form,
                       const struct statement *statement, const struct error *reason)
{
	enum { MAX_PATH_SHOWN = 80 };
	struct phrase line = {0};

	buffer_add_text(message, span_of(reason->text));
	buffer_add_text(message, span_of(" ("));
	if (form->path) {
		struct span path = span_of(form->path);

		if (path.length > MAX_PATH_SHOWN)
			path = span_after(path, path.length - MAX_PATH_SHOWN);
		add_escaped(message, path);
		phrase_add(&line, ":%zu", statement->line);
	} else {
		phrase_add(&line, "the form on line %zu", statement->line);
	}
	phrase_add(&line, ": %s)", excerpt(statement->text).text);
	buffer_add_text(message, span_of(line.text));
}

static void explain_failure(const struct fitting *fitting, struct error *error)
{
	const struct walk *walk = &fitting->walk;
	struct buffer message = {0};
	size_t line = fitting->line;

	if (walk->failed_row)
		line = fitting->first_rows[walk->failed->grid - walk->form->statements] +
		       walk->failed_row - 1;
	if (fitting->round_failed && fitting->round_error.line == line) {
		add_reason(&message, walk->form, fitting->round_failed, &fitting->round_error);
		buffer_add_text(&message, span_of("; or if the repeat is over: "));
	}
	add_reason(&message, walk->form, walk->failed, &walk->error);
	set_error(error, line, 0, "%s", buffer_text(&message));
	buffer_free(&message);
}

bool fit_input(const struct form *form, const struct line_source *source, struct input *input,
               struct error *error)
{
	static const struct walker reader = {
		.numbers = fit_numbers,
		.start_grid = fit_grid,
		.repeat = fit_repeat,
	};
	struct fitting fitting = {.source = source, .text = &input->text.bytes};

	start_walk(&fitting.walk, form, input);
	bool fits = walk_form(&fitting.walk, &reader, &fitting) && fit_end(&fitting);

	if (!fits)
		explain_failure(&fitting, error);
	end_walk(&fitting.walk);
	return fits;
}

bool fit_text(const struct form *form, struct input *input, struct error *error)
{
	static const struct line_source no_more_lines = {.fetch = NULL};

	return fit_input(form, &no_more_lines, input, error);
}

bool finish_text(struct walk *walk)
{
	const struct form *form = walk->form;
	const struct statement *repeat = form->statements;
	struct error reason = {0};

	write_text(walk->input);
	/* check_form may have missed a closing line that can be read as another round. */
	while (repeat < form_end(form) && !is_open_repeat(repeat))
		repeat++;
	if (repeat == form_end(form) || fit_text(form, walk->input, &reason))
		return true;
	return FAIL_AT(walk, repeat, "the line after the repeat is read as another round");
}
