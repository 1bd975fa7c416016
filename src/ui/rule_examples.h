/* Rules to start from in the editor. */
#pragma once

struct rule_example {
    const char *name;
    const char *about;
    const char *text;
};

/* Each list ends with a NULL name. The second has the built-in rules that a formula can say, under
 * their own names. Those that eat only steer here. */
extern const struct rule_example first_examples[];
extern const struct rule_example built_in_examples[];

/* NULL if there is none of that name. */
const struct rule_example *rule_example_find(const char *name);
