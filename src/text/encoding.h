/* UTF-16 and UTF-32 files, which iconv turns into UTF-8 before anything else sees them. */
#ifndef TEXT_ENCODING_H
#define TEXT_ENCODING_H

#include <iconv.h>

#include "lib/reader.h"

/* All zeros is a closed source; one can serve many files. */
struct source {
	struct reader reader; /* It comes first, so that its filter can find the rest. */
	bool is_plain;        /* The file has no byte order mark, and needs no conversion. */
	iconv_t converter;
	size_t unit;           /* The bytes in one unit of the file's encoding. */
	struct buffer pending; /* These bytes have been read, but not yet converted. */
};

void source_open(struct source *source, const char *path);
void source_close(struct source *source);

#endif
