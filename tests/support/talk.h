/* Plain lines, on the real binary or inside the test's process. All that is said is checked to be
 * words: no control code, and no picture made of punctuation. */
#pragma once

#include "plain/conversation.h"

/* Runs `shoal ARGUMENTS --plain` on the script, in a home of that name, and expects status 0. */
const char *plain_at(const char *home, const char *arguments, const char *script);

/* The same in a new home. */
const char *plain(const char *arguments, const char *script);

/* What is said after the script's last line, which is all that follows its earlier answers. */
const char *plain_answer(const char *arguments, const char *script, const char *last_line);

/* Gives the lines to the conversation one by one, and returns all that it says meanwhile. An empty
 * script only listens. A class that is open gets its turns. */
const char *talk(struct conversation *conversation, const char *script);

bool is_picture(const char *line, size_t length);
