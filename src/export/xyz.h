/* Extended XYZ, which ASE and OVITO read. */
#pragma once

#include <stdio.h>

#include "sim/snapshot.h"

void xyz_write(FILE *stream, const struct snapshot *snapshot);
