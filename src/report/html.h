/* The parts of a page that stands alone and prints well. All text that goes in stays text. */
#pragma once

#include "base/lines.h"
#include "base/text.h"

/* The whole page round this body. The caller frees it. */
struct text html_page(const char *title, const struct text *body);

/* <TAG class="STYLE">TEXT</TAG>, or nothing if the text is empty. `style` may be empty. */
void html_add(struct text *page, const char *tag, const char *style, const char *text);

/* The same for text that it then frees. */
void html_take(struct text *page, const char *tag, const char *style, char *text);

void html_add_table(struct text *page, const struct table *table);
