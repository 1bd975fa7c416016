/* Making one text of a definition from another. The caller frees what these return. */
#pragma once

#include "sim/own/definition.h"

/* The text with these lines in place of any that have the same keys, and the rest added. */
char *definition_amend(const char *text, const char *amendment);

/* The text as one line, for a log or a flag: " | " parts its lines, and a | of its own is doubled.
 */
char *definition_spell(const char *text);

/* The text that was spelled so. A formula alone replaces just the `force` of the old text. */
char *definition_unspell(const char *spelled, const char *old);
