/* The stream lines of a virus record. */
#include <inttypes.h>
#include <stdlib.h>

#include "lib/escape.h"
#include "stream/grid_lines.h"
#include "stream/matrix_lines.h"
#include "virus/virus.h"

enum {
	TAG_DEADLINE = GRID_TAGS,
	TAG_DELAY,
	TAG_NEIGHBOURS,
	TAG_SAFE,
	TAG_LAST,
	TAG_STATE,
	TAG_TIME,
};

static void clear_virus(struct record *record)
{
	struct virus *virus = virus_of(record);

	grid_clear(&virus->grid);
	grid_clear(&virus->outbreak.state);
	virus->rules = (struct virus_rules){.deadline = NEVER};
	virus->solved = virus->outbreak.timed = false;
	virus->outbreak.times.rows = 0;
}

static void release_virus(struct record *record)
{
	buffer_free(&virus_of(record)->grid.cells);
	buffer_free(&virus_of(record)->outbreak.state.cells);
	free(virus_of(record)->outbreak.times.values);
}

static struct grid *grid_of(const struct record *record)
{
	return &virus_of(record)->grid;
}

static bool read_virus_row(struct decoder *decoder, struct span fields)
{
	return read_row(decoder, fields, VIRUS_SYMBOLS, VIRUS_SYMBOLS_RULE);
}

static bool read_deadline(struct decoder *decoder, struct span fields)
{
	uint64_t *deadline = &virus_of(decoder->record)->rules.deadline;

	return parse_number(fields, deadline) &&
	       (*deadline <= MOST_DEADLINE || REFUSE(decoder, DEADLINE_LIMIT));
}

static bool read_delay(struct decoder *decoder, struct span fields)
{
	struct virus_rules *rules = &virus_of(decoder->record)->rules;

	rules->states_delay = true;
	return parse_number(fields, &rules->delay) &&
	       (rules->delay <= MOST_DELAY || REFUSE(decoder, DELAY_LIMIT));
}

static bool read_neighbours(struct decoder *decoder, struct span fields)
{
	virus_of(decoder->record)->rules.diagonal = span_is(fields, "8");
	return span_is(fields, "8") || span_is(fields, "4");
}

static bool read_safe(struct decoder *decoder, struct span fields)
{
	return parse_number(fields, &virus_of(decoder->record)->outbreak.safe);
}

static bool read_last(struct decoder *decoder, struct span fields)
{
	uint64_t *last = &virus_of(decoder->record)->outbreak.last;

	return parse_number(fields, last) && *last <= (uint64_t)MOST_CELLS * (MOST_DELAY + 1);
}

static bool read_state(struct decoder *decoder, struct span fields)
{
	struct virus *virus = virus_of(decoder->record);
	struct grid *state = &virus->outbreak.state;

	return add_cells(decoder, "state", fields, state,
	                 state->rows ? state->cols : virus->grid.cols);
}

static bool read_time(struct decoder *decoder, struct span fields)
{
	struct outbreak *outbreak = &virus_of(decoder->record)->outbreak;

	outbreak->timed = true;
	return read_values(decoder, "time", fields, &outbreak->times);
}

/* The cells of a block of the state that the same block of the grid can have become. */
static uint64_t block_possible(const char *grid, const char *state)
{
	uint64_t ground = block_match(state, OPEN) | block_match(state, FALLEN_GROUND);
	uint64_t building = block_match(state, BUILDING) | block_match(state, FALLEN_BUILDING) |
	                    block_match(state, SHELTER);

	return (block_match(grid, OPEN) & ground) | (block_match(grid, BUILDING) & building) |
	       (block_match(grid, SOURCE) & block_match(state, SOURCE)) |
	       (block_match(grid, VIRUS_WALL) & block_match(state, VIRUS_WALL));
}

static bool check_state(struct decoder *decoder)
{
	const struct virus *virus = virus_of(decoder->record);
	const char *grid = virus->grid.cells.data, *state = virus->outbreak.state.cells.data;
	size_t cells = virus->grid.cells.length;
	uint64_t safe = 0;

	for (size_t at = 0; at < cells; at += BLOCK) {
		uint64_t inside = low_bits(cells - at);
		uint64_t wrong = inside & ~block_possible(grid + at, state + at);

		safe += count_bits(inside & block_safe(state + at));
		if (wrong) {
			size_t index = at + lowest_bit(wrong);
			struct position cell = grid_position(&virus->grid, index);

			return FAIL(&decoder->fault, line_of(decoder, TAG_STATE, cell.row),
			            strlen("state ") + cell.col + 1,
			            "the '%c' in row %zu cannot have the state '%s'", grid[index],
			            cell.row + 1, excerpt((struct span){state + index, 1}).text);
		}
	}
	if (safe != virus->outbreak.safe)
		return FAIL(&decoder->fault, line_of(decoder, TAG_SAFE, 0), 0,
		            "'safe' says %" PRIu64 ", but the state has %" PRIu64 " safe cell%s",
		            virus->outbreak.safe, safe, plural(safe));
	return true;
}

static bool check_times(struct decoder *decoder)
{
	const struct outbreak *outbreak = &virus_of(decoder->record)->outbreak;

	for (size_t i = 0; i < outbreak->state.cells.length; i++) {
		char state = outbreak->state.cells.data[i];
		bool fell =
			(state == SOURCE) | (state == FALLEN_GROUND) | (state == FALLEN_BUILDING);
		double time = outbreak->times.values[i];

		if (fell == (time == NO_VALUE) || time > (double)outbreak->last) {
			struct position cell = grid_position(&outbreak->state, i);

			return FAIL(
				&decoder->fault, line_of(decoder, TAG_TIME, cell.row), 0,
				"the time of row %zu, column %zu disagrees with 'state' or 'last'",
				cell.row + 1, cell.col + 1);
		}
	}
	return true;
}

static bool check_virus(struct decoder *decoder)
{
	struct virus *virus = virus_of(decoder->record);
	const struct outbreak *outbreak = &virus->outbreak;

	if (!check_size(decoder, &virus->grid))
		return false;
	for (size_t tag = TAG_SAFE; tag <= TAG_TIME; tag++)
		virus->solved |= decoder->own[tag].count > 0;
	if (!virus->solved)
		return true;
	for (size_t tag = TAG_SAFE; tag <= TAG_STATE; tag++)
		if (decoder->own[tag].count == 0)
			return FAIL(&decoder->fault, decoder->first_line, 0,
			            "the result has no '%s'; virusspread will make it anew",
			            virus_kind.tags[tag].name);
	if (outbreak->last > virus->rules.deadline)
		return FAIL(&decoder->fault, line_of(decoder, TAG_LAST, 0), 0,
		            "'last' is after the deadline; virusspread will solve it anew");
	return check_shape(decoder, TAG_STATE, outbreak->state.cols) && check_state(decoder) &&
	       (!outbreak->timed ||
	        (check_shape(decoder, TAG_TIME, outbreak->times.cols) && check_times(decoder)));
}

static void write_virus(struct writer *out, const struct record *record)
{
	const struct virus *virus = virus_of(record);

	put_size(out, &virus->grid);
	if (virus->rules.deadline != NEVER)
		put_fact(out, "deadline", virus->rules.deadline);
	if (virus->rules.states_delay)
		put_fact(out, "delay", virus->rules.delay);
	if (virus->rules.diagonal)
		put_fact(out, "neighbours", 8);
	put_rows(out, "row ", &virus->grid);
	if (!virus->solved)
		return;
	put_fact(out, "safe", virus->outbreak.safe);
	put_fact(out, "last", virus->outbreak.last);
	put_rows(out, "state ", &virus->outbreak.state);
	if (virus->outbreak.timed)
		put_matrix(out, "time ", &virus->outbreak.times, "-");
}

static bool is_solved(const struct record *record)
{
	return virus_of(record)->solved;
}

const struct kind virus_kind = {
	.name = "virus",
	.solver = "virusspread",
	.size = sizeof(struct virus),
	.check = check_virus,
	.write = write_virus,
	.clear = clear_virus,
	.release = release_virus,
	.grid = grid_of,
	.is_solved = is_solved,
	.tags = {[TAG_ROW] = {"row", "CELLS", read_virus_row, .repeats = true},
                 [TAG_SIZE] = {"size", "ROWS COLUMNS", .read = read_size},
                 [TAG_DEADLINE] = {"deadline", "NUMBER", .read = read_deadline},
                 [TAG_DELAY] = {"delay", "NUMBER", .read = read_delay},
                 [TAG_NEIGHBOURS] = {"neighbours", "4|8", .read = read_neighbours},
                 [TAG_SAFE] = {"safe", "NUMBER", read_safe, .is_result = true},
                 [TAG_LAST] = {"last", "NUMBER", read_last, .is_result = true},
                 [TAG_STATE] = {"state", "CELLS", read_state, .repeats = true, .is_result = true},
                 [TAG_TIME] = {"time", "NUMBER|- ...", read_time, .repeats = true,
                               .is_result = true}},
};
