/* Collecting the lines of a form, and copying and freeing it. */
#include "form/form.h"

#include <stdlib.h>

#include "form/parse.h"
#include "lib/escape.h"
#include "lib/memory.h"

bool add_form_line(struct form *form, struct span line, size_t number, struct error *error)
{
	line = trim_end(skip_blanks(line));
	if (line.length == 0 || line.data[0] == '#')
		return true;
	if (form->statement_count == MAX_STATEMENTS)
		return FAIL(error, number, 0, "the form is over the limit of %d lines",
		            MAX_STATEMENTS);
	if (form->text.length + line.length >= MAX_FORM_BYTES)
		return FAIL(error, number, 0, "the form is over the limit of 65,536 bytes");
	if (!form->statements)
		form->statements = new_object(MAX_STATEMENTS * sizeof *form->statements);
	form->statements[form->statement_count++].line = number;
	buffer_add_text(&form->text, line);
	buffer_add_text(&form->text, span_of("\n"));
	return true;
}

void say_of_form(const struct form *form, size_t line, const char *text)
{
	struct buffer path = {0};

	add_escaped(&path, span_of(form->path));
	if (line)
		say("%s:%zu: %s", buffer_text(&path), line, text);
	else
		say("%s: %s", buffer_text(&path), text);
	buffer_free(&path);
}

void refuse_form(const struct form *form, const struct error *error)
{
	say_of_form(form, error->line, error->text);
	exit(STATUS_TROUBLE);
}

bool is_same_form(const struct form *one, const struct form *other)
{
	return span_equals(buffer_span(&one->text), buffer_span(&other->text)) &&
	       one->has_only_keyword_rules == other->has_only_keyword_rules;
}

void copy_form(struct form *to, const struct form *from)
{
	struct form copy = {.path = from->path,
	                    .has_only_keyword_rules = from->has_only_keyword_rules};
	struct error error = {0};

	if (is_same_form(to, from))
		return;
	/* These lines have been parsed before, so nothing can fail. */
	for (size_t i = 0; i < from->statement_count; i++)
		add_form_line(&copy, from->statements[i].text, from->statements[i].line, &error);
	parse_form(&copy, &error);
	free_form(to);
	*to = copy;
}

void free_form(struct form *form)
{
	buffer_free(&form->text);
	free(form->statements);
	free_parsed(form);
	*form = (struct form){0};
}
