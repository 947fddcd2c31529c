/* rising: the number must be above the last one, and must leave a number for each later round. */
#include "formgen/rules.h"

static struct interval find_room(const struct walk *walk, const struct statement *rule,
                                 const struct estimate *estimate)
{
	const struct statement *repeat = rule->outer;
	struct estimate next_round = estimate_next_round(estimate, repeat);
	struct interval room = estimate_field(estimate, rule->used.terms->field);
	int64_t highest = estimate_field(&next_round, rule->used.terms->field).max;

	if (is_under_way(estimate, repeat) && state_of(walk, repeat)->rounds > 0)
		room.min = greater(room.min, state_of(walk, rule)->number + 1);
	room.max = lesser(room.max, highest - later_rounds(walk, estimate, repeat).min);
	return room;
}

static bool could_hold(const struct walk *walk, const struct statement *rule,
                       const struct estimate *estimate)
{
	struct interval room = find_room(walk, rule, estimate);

	return room.min <= room.max;
}

/* Without a share, the first few rounds would use up the range, and the rest would count by 1. */
static struct interval share(const struct walk *walk, const struct statement *rule,
                             const struct estimate *estimate, struct interval range,
                             int64_t caution)
{
	struct interval room = find_room(walk, rule, estimate);
	int64_t later = later_rounds(walk, estimate, rule->outer).min;

	if (!overlap(room, range))
		return range;
	range.min = greater(range.min, room.min);
	range.max = lesser(range.max, room.max);
	range.max = lesser(range.max, range.min + fair_share(room.max - range.min, later, caution));
	return range;
}

const struct enforcer rising_enforcer = {.could_hold = could_hold, .share = share};
