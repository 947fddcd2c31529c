/* Lists of chains: valid ones, and near misses of every sort. */
#include "blocks/blocks.h"
#include "gen/maker.h"

struct lister {
	struct maker *maker;
	struct random *random;
	struct buffer chain;
	uint64_t count;
};

static void add_pieces(struct lister *lister, const char *digits)
{
	buffer_add_text(&lister->chain, span_of(digits));
}

static char random_piece(struct random *random)
{
	return (char)(FIRST_PIECE + random_below(random, PIECES));
}

/* A valid chain is 1, links joined by 3s, then 2. A link is 4 or 58(78)*6, so length is odd. */
static void add_valid(struct lister *lister, size_t length)
{
	static const size_t odds[] = {0, 30, 50, 70, 100};
	size_t round = ONE_OF(lister->random, odds), deeper = ONE_OF(lister->random, odds);
	size_t end = lister->chain.length + length - 1;

	for (const char *joiner = "1"; lister->chain.length < end; joiner = "3") {
		add_pieces(lister, joiner);
		if (lister->chain.length + 3 > end || !random_chance(lister->random, round)) {
			add_pieces(lister, "4");
			continue;
		}
		add_pieces(lister, "58");
		while (lister->chain.length + 3 <= end && random_chance(lister->random, deeper))
			add_pieces(lister, "78");
		add_pieces(lister, "6");
	}
	add_pieces(lister, "2");
}

/* Loops go wrong at their ends, so the ends get more than their share. */
static size_t edit_place(struct random *random, size_t count)
{
	size_t from_end = random_below(random, count < 2 ? count : 2);

	if (random_chance(random, 50))
		return random_below(random, count);
	return random_chance(random, 50) ? from_end : count - 1 - from_end;
}

static void add_odd_miss(struct lister *lister, size_t length)
{
	add_valid(lister, length);
	char *digits = lister->chain.data;
	size_t at = edit_place(lister->random, length), other = edit_place(lister->random, length);
	char piece = digits[at];

	if (random_chance(lister->random, 30)) {
		/* A swap keeps the count of each piece. */
		digits[at] = digits[other];
		digits[other] = piece;
	} else {
		digits[at] = random_piece(lister->random);
	}
}

static void add_even_miss(struct lister *lister, size_t length)
{
	struct random *random = lister->random;
	size_t at = edit_place(random, length);

	if (length >= 6 && random_chance(random, 20)) {
		size_t first = random_between(random, 1, length / 2 - 2) * 2 + 1;

		add_valid(lister, first);
		add_valid(lister, length - first);
	} else if (random_chance(random, 50)) {
		add_valid(lister, length + 1);
		at += random_chance(random, 50);
		memmove(lister->chain.data + at, lister->chain.data + at + 1, length - at);
		lister->chain.length--;
	} else {
		add_valid(lister, length - 1);
		add_pieces(lister, "?");
		memmove(lister->chain.data + at + 1, lister->chain.data + at, length - 1 - at);
		lister->chain.data[at] = random_piece(random);
	}
}

static void end_chain(struct lister *lister)
{
	struct record *record = lister->maker->record;

	if (fills_record(blocks_of(record)))
		write_chains(record, true);
	if (!blocks_add(blocks_of(record), ++lister->count, buffer_span(&lister->chain)))
		die(OUT_OF_MEMORY);
	lister->chain.length = 0;
}

static void add_chain(struct lister *lister, size_t length, size_t percent_valid)
{
	if (length < 3)
		while (lister->chain.length < length)
			add_pieces(lister, (char[]){random_piece(lister->random), '\0'});
	else if (length % 2 == 0)
		add_even_miss(lister, length);
	else if (random_chance(lister->random, percent_valid))
		add_valid(lister, length);
	else
		add_odd_miss(lister, length);
	end_chain(lister);
}

/* Each run of so many pieces, between a head and a tail. */
static void add_every_run(struct lister *lister, const char *head, size_t length, const char *tail)
{
	size_t runs = 1;

	for (size_t i = 0; i < length; i++)
		runs *= PIECES;
	for (size_t run = 0; run < runs; run++) {
		add_pieces(lister, head);
		for (size_t place = runs / PIECES; place > 0; place /= PIECES)
			add_pieces(lister,
			           (char[]){(char)(FIRST_PIECE + run / place % PIECES), '\0'});
		add_pieces(lister, tail);
		end_chain(lister);
	}
}

/*
 * These heads and tails offer every edge, so each pair of pieces meets in a chain that has no
 * other fault: at the start, in the middle and at the end.
 */
static bool add_exhaustive(struct lister *lister, size_t turn)
{
	static const char *const heads[] = {"", "1", "14", "15", "158"};
	static const char *const tails[] = {"", "2", "42", "62", "862"};
	enum { ENDS = sizeof heads / sizeof *heads };

	if (turn < (size_t)ENDS * ENDS)
		add_every_run(lister, heads[turn / ENDS], 2, tails[turn % ENDS]);
	else if (turn < ENDS * ENDS + 2)
		add_every_run(lister, "", turn % 2 ? 1 : 3, "");
	else if (turn < ENDS * ENDS + 4)
		add_every_run(lister, "1", 3 + turn % 2, "2");
	return lister->count > 0;
}

static void add_mixed(struct lister *lister, size_t count, size_t shortest, size_t longest)
{
	static const size_t odds[] = {0, 50, 50, 80, 100};
	size_t percent_valid = ONE_OF(lister->random, odds);

	for (; count > 0; count--) {
		size_t length = random_between(lister->random, shortest, longest);

		if (length % 2 == 0 && length > shortest &&
		    random_chance(lister->random, 50 + percent_valid / 2))
			length--;
		add_chain(lister, length, percent_valid);
	}
}

static void add_series_list(struct lister *lister)
{
	const struct maker *maker = lister->maker;
	struct random *random = lister->random;

	if (maker->tier == TINY) {
		add_mixed(lister, rising(maker, 1, 6), 1, rising(maker, 3, 9));
	} else if (maker->tier == SMALL) {
		if (!add_exhaustive(lister, maker->rank))
			add_mixed(lister, random_between(random, 1, 40), 3, rising(maker, 5, 60));
	} else if (maker->tier == MEDIUM) {
		size_t longest = rising(maker, 60, CONTEST_MAX_PIECES);
		size_t shortest = random_chance(random, 50) ? 3 : longest - 59;

		add_mixed(lister, random_between(random, 1, 10), shortest, longest);
	} else if (maker->rank % 4 == 0) {
		add_mixed(lister, 5000, 1, 11);
	} else {
		add_chain(lister, CONTEST_MAX_PIECES - 1, 100);
		add_chain(lister, CONTEST_MAX_PIECES, 0);
		add_mixed(lister, 8, maker->rank % 2 ? CONTEST_MAX_PIECES - 1 : 1,
		          CONTEST_MAX_PIECES);
		add_mixed(lister, 8, 1, 9);
	}
}

static void make(struct maker *maker)
{
	struct lister lister = {maker, &maker->random, {0}, 0};

	if (maker->size)
		for (size_t i = 0; i < maker->size[0]; i++)
			add_chain(&lister, maker->size[1], 80);
	else
		add_series_list(&lister);
	buffer_free(&lister.chain);
}

/* The head of one valid chain on the tail of another: at most one thing is wrong with it. */
static void make_splices(struct maker *maker)
{
	enum { CHAINS = 40, MAX_LINKS = 5 };
	struct lister lister = {maker, &maker->random, {0}, 0};

	for (size_t i = 0; i < CHAINS; i++) {
		size_t first = 1 + 2 * random_between(lister.random, 1, MAX_LINKS);
		size_t both = first + 1 + 2 * random_between(lister.random, 1, MAX_LINKS);
		size_t head = random_below(lister.random, first + 1);
		size_t tail = random_between(lister.random, !head, both - first);

		add_valid(&lister, first);
		add_valid(&lister, both - first);
		memmove(lister.chain.data + head, lister.chain.data + both - tail, tail);
		lister.chain.length = head + tail;
		end_chain(&lister);
	}
	buffer_free(&lister.chain);
}

static const char *size_error(const size_t size[2])
{
	return size[1] > MAX_PIECES ? "is " PIECES_LIMIT : NULL;
}

const struct generator blocks_generator = {&blocks_kind, make, make_splices, size_error};
