#include <inttypes.h>
#include <stdio.h>

#include "gen/maker.h"

static void name_by_command(struct record *record, const struct order *order, uint64_t index)
{
	char size[2 * NUMBER_ROOM] = "", command[160];

	if (order->size[0])
		snprintf(size, sizeof size, " -z %zu,%zu", order->size[0], order->size[1]);
	snprintf(command, sizeof command, "gridgen -s %" PRIu64 " -i %" PRIu64 "%s %s", order->seed,
	         index, size, order->generator->kind->name);
	set_record_name(record, command);
}

static struct maker start_maker(const struct order *order, uint64_t index)
{
	static const size_t tier_lengths[TIERS] = {100, 220, 164, 16};
	struct maker maker = {.random = {order->seed}, .rank = (size_t)((index - 1) % SERIES)};

	/* Each input has its own sequence, so it does not depend on those before it. */
	maker.random.state = random_word(&maker.random) ^ index;
	maker.random.state = random_word(&maker.random);
	maker.size = order->size[0] ? order->size : NULL;
	while (maker.rank >= tier_lengths[maker.tier])
		maker.rank -= tier_lengths[maker.tier++];
	maker.tier_length = tier_lengths[maker.tier];
	return maker;
}

void generate(const struct order *order, uint64_t first, uint64_t last)
{
	struct record record = {0};

	for (uint64_t index = first; index <= last; index++) {
		struct maker maker = start_maker(order, index);

		maker.record = &record;
		start_record(&record, order->generator->kind);
		name_by_command(&record, order, index);
		order->generator->make(&maker);
		write_record(&record);
	}
	free_record(&record);
}
