/* The form and the input that the oracle of forms works on, and their numbers and cells. */
#ifndef ORACLE_FORM_TEXT_H
#define ORACLE_FORM_TEXT_H

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 200, MAX_WORDS = 40, MAX_NAMES = 200, WORD_SIZE = 64 };

struct line {
	char *words[MAX_WORDS];
	int count;
};

/* Where a grid stands in the input. */
struct grid {
	size_t first_line, first_place;
	long long rows, cols;
	bool is_matrix;
};

static struct line form[MAX_LINES];
static int form_length;

static struct {
	char text[WORD_SIZE];
	long long value;
} names[MAX_NAMES];
static int name_count;

static char **input;
static size_t input_length, next_line;
static bool divided_by_zero;

static long long *variable(const char *text, size_t length)
{
	for (int i = 0; i < name_count; i++)
		if (strlen(names[i].text) == length && strncmp(names[i].text, text, length) == 0)
			return &names[i].value;
	memcpy(names[name_count].text, text, length);
	return &names[name_count++].value;
}

static long long operand(const char **text)
{
	long long sign = 1;
	size_t length = 0;

	if (**text == '-') {
		sign = -1;
		++*text;
	}
	const char *start = *text;

	while (isalnum((unsigned char)start[length]))
		length++;
	*text += length;
	return sign * (isdigit((unsigned char)*start) ? strtoll(start, NULL, 10)
	                                              : *variable(start, length));
}

static long long product(const char **text)
{
	long long value = operand(text);

	while (**text == '*' || **text == '/' || **text == '%') {
		char operation = *(*text)++;
		long long other = operand(text);

		if (operation == '*')
			value *= other;
		else if (other == 0)
			divided_by_zero = true;
		else if (operation == '%')
			value = (value % other + llabs(other)) % llabs(other);
		else
			value = (value - (value % other + other) % other) / other;
	}
	return value;
}

static long long sum(const char *text)
{
	long long value = product(&text);

	while (*text == '+' || *text == '-') {
		char operation = *text++;

		value += operation == '+' ? product(&text) : -product(&text);
	}
	return value;
}

static long long upper_end(const char *range)
{
	const char *dots = strstr(range, "..");

	if (!dots)
		return sum(range);
	return dots[2] == '\0' ? 1000000000000000000 : sum(dots + 2);
}

static bool number_fits(const char *word, const char *range)
{
	long long number = strtoll(word, NULL, 10);
	char again[WORD_SIZE];

	snprintf(again, sizeof again, "%lld", number);
	return strcmp(again, word) == 0 && sum(range) <= number && number <= upper_end(range);
}

/* Copies the next character or word of the text, and moves past it and its space. */
static bool next_cell(const char **text, bool is_word, char *cell)
{
	size_t length = is_word ? strcspn(*text, " ") : strnlen(*text, 1);

	if (length == 0 || length >= WORD_SIZE)
		return false;
	snprintf(cell, WORD_SIZE, "%.*s", (int)length, *text);
	*text += length;
	if (is_word && **text == ' ' && (*text)[1] != '\0')
		++*text;
	return true;
}

static bool cell_is(const char *cell, const char *rule, bool is_matrix)
{
	char symbols[WORD_SIZE];

	snprintf(symbols, sizeof symbols, "%.*s", (int)strcspn(rule + 1, "=") + 1, rule);
	if (is_matrix)
		return strstr(symbols, "..") ? number_fits(cell, symbols)
		                             : strcmp(cell, symbols) == 0;
	return symbols[0] <= cell[0] && cell[0] <= symbols[strlen(symbols) - 1];
}

static bool starts_with(int index, const char *keyword)
{
	return index < form_length && strcmp(form[index].words[0], keyword) == 0;
}

#endif
