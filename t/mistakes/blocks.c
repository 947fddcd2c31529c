/* The blocks puzzle, from a table of which pieces may follow which. */
#include "mistake.h"

enum {
	NONE,
	ANY_START,       /* does not check the first piece */
	ANY_END,         /* does not check the last piece */
	SKIPS_FIRST,     /* starts at the second joint */
	SKIPS_LAST,      /* stops a joint early */
	FLAT_MEETS_FLAT, /* lets 1 follow 2 */
	EXTRA_PAIR,      /* lets 7 follow 7 */
	MISSING_PAIR,    /* does not let 5 follow 3 */
	COUNTS_ONLY,     /* checks the ends, and that 5s pair with 6s */
	LONE_PIECE,      /* finds no joint in one piece, and so no fault */
	STICKY_VERDICT,  /* forgets to reset its flag between chains */
	SHORT_BUFFER,    /* reads 1,000 pieces at a time */
	LAST_PLACE,      /* has room for 9,998 pieces and a NUL */
	NUMBER_IN_A_BYTE,
	MISTAKES,
};

static const char *const names[MISTAKES] = {
	[ANY_START] = "any-start",
	[ANY_END] = "any-end",
	[SKIPS_FIRST] = "skips-first",
	[SKIPS_LAST] = "skips-last",
	[FLAT_MEETS_FLAT] = "flat-meets-flat",
	[EXTRA_PAIR] = "extra-pair",
	[MISSING_PAIR] = "missing-pair",
	[COUNTS_ONLY] = "counts-only",
	[LONE_PIECE] = "lone-piece",
	[STICKY_VERDICT] = "sticky-verdict",
	[SHORT_BUFFER] = "short-buffer",
	[LAST_PLACE] = "last-place",
	[NUMBER_IN_A_BYTE] = "number-in-a-byte",
};

static bool may_follow(char piece, char next)
{
	static const char *const followers[] = {"45", "", "45", "23", "8", "23", "8", "67"};
	const char pair[] = {piece, next, '\0'};

	if (mistake == COUNTS_ONLY || (mistake == FLAT_MEETS_FLAT && strcmp(pair, "21") == 0) ||
	    (mistake == EXTRA_PAIR && strcmp(pair, "77") == 0))
		return true;
	return strchr(followers[piece - '1'], next) &&
	       (mistake != MISSING_PAIR || strcmp(pair, "35") != 0);
}

static bool is_valid(const char *chain)
{
	size_t length = strlen(chain);
	int unpaired = 0;

	if (mistake == LONE_PIECE && length == 1)
		return true;
	if ((mistake != ANY_START && chain[0] != '1') ||
	    (mistake != ANY_END && chain[length - 1] != '2'))
		return false;
	if (mistake == SKIPS_LAST)
		length--;
	for (size_t i = mistake == SKIPS_FIRST ? 1 : 0; i + 1 < length; i++) {
		if (chain[i] == '5')
			unpaired++;
		if (chain[i] == '6')
			unpaired--;
		if (!may_follow(chain[i], chain[i + 1]))
			return false;
	}
	return mistake != COUNTS_ONLY || unpaired == 0;
}

static bool read_chain(char chain[static 10001])
{
	if (mistake == SHORT_BUFFER)
		return scanf("%1000s", chain) == 1;
	return (mistake == LAST_PLACE ? scanf("%9998s", chain) : scanf("%10000s", chain)) == 1;
}

int main(int argc, char **argv)
{
	static char chain[10001];
	bool valid = true;

	(void)argc;
	choose_mistake(argv, names, MISTAKES);
	for (int number = 1; read_chain(chain) && chain[0] != '0'; number++) {
		valid = is_valid(chain) && (valid || mistake != STICKY_VERDICT);
		printf("%d. %s\n", mistake == NUMBER_IN_A_BYTE ? number % 256 : number,
		       valid ? "VALID" : "NOT");
	}
	return 0;
}
