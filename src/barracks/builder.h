/* A force being edited. Each answer changes a copy of its document, which must compile, so the
 * editor cannot hold what a file could not. */
#pragma once

#include "store/library.h"
#include "store/record.h"

typedef struct Builder Builder;

/* A new list of the least force of each kind, to build on. NULL on failure. */
cJSON *builder_starters(const Library *library, const RuleSystem *system, Error *err);

/* Copies `force`. NULL on failure. */
Builder *builder_new(const Library *library, const Document *force, Error *err);
/* The same from a file, or the id of a ready force or one of the player's; `path` is the file. */
Builder *builder_open(const Library *library, const char *name, FilePath *path, Error *err);
/* Accepts NULL. */
void builder_free(Builder *builder);

/* Each lasts until the next change or selection. The force is the Setup's first side. */
const cJSON *builder_json(const Builder *builder);
const Setup *builder_setup(const Builder *builder);
const Form *builder_form(const Builder *builder);
const Reckoning *builder_reckoning(const Builder *builder);
const Record *builder_record(const Builder *builder);

void builder_select(Builder *builder, int entry);
/* If the rules refuse the change, nothing has changed. */
bool builder_answer(Builder *builder, FormAnswer answer, Error *err);

bool builder_can_undo(const Builder *builder);
bool builder_can_redo(const Builder *builder);
void builder_undo(Builder *builder);
void builder_redo(Builder *builder);
