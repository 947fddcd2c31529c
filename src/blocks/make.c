/* Making lists of chains: valid ones, and near misses of every sort. */
#include "blocks/blocks.h"
#include "gen/generate.h"

struct list_builder {
	struct record *record;
	struct random *random;
	struct buffer chain; /* The pieces of the chain that is being built. */
	uint64_t count;      /* The finished chains, with those in earlier records of the list. */
};

static struct list_builder start_list(struct maker *maker)
{
	return (struct list_builder){.record = maker->record, .random = &maker->random};
}

static void add_pieces(struct list_builder *builder, const char *digits)
{
	buffer_add_text(&builder->chain, span_of(digits));
}

static void add_piece(struct list_builder *builder, char piece)
{
	buffer_add_text(&builder->chain, (struct span){.data = &piece, .length = 1});
}

static void end_chain(struct list_builder *builder)
{
	struct blocks *list = blocks_of(builder->record);

	if (fills_record(list))
		write_chains(builder->record, true);
	builder->count++;
	if (!blocks_add(list, builder->count, buffer_span(&builder->chain)))
		die(OUT_OF_MEMORY);
	builder->chain.length = 0;
}

static char random_piece(struct random *random)
{
	return (char)(FIRST_PIECE + random_below(random, PIECES));
}

/*
 * A valid chain is a 1, then links with a 3 between them, and then a 2. A link is a 4, or a round
 * link: 58, any number of 78, and a 6. So the length must be odd, and at least 3.
 */
static void add_valid(struct list_builder *builder, size_t length)
{
	static const size_t percents[] = {0, 30, 50, 70, 100};
	struct random *random = builder->random;
	const struct buffer *chain = &builder->chain;
	size_t round_percent = ONE_OF(random, percents);
	size_t longer_percent = ONE_OF(random, percents);
	size_t links_end = chain->length + length - 1;

	add_pieces(builder, "1");
	while (chain->length < links_end) {
		if (chain->length + 3 <= links_end && random_chance(random, round_percent)) {
			add_pieces(builder, "58");
			while (chain->length + 3 <= links_end &&
			       random_chance(random, longer_percent))
				add_pieces(builder, "78");
			add_pieces(builder, "6");
		} else {
			add_pieces(builder, "4");
		}
		add_pieces(builder, chain->length < links_end ? "3" : "2");
	}
}

/* Loops go wrong at their ends, so half of all edits are within two pieces of an end. */
static size_t choose_edit_index(struct random *random, size_t length)
{
	size_t from_end = random_below(random, 2);

	if (random_chance(random, 50))
		return random_below(random, length);
	return random_chance(random, 50) ? from_end : length - 1 - from_end;
}

/* Makes a valid chain, and then swaps two of its pieces or replaces one. */
static void add_odd_near_miss(struct list_builder *builder, size_t length)
{
	add_valid(builder, length);
	char *digits = builder->chain.data;
	size_t at = choose_edit_index(builder->random, length);
	size_t other = choose_edit_index(builder->random, length);

	if (random_chance(builder->random, 30)) {
		char piece = digits[at];

		digits[at] = digits[other];
		digits[other] = piece;
	} else {
		digits[at] = random_piece(builder->random);
	}
}

static void remove_pieces(struct buffer *chain, size_t at, size_t count)
{
	memmove(chain->data + at, chain->data + at + count, chain->length - at - count);
	chain->length -= count;
}

static void insert_piece(struct list_builder *builder, size_t at, char piece)
{
	struct buffer *chain = &builder->chain;

	add_piece(builder, piece);
	memmove(chain->data + at + 1, chain->data + at, chain->length - 1 - at);
	chain->data[at] = piece;
}

/* Joins two valid chains, or removes a piece from a valid chain, or inserts a piece into one. */
static void add_even_near_miss(struct list_builder *builder, size_t length)
{
	struct random *random = builder->random;
	size_t at = choose_edit_index(random, length);

	if (length >= 6 && random_chance(random, 20)) {
		size_t first_length = 2 * random_between(random, 1, length / 2 - 2) + 1;

		add_valid(builder, first_length);
		add_valid(builder, length - first_length);
	} else if (random_chance(random, 50)) {
		add_valid(builder, length + 1);
		if (random_chance(random, 50))
			at++;
		remove_pieces(&builder->chain, at, 1);
	} else {
		add_valid(builder, length - 1);
		insert_piece(builder, at, random_piece(random));
	}
}

static void add_chain(struct list_builder *builder, size_t length, size_t valid_percent)
{
	if (length < 3) {
		for (size_t i = 0; i < length; i++)
			add_piece(builder, random_piece(builder->random));
	} else if (length % 2 == 0) {
		add_even_near_miss(builder, length);
	} else if (random_chance(builder->random, valid_percent)) {
		add_valid(builder, length);
	} else {
		add_odd_near_miss(builder, length);
	}
	end_chain(builder);
}

/* Adds a chain for each possible run of this length, between the head and the tail. */
static void add_every_run(struct list_builder *builder, const char *head, size_t length,
                          const char *tail)
{
	size_t runs = 1;

	for (size_t i = 0; i < length; i++)
		runs *= PIECES;
	for (size_t run = 0; run < runs; run++) {
		add_pieces(builder, head);
		/* The pieces are the digits of the run's number, in base 8. */
		for (size_t weight = runs / PIECES; weight > 0; weight /= PIECES)
			add_piece(builder, (char)(FIRST_PIECE + run / weight % PIECES));
		add_pieces(builder, tail);
		end_chain(builder);
	}
}

/* Adds one of the lists that try every short run. Returns false past the last list. */
static bool add_exhaustive_list(struct list_builder *builder, size_t rank)
{
	/* Any piece fits after some head and before some tail. So only the pair can be wrong. */
	static const char *const heads[] = {"", "1", "14", "15", "158"};
	static const char *const tails[] = {"", "2", "42", "62", "862"};
	enum { ENDS = sizeof heads / sizeof *heads, PAIR_LISTS = ENDS * ENDS };

	if (rank < PAIR_LISTS) {
		add_every_run(builder, heads[rank / ENDS], 2, tails[rank % ENDS]);
		return true;
	}
	switch (rank - PAIR_LISTS) {
	case 0: add_every_run(builder, "", 1, ""); return true;
	case 1: add_every_run(builder, "", 3, ""); return true;
	case 2: add_every_run(builder, "1", 4, "2"); return true;
	case 3: add_every_run(builder, "1", 3, "2"); return true;
	default: return false;
	}
}

static void add_random_chains(struct list_builder *builder, size_t count, size_t min_length,
                              size_t max_length)
{
	static const size_t valid_percents[] = {0, 50, 50, 80, 100};
	struct random *random = builder->random;
	size_t valid_percent = ONE_OF(random, valid_percents);
	/* Only a chain of odd length can be valid, so most lengths are made odd. */
	size_t odd_percent = 50 + valid_percent / 2;

	for (size_t i = 0; i < count; i++) {
		size_t length = random_between(random, min_length, max_length);

		if (length % 2 == 0 && length > min_length && random_chance(random, odd_percent))
			length--;
		add_chain(builder, length, valid_percent);
	}
}

static void add_largest_list(struct list_builder *builder, size_t rank)
{
	if (rank % 4 == 0) {
		add_random_chains(builder, 5000, 1, 11);
		return;
	}
	size_t min_length = rank % 2 == 1 ? CONTEST_MAX_PIECES - 1 : 1;

	add_chain(builder, CONTEST_MAX_PIECES - 1, 100);
	add_chain(builder, CONTEST_MAX_PIECES, 0);
	add_random_chains(builder, 8, min_length, CONTEST_MAX_PIECES);
	add_random_chains(builder, 8, 1, 9);
}

static void add_list_for_tier(struct list_builder *builder, const struct maker *maker)
{
	struct random *random = builder->random;

	if (maker->tier == TINY) {
		size_t max_length = rising_number(maker, 3, 9);

		add_random_chains(builder, rising_number(maker, 1, 6), 1, max_length);
	} else if (maker->tier == SMALL) {
		size_t max_length = rising_number(maker, 5, 60);

		if (!add_exhaustive_list(builder, maker->rank))
			add_random_chains(builder, random_between(random, 1, 40), 3, max_length);
	} else if (maker->tier == MEDIUM) {
		size_t max_length = rising_number(maker, 60, CONTEST_MAX_PIECES);
		size_t min_length = random_chance(random, 50) ? 3 : max_length - 59;

		add_random_chains(builder, random_between(random, 1, 10), min_length, max_length);
	} else {
		add_largest_list(builder, maker->rank);
	}
}

static void make_list(struct maker *maker)
{
	struct list_builder builder = start_list(maker);

	if (maker->size.rows) {
		for (size_t i = 0; i < maker->size.rows; i++)
			add_chain(&builder, maker->size.cols, 80);
	} else {
		add_list_for_tier(&builder, maker);
	}
	buffer_free(&builder.chain);
}

/* Joins the head of one valid chain to the tail of another, so the chain has at most one fault. */
static void add_splice(struct list_builder *builder)
{
	enum { MAX_PAIRS = 5 };
	struct random *random = builder->random;
	size_t first_length = 1 + 2 * random_between(random, 1, MAX_PAIRS);
	size_t second_length = 1 + 2 * random_between(random, 1, MAX_PAIRS);
	size_t head = random_between(random, 0, first_length);
	size_t tail = random_between(random, head == 0 ? 1 : 0, second_length);

	add_valid(builder, first_length);
	add_valid(builder, second_length);
	remove_pieces(&builder->chain, head, builder->chain.length - head - tail);
	end_chain(builder);
}

static void make_splices(struct maker *maker)
{
	enum { CHAINS = 40 };
	struct list_builder builder = start_list(maker);

	for (size_t i = 0; i < CHAINS; i++)
		add_splice(&builder);
	buffer_free(&builder.chain);
}

static const char *size_error(struct input_size size)
{
	return size.cols > MAX_PIECES ? "is " PIECES_LIMIT : NULL;
}

const struct generator blocks_generator = {
	.kind = &blocks_kind,
	.make = make_list,
	.make_probe = make_splices,
	.size_error = size_error,
};
