/* Grading a solution of the mirror puzzle: its difference in words, and the usual misreadings. */
#include <inttypes.h>

#include "gen/maker.h"
#include "mirror/mirror.h"

static struct phrase explain(const struct record *record, struct difference difference)
{
	const struct route *route = &mirror_of(record)->route;
	struct phrase phrase = {""};
	uint64_t said;

	if (!route->exists)
		phrase_add(&phrase, "no route joins the doors, so the answer is -1 alone");
	else if (difference.line > 1 || !parse_number(difference.actual, &said) ||
	         said == route->turns.count)
		phrase_add(&phrase, "the answer is the fewest mirrors, %zu, and nothing else",
		           route->turns.count);
	else
		phrase_add(
			&phrase,
			said > route->turns.count
				? "there is a route with %zu mirror%s, but your output says %" PRIu64
				: "no route has fewer than %zu mirror%s, but your output says %" PRIu64,
			route->turns.count, plural(route->turns.count), said);
	return phrase;
}

static bool misread(size_t which, const struct record *record, struct misreading *misreading)
{
	static const struct {
		const char *id, *text;
		char open;
		int extra;
	} misreadings[] = {
		{"sites", "any open cell took a mirror; only a ! does", SITE, 0},
		{"count", "the answer were one more than the count of mirrors", OPEN, 1},
		{"count", "the answer were one fewer than the count of mirrors", OPEN, -1},
	};
	struct mirror *changed = mirror_of(&misreading->scratch);

	if (which == sizeof misreadings / sizeof *misreadings)
		return false;
	misreading->id = misreadings[which].id;
	phrase_add(&misreading->text, "%s", misreadings[which].text);
	copy_grid(&changed->grid, &mirror_of(record)->grid);
	grid_replace(&changed->grid, OPEN, misreadings[which].open);
	solve_or_exit(solve_mirror, &misreading->scratch);
	put_format(&misreading->output, "%ld\n",
	           changed->route.exists
	                   ? (long)changed->route.turns.count + misreadings[which].extra
	                   : -1);
	return true;
}

static unsigned traits(const struct record *record)
{
	return grid_traits(record_grid(record)->rows, record_grid(record)->cols);
}

static size_t count_cells(const struct record *record)
{
	return record_grid(record)->cells.length;
}

/* The contest's houses are all square, and so are these. */
static bool make_small_house(const struct record *failing, uint64_t draw, struct record *probe)
{
	enum { MAX_PROBE_SIDE = 7 };
	struct maker maker = probe_maker(probe, draw);

	maker.size.rows = random_between(&maker.random, CONTEST_MIN_SIDE, MAX_PROBE_SIDE);
	maker.size.cols = maker.size.rows;
	(void)failing;
	mirror_generator.make(&maker);
	return true;
}

const struct grader mirror_grader = {
	.formats = &mirror_text_formats,
	.shrink = shrink_mirror,
	.traits = traits,
	.size = count_cells,
	.make_probe = make_small_house,
	.solve = solve_mirror,
	.explain = explain,
	.misread = misread,
	.generator = &mirror_generator,
};
