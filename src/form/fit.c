#include "form/fit.h"

#include <inttypes.h>

#include "form/fit_line.h"
#include "form/rounds.h"
#include "form/symbols.h"
#include "lib/phrase.h"

struct fitting {
	struct walk walk;
	const struct line_source *source;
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

	if (fitting->offset == source->text->length &&
	    !(source->fetch && source->fetch(source->context)))
		return false;
	struct span rest = span_after(buffer_span(source->text), fitting->offset);

	*line = take_until(&rest, '\n');
	return true;
}

static bool take_line(struct fitting *fitting, const struct statement *statement, struct span *line)
{
	bool is_characters = statement->keyword == GRID && !statement->is_matrix;

	fitting->line++;
	if (!peek_line(fitting, line))
		return FAIL_AT(&fitting->walk, statement, "the input ends where %s should be",
		               statement->keyword == GRID ? "a row" : "a line of numbers");
	if (is_characters && fitting->source->forgives_spaces &&
	    memchr(line->data, ' ', line->length)) {
		drop_spaces(fitting->source->text, fitting->offset);
		peek_line(fitting, line);
	}
	fitting->offset += line->length + 1;
	return true;
}

static bool fit_numbers(struct fitting *fitting, const struct statement *statement)
{
	struct span line;

	add_node(fitting->walk.input, statement);
	return take_line(fitting, statement, &line) &&
	       scan_numbers(&fitting->walk, statement, line);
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

static bool fit_grid(struct fitting *fitting, const struct statement *grid)
{
	struct walk *walk = &fitting->walk;
	struct span line;

	if (!measure_grid(walk, grid))
		return false;
	add_grid(walk, grid);
	fitting->first_rows[grid - walk->form->statements] = fitting->line + 1;
	for (size_t row = 0; row < measured_side(walk, grid, ROW_FIELD); row++)
		if (!take_line(fitting, grid, &line) || !scan_row(walk, grid, line))
			return false;
	return check_counts(walk, grid);
}

static bool check_cell(struct fitting *fitting, const struct statement *statement, size_t index)
{
	const struct statement *grid = statement->grid;
	struct walk *walk = &fitting->walk;
	struct grid_view view = latest_view(walk, grid);

	if (view.cells[index] == statement->symbol)
		return true;
	fitting->line = fitting->first_rows[grid - walk->form->statements] + index / view.cols;
	return FAIL_AT(walk, statement, "row %zu, column %zu must be '%s', not '%s'",
	               index / view.cols + 1, index % view.cols + 1,
	               symbol_text(grid, statement->symbol).text,
	               symbol_text(grid, view.cells[index]).text);
}

static bool fit_at(struct fitting *fitting, const struct statement *at)
{
	size_t index;

	return find_place(&fitting->walk, at, &index) && check_cell(fitting, at, index);
}

static bool fit_border(struct fitting *fitting, const struct statement *border)
{
	struct grid_view view = latest_view(&fitting->walk, border->grid);

	for (size_t i = 0; i < cell_count(&view); i = next_on_border(&view, i))
		if (!check_cell(fitting, border, i))
			return false;
	return true;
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

static bool fit_block(struct fitting *fitting, const struct statement *first,
                      const struct statement *end);

/* NOLINTNEXTLINE(misc-no-recursion): Repeats are at most MAX_DEPTH deep. */
static bool fit_round(struct fitting *fitting, const struct statement *repeat,
                      struct rounds *rounds)
{
	struct walk *walk = &fitting->walk;
	size_t first_value = walk->input->value_count;

	if (!fit_block(fitting, repeat + 1, repeat->end))
		return false;
	add_node(walk->input, repeat->end);
	if (repeat->is_distinct && !add_round(rounds, walk->input, first_value))
		return FAIL_AT(walk, repeat, "this round is the same as an earlier one");
	return true;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool fit_repeat(struct fitting *fitting, const struct statement *repeat)
{
	struct walk *walk = &fitting->walk;
	size_t count_index = walk->input->value_count;
	struct rounds rounds = {0};
	struct interval range;
	int64_t count = 0;
	bool ok = true;

	if (!find_range(walk, repeat->fields, &range))
		return false;
	add_node(walk->input, repeat);
	add_number(walk, repeat->fields, 0);
	while (ok && count < range.max &&
	       (count < range.min || has_another_round(fitting, repeat))) {
		size_t first_line = fitting->line;

		ok = fit_round(fitting, repeat, &rounds);
		count++;
		/* After an empty round, all rounds are empty. Only 'distinct' can refuse them. */
		if (fitting->line == first_line && (!repeat->is_distinct || count >= range.min))
			break;
	}
	walk->input->values[count_index] = count;
	free_rounds(&rounds);
	return ok;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool fit_block(struct fitting *fitting, const struct statement *first,
                      const struct statement *end)
{
	bool ok = true;

	for (const struct statement *next = first; ok && next < end; next = next_statement(next)) {
		switch (next->keyword) {
		case NUMBERS: ok = fit_numbers(fitting, next); break;
		case GRID: ok = fit_grid(fitting, next); break;
		case AT: ok = fit_at(fitting, next); break;
		case BORDER: ok = fit_border(fitting, next); break;
		case REPEAT: ok = fit_repeat(fitting, next); break;
		case END: break;
		}
	}
	return ok;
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

	if (fitting->round_failed && fitting->round_error.line == fitting->line) {
		add_reason(&message, walk->form, fitting->round_failed, &fitting->round_error);
		buffer_add_text(&message, span_of("; or if the repeat is over: "));
	}
	add_reason(&message, walk->form, walk->failed, &walk->error);
	set_error(error, fitting->line, 0, "%s", buffer_text(&message));
	buffer_free(&message);
}

bool fit_input(const struct form *form, const struct line_source *source, struct input *input,
               struct error *error)
{
	struct fitting fitting = {.source = source};

	start_walk(&fitting.walk, form, input);
	bool fits = fit_block(&fitting, form->statements, form_end(form)) && fit_end(&fitting);

	if (!fits)
		explain_failure(&fitting, error);
	end_walk(&fitting.walk);
	return fits;
}
