/* The pane of one hero or group. */
#include "rules/mordheim/editor/rows.h"
#include "rules/mordheim/outfit.h"

static void group_rows(const Editor *editor, const cJSON *json, const Enrolment *entry)
{
    Form *form = editor->form;
    const cJSON *members = json_member(json, "members");
    int size = entry->size;
    if (form_number(form, "size", "How many", &size, (Range){1, WARBAND_MAX_WARRIORS})) {
        cJSON *resized = cJSON_Duplicate(json, true);
        recruit_resize(resized, entry->sheet.kind, editor->force, size);
        form_replace(form, editor->warriors, json, resized);
    }
    for (int i = 0; i < cJSON_GetArraySize(members); i++) {
        const cJSON *member = cJSON_GetArrayItem(members, i);
        char key[KEY_SIZE];
        TEXT_FORMAT(key, "member %d", i + 1);
        const char *typed = form_text(form, key, text_capitalised(key).text, member->valuestring);
        if (typed) {
            form_replace(form, members, member, cJSON_CreateString(typed));
        }
    }
}

static void injury_rows(Form *form, const cJSON *json, const Sheet *sheet)
{
    const Json entry = json_root(json, "");
    const Json list = json_get(&entry, "injuries");
    for (JsonWalk at = json_walk(&list); json_next(&at);) {
        LastingInjury injury = INJURY_LEG_WOUND;
        injury_read(&at.json, &injury, NULL);
        const InjuryInfo *info = &LASTING_INJURIES[injury];
        rows_element(form, json, "injuries", at.index,
                     (Legend){.label = info->name, .detail = info->meaning});
    }
    if (sheet->rank != RANK_HENCHMAN) {
        form_pick(form, "injury", "Add an injury", NULL);
        for (int i = 0; i < LASTING_INJURY_COUNT; i++) {
            const InjuryInfo *info = &LASTING_INJURIES[i];
            if (info->lowers || sheet->injuries[i] == 0) {
                rows_addition(form, json, "injuries", info->key,
                              (Legend){.label = info->name, .detail = info->meaning});
            }
        }
    }
    form_member_number(form, json, "misses", "Games to miss", 0, (Range){0, MISSES_MOST});
}

void warrior_demote_leader(const Editor *editor)
{
    for (int i = 0; i < editor->company->count; i++) {
        const Sheet *sheet = &editor->company->entries[i].sheet;
        if (sheet->rank == RANK_LEADER) {
            form_put(editor->form, cJSON_GetArrayItem(editor->warriors, i), "rank",
                     sheet->kind->rank == RANK_HERO ? NULL
                                                    : cJSON_CreateString(RANK_NAMES[RANK_HERO]));
        }
    }
}

static void rank_rows(const Editor *editor, const cJSON *json, const Sheet *sheet)
{
    form_pick(editor->form, "rank", "Rank", text_capitalised(RANK_NAMES[sheet->rank]).text);
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        const Word name = text_capitalised(RANK_NAMES[rank]);
        const char *detail = rank == RANK_LEADER ? "the present leader stays on as a hero" : NULL;
        if (!form_option(editor->form, RANK_NAMES[rank],
                         (Legend){.label = name.text, .detail = detail})) {
            continue;
        }
        cJSON *ranked = cJSON_Duplicate(json, true);
        recruit_set_rank(ranked, sheet->kind, rank);
        if (rank == RANK_LEADER) {
            warrior_demote_leader(editor);
        }
        form_replace(editor->form, editor->warriors, json, ranked);
    }
}

static void career_rows(const Editor *editor, const cJSON *json, const Enrolment *entry)
{
    Form *form = editor->form;
    const Sheet *sheet = &entry->sheet;
    form_heading(form, "Profile, before injuries");
    rows_profile(form, json, sheet->unhurt);
    injury_rows(form, json, sheet);
    form_heading(form, "By agreement");
    rows_traits(form, json, sheet->traits);
    if (sheet->rank != RANK_HENCHMAN) {
        rows_skill_lists(editor, json, "skill_lists", sheet->skill_lists);
    }
    if (sheet->rank != RANK_LEADER && entry->size == 1) {
        rank_rows(editor, json, sheet);
    }
    form_member_switch(form, json, "hired", "Hired sword");
    form_member_number(form, json, "cost", "Cost of one, with gear", sheet->list_cost,
                       (Range){0, COST_MOST});
}

void warrior_rows(const Editor *editor, const cJSON *json, const Enrolment *entry)
{
    Form *form = editor->form;
    const Sheet *sheet = &entry->sheet;
    form_member_text(form, json, "name", "Name");
    form_remark(form, TONE_DIM, "%s, %s: %s", sheet->type, RANK_NAMES[sheet->rank],
                rows_profile_text(&sheet->profile).text);
    if (sheet->misses > 0) {
        form_remark(form, TONE_BAD,
                    "Stays off the table for %d game%s, but counts toward the rating (M-WB-2).",
                    sheet->misses, text_plural(sheet->misses));
    }
    if (sheet->rank != RANK_LEADER) {
        if (form_button(form, "duplicate", "Duplicate")) {
            form_insert_after(form, editor->warriors, json,
                              recruit_copy(json, sheet->kind, editor->force));
        }
        if (form_button(form, "dismiss", "Dismiss")) {
            form_delete(form, editor->warriors, json);
        }
    }
    if (sheet->rank == RANK_HENCHMAN) {
        group_rows(editor, json, entry);
    }
    gear_rows(editor, json, sheet);
    mutation_rows(editor, json, sheet);
    learning_rows(editor, json, sheet);
    career_rows(editor, json, entry);
    force_entry_rows(form, json, outfit_bases(sheet));
}
