/* Putting a whole design into the open world, and taking one out as an entry. */
#pragma once

#include "sandbox/sandbox.h"

/* Gives a preset's game the design that was last kept, if there is one. Call it just after the
 * preset has been opened, unless the user has asked for other settings. */
void designs_recall(struct sandbox *sandbox);

/* Takes the design of an entry's text. One undo takes back all of it. */
bool designs_take_entry(struct sandbox *sandbox, const char *file, const struct text *bytes,
                        struct problem *problem);

/* Writes the present design as an entry. False if it is not within the limits. */
bool designs_spell_entry(const struct sandbox *sandbox, struct text *text, struct problem *problem);

/* ACTION_BEST_DESIGN, ACTION_WRITE_ENTRY, ACTION_OPEN_ENTRY or ACTION_SEND_ENTRY. */
bool designs_perform(struct sandbox *sandbox, const struct action *action, struct problem *problem);
