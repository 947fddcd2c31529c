/* Reading a form from its file. */
#include "custom/form.h"
#include "custom/survey.h"
#include "input/text.h"
#include "lib/escape.h"

void refuse_form(const struct form *form, const struct error *error)
{
	struct buffer path = {0};

	add_escaped(&path, span_of(form->path));
	if (error->line)
		die("%s:%zu: %s", buffer_text(&path), error->line, error->text);
	die("%s: %s", buffer_text(&path), error->text);
}

void load_form(struct form *form, const char *path)
{
	struct text file = {0};
	struct error *error = &file.error;

	form->path = path;
	text_open(&file, path);
	while (text_next(&file) && add_form_line(form, file.line, file.number, error))
		continue;
	if (has_error(error) || !parse_form(form, error) || !survey_form(form, error))
		refuse_form(form, error);
	source_close(&file.source);
	text_free(&file);
}
