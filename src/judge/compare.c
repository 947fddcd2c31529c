#include "judge/compare.h"

#include "judge/hash.h"

static bool is_space(char byte)
{
	return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

struct span trim_text(struct span text)
{
	while (text.length && is_space(text.data[text.length - 1]))
		text.length--;
	return text;
}

struct difference first_difference(struct span expected, struct span actual)
{
	struct difference difference = {.output = actual};

	if (span_equals(expected, actual))
		return difference;
	while (expected.length || actual.length) {
		difference.line++;
		difference.expected = take_output_line(&expected);
		difference.actual = take_output_line(&actual);
		if (!span_equals(difference.expected, difference.actual))
			return difference;
	}
	return (struct difference){0};
}

bool has_line(struct span text, struct span line)
{
	while (text.length)
		if (span_equals(take_output_line(&text), line))
			return true;
	return false;
}

static uint64_t sum_of_line_hashes(struct span text)
{
	uint64_t sum = 0;

	while (text.length) {
		struct span line = take_output_line(&text);

		if (line.length)
			sum += hash_of(line);
	}
	return sum;
}

bool have_same_lines(struct span one, struct span other)
{
	return sum_of_line_hashes(one) == sum_of_line_hashes(other);
}
