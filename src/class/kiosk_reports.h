/* A kiosk's students can take no file away, so the host writes their reports beside their hand-ins.
 */
#pragma once

#include "class/collection.h"

/* Starts the next that is due for a finished lesson, unless one is under way. */
void kiosk_reports_write_next(struct collection *collection);

/* For the end of the class: those of unfinished work too. False, with the reason in the
 * collection's `trouble`, if any could not be written. */
bool kiosk_reports_write_all(struct collection *collection);
