/* Reads INI text, in any of the encodings that editors save in, into a document. */
#pragma once

#include "scene/document.h"

/* Reports the lines that it cannot read and keeps the rest. Returns false if no section was found.
 * The caller frees the document, even if this fails. */
bool document_parse(struct document *document, const char *file, const struct text *bytes,
                    struct report *report);
