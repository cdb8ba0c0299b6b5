/* What the parts of the warband editor share. */
#pragma once

#include "base/text.h"
#include "core/force.h"
#include "rules/mordheim/recruit.h"
#include "rules/mordheim/roster.h"

typedef struct {
    Form *form;
    const Codex *codex;
    const Fellowship *company;
    Banner banner;
    const cJSON *force, *warriors;
} Editor;

/* "15 gc" */
Word rows_price(int gold);
/* "M4 WS3 ..." */
Word rows_profile_text(const Profile *profile);

/* Each of these changes a member of `owner`, which is an entry or a custom type. */

void rows_profile(Form *form, const cJSON *owner, Profile profile);
/* Those in its list, and a pick of the rest. `had` need not be offered. */
void rows_traits(Form *form, const cJSON *owner, TraitSet had);
void rows_skill_lists(const Editor *editor, const cJSON *owner, const char *key, TraitSet had);
/* One element of the list `key`, which can be taken away. */
void rows_element(Form *form, const cJSON *owner, const char *key, int index, Legend legend);
/* An option that adds `value` to the list `key`. */
void rows_addition(Form *form, const cJSON *owner, const char *key, const char *value,
                   Legend legend);

/* The panes, and their parts. */
void warrior_rows(const Editor *editor, const cJSON *json, const Enrolment *entry);
void gear_rows(const Editor *editor, const cJSON *json, const Sheet *sheet);
void learning_rows(const Editor *editor, const cJSON *json, const Sheet *sheet);
void mutation_rows(const Editor *editor, const cJSON *json, const Sheet *sheet);
void custom_type_rows(const Editor *editor);

/* Asks for the present leader to become a plain hero. */
void warrior_demote_leader(const Editor *editor);
