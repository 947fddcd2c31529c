#include "testset/names.h"

#include <ctype.h>
#include <strings.h>
#include <sys/stat.h>

#include "lib/number.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Each choice pairs a word for "in" with a word for "input", since one path may have both. */
static const struct choice {
	const char *for_in, *for_input;
} choices[] = {
	{.for_in = "ans", .for_input = "answer"}, {.for_in = "ans", .for_input = "output"},
	{.for_in = "out", .for_input = "answer"}, {.for_in = "out", .for_input = "output"},
	{.for_in = "sol", .for_input = "answer"}, {.for_in = "sol", .for_input = "output"},
	{.for_in = "ok", .for_input = "answer"},  {.for_in = "ok", .for_input = "output"},
};

enum { CHOICES = sizeof choices / sizeof *choices };

static bool is_word(struct span word, const char *text)
{
	return word.length == strlen(text) && strncasecmp(word.data, text, word.length) == 0;
}

/* A capital I may stand for "input", but it may also be the name of a problem or of a test. */
enum capital_i { KEEP_I, CHANGE_I };

/* Returns the answer's word for this word of an input's path, or NULL if it is the same. */
static const char *answer_word(struct span word, const struct choice *choice, enum capital_i rule)
{
	if (is_word(word, "in"))
		return choice->for_in;
	if (is_word(word, "input"))
		return choice->for_input;
	return rule == CHANGE_I && span_is(word, "I") ? "O" : NULL;
}

/* Returns the run of letters at the start of the text, or else one other byte. */
static struct span next_word(const char *text)
{
	return span_between(text, text + larger_of(strspn(text, LETTERS), 1));
}

/* The first letter gets the case of the model's first letter, and the others that of its last. */
static void add_in_case(struct buffer *to, const char *word, struct span model)
{
	for (size_t i = 0; word[i]; i++) {
		bool is_upper = isupper((unsigned char)model.data[i == 0 ? 0 : model.length - 1]);
		char letter = (char)(is_upper ? toupper((unsigned char)word[i]) : word[i]);

		buffer_add_text(to, span_between(&letter, &letter + 1));
	}
}

/* Returns the last word before the end that an answer's path may change. It may be empty. */
static struct span last_input_word(const char *text, const char *end)
{
	struct span last = {0};

	for (; text < end; text += next_word(text).length)
		if (answer_word(next_word(text), choices, CHANGE_I))
			last = next_word(text);
	return last;
}

bool file_exists(const char *path)
{
	struct stat about;

	return stat(path, &about) == 0 ? !S_ISDIR(about.st_mode) : lstat(path, &about) == 0;
}

/* Tries each choice for the words in one part of the input's path. */
static bool find_by_words(const char *input, struct span part, enum capital_i rule,
                          struct buffer *answer)
{
	const char *end = part.data + part.length;

	for (size_t i = 0; i < CHOICES; i++) {
		answer->length = 0;
		buffer_add_text(answer, span_between(input, part.data));
		for (const char *rest = part.data; rest < end; rest += next_word(rest).length) {
			struct span word = next_word(rest);
			const char *changed = answer_word(word, &choices[i], rule);

			if (changed)
				add_in_case(answer, changed, word);
			else
				buffer_add_text(answer, word);
		}
		buffer_add_text(answer, span_of(end));
		if (strcmp(answer->data, input) != 0 && file_exists(answer->data))
			return true;
	}
	return false;
}

/* In a path such as in/all_in_one.txt, only the name of a folder changes. */
static bool find_by_folder(const char *input, const char *start, struct buffer *answer)
{
	const char *slash = strrchr(start, '/');
	struct span word = last_input_word(start, slash ? slash : start);

	return word.length && find_by_words(input, word, KEEP_I, answer);
}

bool find_answer(const char *input, size_t fixed_bytes, struct buffer *answer)
{
	struct span all = span_of(input + fixed_bytes);
	struct span last = last_input_word(all.data, all.data + all.length);

	if (last.length && (find_by_words(input, all, KEEP_I, answer) ||
	                    find_by_words(input, all, CHANGE_I, answer) ||
	                    find_by_words(input, last, CHANGE_I, answer) ||
	                    find_by_folder(input, all.data, answer)))
		return true;
	answer->length = 0;
	buffer_add_text(answer, span_of(input));
	buffer_add_text(answer, span_of(".a"));
	return file_exists(answer->data);
}

bool has_input_suffix(const char *path)
{
	const char *suffix = strrchr(path, '.');

	return suffix && strcasecmp(suffix, ".in") == 0;
}

void renumber_path(const char *path, const char *other, struct buffer *result)
{
	result->length = 0;
	while (*path) {
		const char *old_number = path + strcspn(path, DIGITS);
		const char *new_number = other + strcspn(other, DIGITS);

		other = new_number + strspn(new_number, DIGITS);
		buffer_add_text(result, span_between(path, old_number));
		buffer_add_text(result, span_between(new_number, other));
		path = old_number + strspn(old_number, DIGITS);
	}
}

/* A number may be too long for any integer type, so its digits are compared. */
static int compare_numbers(const char *one, const char *other)
{
	one += strspn(one, "0");
	other += strspn(other, "0");
	size_t length = strspn(one, DIGITS);

	if (length != strspn(other, DIGITS))
		return length < strspn(other, DIGITS) ? -1 : 1;
	return memcmp(one, other, length);
}

static int ignore_numbers(const char *one, const char *other)
{
	(void)one;
	(void)other;
	return 0;
}

static int compare_with(int (*on_numbers)(const char *, const char *), const char *one,
                        const char *other)
{
	int order = 0;

	while (order == 0 && (*one || *other)) {
		if (is_digit(*one) && is_digit(*other)) {
			order = on_numbers(one, other);
			one += strspn(one, DIGITS);
			other += strspn(other, DIGITS);
		} else {
			order = (unsigned char)*one++ - (unsigned char)*other++;
		}
	}
	return order;
}

int compare_paths(const char *one, const char *other)
{
	int order = compare_with(compare_numbers, one, other);

	return order != 0 ? order : strcmp(one, other);
}

int compare_without_numbers(const char *one, const char *other)
{
	return compare_with(ignore_numbers, one, other);
}
