/* What a typed line means: a yes or a no, a number from a list, a line of a rule, the name of a
 * key, or a command. */
#pragma once

#include "plain/conversation.h"

/* False for a blank line or a comment, which gets no answer. */
bool typed_line_run(struct conversation *conversation, const char *typed);
