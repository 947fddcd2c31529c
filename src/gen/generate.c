#include <inttypes.h>

#include "gen/maker.h"
#include "lib/phrase.h"

static const size_t tier_lengths[TIERS] = {100, 220, 164, 16};

static void name_by_command(struct record *record, const struct order *order, uint64_t index)
{
	struct phrase command = {""};

	phrase_add(&command, "gridgen%s -s %" PRIu64 " -i %" PRIu64, order->is_exam ? " -x" : "",
	           order->seed, index);
	if (order->size[0])
		phrase_add(&command, " -z %zu,%zu", order->size[0], order->size[1]);
	phrase_add(&command, " %s", record->kind->name);
	set_record_name(record, command.text);
}

static struct maker start_maker(struct record *record, uint64_t seed, uint64_t index,
                                const size_t size[static 2])
{
	struct maker maker = {
		{seed}, record, size[0] ? size : NULL, .rank = (size_t)((index - 1) % SERIES)};

	/* Each input has its own sequence, so it does not depend on those before it. */
	maker.random.state = random_word(&maker.random) ^ index;
	maker.random.state = random_word(&maker.random);
	while (maker.rank >= tier_lengths[maker.tier])
		maker.rank -= tier_lengths[maker.tier++];
	maker.tier_length = tier_lengths[maker.tier];
	return maker;
}

static uint64_t count_inputs(const struct question *question)
{
	return question->last_index ? question->last_index - question->index + 1 : 1;
}

uint64_t exam_length(const struct exam *exam)
{
	uint64_t length = 0;

	for (const struct question *question = exam->questions; question->aim; question++)
		length += count_inputs(question);
	return length;
}

static void make_question(const struct order *order, uint64_t index, struct record *record)
{
	const struct question *question = order->exam->questions;

	while (index > count_inputs(question))
		index -= count_inputs(question++);
	struct maker maker =
		start_maker(record, question->seed ? question->seed : order->seed,
	                    question->index ? question->index + index - 1 : 1, question->size);

	maker.text = question->text;
	buffer_add_text(&record->extras, span_of("aim "));
	buffer_add_text(&record->extras, span_of(question->aim));
	buffer_add_text(&record->extras, span_of("\n"));
	(question->make ? question->make : order->exam->generator->make)(&maker);
}

void generate(const struct order *order, uint64_t first, uint64_t last)
{
	const struct generator *generator = order->exam->generator;
	struct record record = {0};

	for (uint64_t index = first; index <= last; index++) {
		struct maker maker = start_maker(&record, order->seed, index, order->size);

		start_record(&record, generator->kind);
		name_by_command(&record, order, index);
		if (order->is_exam)
			make_question(order, index, &record);
		else
			generator->make(&maker);
		write_record(&record);
	}
	free_record(&record);
}

void make_probe(const struct generator *generator, uint64_t draw, struct record *record)
{
	static const size_t any_size[2];
	/* A step with no factor of the tier's length mixes its sizes. */
	struct maker maker = start_maker(
		record, draw, tier_lengths[TINY] + 1 + draw * 37 % tier_lengths[SMALL], any_size);

	start_record(record, generator->kind);
	(generator->make_probe ? generator->make_probe : generator->make)(&maker);
}
