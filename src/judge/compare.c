#include "judge/compare.h"

#include "judge/hash.h"
#include "judge/tolerance.h"
#include "lib/number.h"

/* The words of a text that are not yet read. */
struct word_reader {
	struct span rest;
	size_t line;
	const char *line_start;
};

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

static size_t common_length(struct span one, struct span other)
{
	size_t length = 0;

	while (length < smaller_of(one.length, other.length) &&
	       one.data[length] == other.data[length])
		length++;
	return length;
}

static struct difference compare_lines(struct span answer, struct span output)
{
	struct difference found = {.output = output};

	for (size_t line = 1; answer.length || output.length; line++) {
		found.expected = take_output_line(&answer);
		found.actual = take_output_line(&output);
		if (!span_equals(found.expected, found.actual)) {
			found.in_output.line = line;
			found.in_output.column = common_length(found.expected, found.actual) + 1;
			found.in_answer = found.in_output;
			return found;
		}
	}
	return (struct difference){0};
}

/* Returns the next word, and gives its place. At the end, the word is empty. */
static struct span read_word(struct word_reader *reader, struct text_place *place)
{
	struct span *rest = &reader->rest;
	size_t length = 0;

	for (; rest->length && is_space(rest->data[0]); *rest = span_after(*rest, 1)) {
		if (rest->data[0] == '\n') {
			reader->line++;
			reader->line_start = rest->data + 1;
		}
	}
	place->line = reader->line;
	place->column = (size_t)(rest->data - reader->line_start) + 1;
	while (length < rest->length && !is_space(rest->data[length]))
		length++;
	struct span word = span_before(*rest, length);

	*rest = span_after(*rest, length);
	return word;
}

static struct difference compare_words(struct comparison how, struct span answer,
                                       struct span output)
{
	struct word_reader expected = {.rest = answer, .line = 1, .line_start = answer.data};
	struct word_reader actual = {.rest = output, .line = 1, .line_start = output.data};
	struct difference found = {.output = output};

	while (expected.rest.length || actual.rest.length) {
		found.expected = read_word(&expected, &found.in_answer);
		found.actual = read_word(&actual, &found.in_output);
		if (span_equals(found.expected, found.actual))
			continue;
		if (!how.allows_error || !is_close_number(found.expected, found.actual, how.error))
			return found;
	}
	return (struct difference){0};
}

struct difference first_difference(struct comparison how, struct span answer, struct span output)
{
	if (span_equals(answer, output))
		return (struct difference){0};
	return how.by_words ? compare_words(how, answer, output) : compare_lines(answer, output);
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
