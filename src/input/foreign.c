#include "input/foreign.h"

#include "lib/scan.h"
#include "text/spellings.h"
#include "text/tokens.h"

#define CONVERT "; convert it first: "
#define TO_GREY " FILE | ppmtopgm"
#define USE_SAVETXT "; write it with numpy.savetxt instead"
#define ZIP_ADVICE "a ZIP archive or a workbook; unpack it, or save the sheet as CSV"
#define WHITE_SPACE " \t\r\n"

/* Without a white background, transparent ground would become wall. */
#define PNG_COMMAND "pngtopnm -mix -background=white" TO_GREY

#define TIFF_COMMAND "gdal_translate -b 1 -unscale -ot Float32 -of AAIGrid FILE grid.asc"

/* NumPy wraps long rows, so the command joins the lines and then cuts them at each ]. */
#define PRINTED_ARRAY "a printed array" CONVERT "tr -d \"[,'\\n\" <FILE | tr ']' '\\n'"

static const char *array_advice(struct span start)
{
	struct span rest = after_leading(start, WHITE_SPACE);
	/* JSON has commas between its items, and no single quotes. */
	bool could_be_json = count_byte(start, ',') > 0 && count_byte(start, '\'') == 0;

	if (take_text(&rest, "array(["))
		return "a NumPy array as Python shows it" USE_SAVETXT;
	if (take_text(&rest, "[,1]"))
		return "a matrix as R shows it; "
		       "write it with write.table(x, row.names=FALSE, col.names=FALSE) instead";
	if (!take_text(&rest, "["))
		return NULL;
	rest = after_leading(rest, WHITE_SPACE);
	if (take_text(&rest, "[")) {
		if (!could_be_json)
			return PRINTED_ARRAY;
		/* Without tostring, jq would leave out each null. */
		return "a JSON array" CONVERT "jq -r '.[] | map(tostring) | join(\" \")' FILE";
	}
	if (leading(after_leading(rest, DIGITS), "\",") > 0)
		return "a JSON array" CONVERT "jq -r '.[]' FILE";
	return NULL;
}

/* The byte order, and then 42 in two bytes. A large file has 43. */
static bool is_tiff(struct span start)
{
	enum { MAGIC_LENGTH = 4 };
	static const char magics[][MAGIC_LENGTH + 1] = {"II*\0", "II+\0", "MM\0*", "MM\0+"};

	for (size_t i = 0; start.length >= MAGIC_LENGTH && i < sizeof magics / sizeof *magics; i++)
		if (memcmp(start.data, magics[i], MAGIC_LENGTH) == 0)
			return true;
	return false;
}

const char *foreign_advice(struct span start)
{
	static const struct {
		const char *magic, *advice;
	} formats[] = {
		{.magic = "\x89PNG", .advice = "a PNG image" CONVERT PNG_COMMAND},
		{.magic = "\xff\xd8\xff", .advice = "a JPEG image" CONVERT "jpegtopnm" TO_GREY},
		{.magic = "GIF8", .advice = "a GIF image" CONVERT "giftopnm" TO_GREY},
		{.magic = "P7\n", .advice = "a PAM image" CONVERT "pamtopnm" TO_GREY},
		{.magic = "\x1f\x8b", .advice = "compressed data" CONVERT "gzip -dc FILE"},
		{.magic = "PK\3\4", .advice = ZIP_ADVICE},
		{.magic = "\x93NUMPY", .advice = "a NumPy .npy file" USE_SAVETXT},
	};

	if (is_tiff(start))
		return "a TIFF image" CONVERT TIFF_COMMAND;
	for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
		if (take_text(&start, formats[i].magic))
			return formats[i].advice;
	return array_advice(start);
}
