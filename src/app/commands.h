/* The subcommands. Each has a file of its own, and a row in the table in main.c. */
#pragma once

#include "app/options.h"

#define SHOAL_VERSION "1.1.0"

enum status command_play(const struct options *options);
enum status command_lesson(const struct options *options);
enum status command_dump(const struct options *options);
enum status command_sweep(const struct options *options);
enum status command_check(const struct options *options);
enum status command_grade(const struct options *options);
enum status command_mark(const struct options *options);
enum status command_report(const struct options *options);
enum status command_tournament(const struct options *options);
enum status command_host(const struct options *options);
enum status command_join(const struct options *options);
enum status command_list(const struct options *options);
enum status command_show(const struct options *options);
