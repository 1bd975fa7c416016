/* The rule editor by lines. It holds the same text as on a screen, and a typed line takes the place
 * of the one with its key. */
#pragma once

#include "ui/ui.h"

void describe_editor(struct lines *lines, const struct ui *ui);

/* Whether the editor is open and this is a line of a rule, such as `force = up`. */
bool is_line_of_rule(const struct ui *ui, const char *line);

/* Puts the line into the editor, and runs the rule. A key with no value takes its line out. */
void rule_lines_put(struct ui *ui, const char *line);

void rule_lines_run(struct ui *ui);

void describe_rule_examples(struct lines *lines);

/* The meaning of one word of the language, or for an empty word all their names. */
void describe_rule_words(struct lines *lines, const char *word);
