/* What render, handout and report share. */
#pragma once

#include "cli/command.h"
#include "export/job.h"

/* Opens the first operand, fills in the job from whichever flags were given, and runs it. */
bool exporting_run(const Library *library, const Arguments *arguments, Product product, Error *err);
