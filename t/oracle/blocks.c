/* Does what blockcheck does to a stream, by holding each piece against the next. */
#include "lines.h"

struct side {
	enum { FLAT, SQUARE, ROUND } shape;
	bool is_peg;
};

static const struct {
	struct side left, right;
} pieces[] = {
	{{FLAT, false}, {SQUARE, false}},   {{SQUARE, false}, {FLAT, false}},
	{{SQUARE, false}, {SQUARE, false}}, {{SQUARE, true}, {SQUARE, true}},
	{{SQUARE, true}, {ROUND, false}},   {{ROUND, false}, {SQUARE, true}},
	{{ROUND, false}, {ROUND, false}},   {{ROUND, true}, {ROUND, true}},
};

static bool interlock(struct side a, struct side b)
{
	return a.shape != FLAT && a.shape == b.shape && a.is_peg != b.is_peg;
}

static const char *fault_at(const char *digits, size_t i)
{
	if (digits[i] == '0' || digits[i] == '9')
		return "piece";
	if (i == 0 && digits[i] != '1')
		return "start";
	if (i > 0 && !interlock(pieces[digits[i - 1] - '1'].right, pieces[digits[i] - '1'].left))
		return "joint";
	return digits[i + 1] == '\0' && digits[i] != '2' ? "end" : NULL;
}

static void print_verdict(const char *digits)
{
	for (size_t i = 0; digits[i]; i++)
		if (fault_at(digits, i)) {
			printf(" %s %zu", fault_at(digits, i), i + 1);
			return;
		}
	fputs(" valid", stdout);
}

int main(void)
{
	while (next_line()) {
		line[strcspn(line, "\n")] = '\0';
		fputs(line, stdout);
		if (fields_of("chain "))
			print_verdict(strrchr(line, ' ') + 1);
		putchar('\n');
	}
	return 0;
}
