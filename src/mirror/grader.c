/* Grading a solution of the mirror puzzle: its difference in words, and the usual misreadings. */
#include <inttypes.h>

#include "gen/maker.h"
#include "mirror/mirror.h"

static struct phrase explain(const struct record *record, struct difference difference)
{
	const struct route *route = &mirror_of(record)->route;
	size_t fewest = route->turns.count;
	struct phrase phrase = {0};
	uint64_t said;
	bool is_count = difference.in_output.line == 1 && parse_number(difference.actual, &said);

	if (!route->exists) {
		phrase_add(&phrase, "no route joins the doors, so the answer is -1 alone");
	} else if (!is_count || said == fewest) {
		phrase_add(&phrase, "the answer is the fewest mirrors, %zu, ", fewest);
		phrase_add(&phrase, "and nothing else");
	} else {
		if (said > fewest)
			phrase_add(&phrase, "there is a route with ");
		else
			phrase_add(&phrase, "no route has fewer than ");
		phrase_add(&phrase, "%zu mirror%s, ", fewest, plural(fewest));
		phrase_add(&phrase, "but your output says %" PRIu64, said);
	}
	return phrase;
}

/* Each misreading is the right search on a changed house, or a change to its answer. */
static const struct change {
	const char *id, *text;
	bool open_cells_are_sites;
	int extra_mirrors;
} changes[] = {
	{
		.id = "sites",
		.text = "any open cell took a mirror; only a ! does",
		.open_cells_are_sites = true,
	},
	{
		.id = "count",
		.text = "the answer were one more than the count of mirrors",
		.extra_mirrors = 1,
	},
	{
		.id = "count",
		.text = "the answer were one fewer than the count of mirrors",
		.extra_mirrors = -1,
	},
};

static bool misread(size_t which, const struct record *record, struct misreading *misreading)
{
	if (which == sizeof changes / sizeof *changes)
		return false;
	const struct change *change = &changes[which];
	struct mirror *changed = mirror_of(&misreading->scratch);
	long answer = -1;

	misreading->id = change->id;
	phrase_add(&misreading->text, "%s", change->text);
	copy_grid(&changed->grid, &mirror_of(record)->grid);
	if (change->open_cells_are_sites)
		grid_replace(&changed->grid, OPEN, SITE);
	solve_or_exit(solve_mirror, &misreading->scratch);
	if (changed->route.exists)
		answer = (long)changed->route.turns.count + change->extra_mirrors;
	put_format(&misreading->output, "%ld\n", answer);
	return true;
}

/* The contest's houses are all square, and so are these. */
static bool make_small_house(const struct record *failing, uint64_t draw, struct record *probe)
{
	enum { MAX_PROBE_SIDE = 7 };
	struct maker maker = probe_maker(probe, draw);

	(void)failing;
	maker.size.rows = random_between(&maker.random, CONTEST_MIN_SIDE, MAX_PROBE_SIDE);
	maker.size.cols = maker.size.rows;
	mirror_generator.make(&maker);
	return true;
}

static void unsolve(struct record *record)
{
	struct mirror *mirror = mirror_of(record);

	mirror->solved = false;
	mirror->route.exists = false;
	mirror->lit.rows = 0;
}

const struct grader mirror_grader = {
	.kind = &mirror_kind,
	.formats = &mirror_text_formats,
	.shrink = shrink_mirror,
	.traits = one_grid_traits,
	.size = one_grid_size,
	.make_probe = make_small_house,
	.solve = solve_mirror,
	.unsolve = unsolve,
	.explain = explain,
	.misread = misread,
	.generator = &mirror_generator,
};
