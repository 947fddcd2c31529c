/* Files that are no text of rows, and the commands that make them so. */
#include "input/parser.h"

#define CONVERT "; convert it first: "

static const char *json_advice(struct span rest)
{
	rest = span_after(rest, leading(rest, " \t\r\n"));
	if (!take_text(&rest, "["))
		return NULL;
	rest = span_after(rest, leading(rest, " \t\r\n"));
	if (take_text(&rest, "["))
		return "a JSON array" CONVERT "jq -r '.[] | join(\" \")' FILE";
	rest = span_after(rest, leading(rest, "0123456789"));
	return leading(rest, "\",") ? "a JSON array" CONVERT "jq -r '.[]' FILE" : NULL;
}

const char *foreign_form(struct span start)
{
	static const char *const forms[][2] = {
		{"\x89PNG", "a PNG image" CONVERT "pngtopnm FILE | ppmtopgm"},
		{"\xff\xd8\xff", "a JPEG image" CONVERT "jpegtopnm FILE | ppmtopgm"},
		{"GIF8", "a GIF image" CONVERT "giftopnm FILE | ppmtopgm"},
		{"\x1f\x8b", "compressed data" CONVERT "gzip -dc FILE"},
		{"PK\3\4", "a ZIP archive or a workbook; unpack it, or save the sheet as CSV"},
	};

	for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
		if (take_text(&start, forms[i][0]))
			return forms[i][1];
	return json_advice(start);
}
