/* The flags that every command which runs a scene shares. */
#pragma once

#include "app/options.h"
#include "run/starting_point.h"

#define DEFAULT_SCENE "reef"
#define DEFAULT_TICKS 300

/* Opens the scene that the operand names, with --seed, --tiles, --set and --at. It complains for
 * itself, and the source needs freeing either way. */
enum status scene_from_flags(struct starting_point *source, struct file_source *files,
                             const struct options *options);

/* From --threads and --simd. The caller frees its pool. */
struct run_options run_options_from_flags(const struct options *options, int usual_threads);

/* From --size. */
enum status size_from_flags(const struct options *options, int *width, int *height);
