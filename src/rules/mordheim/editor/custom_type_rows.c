/* The types of warrior that a force defines for itself. */
#include "rules/mordheim/editor/rows.h"

static void lore_rows(const Editor *editor, const cJSON *json, const WarriorType *type)
{
    form_pick(editor->form, "lore", "Magic", type->lore ? type->lore->name : "None");
    if (form_option(editor->form, "none", (Legend){.label = "None"})) {
        form_put(editor->form, json, "lore", NULL);
    }
    for (int i = 0; i < editor->codex->lore_count; i++) {
        const Lore *lore = &editor->codex->lores[i];
        if (form_option(editor->form, lore->key, (Legend){.label = lore->name})) {
            form_put(editor->form, json, "lore", cJSON_CreateString(lore->key));
        }
    }
}

static void type_rows(const Editor *editor, const cJSON *json, const WarriorType *type)
{
    Form *form = editor->form;
    const bool is_used = roster_count_type(editor->company, type) > 0;
    form_member_text(form, json, "name", "Name of the type");
    form_remark(
        form, TONE_DIM,
        "Hire it with \"%s\". It may carry anything, and a change here reaches all who are of it.",
        type->rank == RANK_HENCHMAN ? "Add henchmen" : "Add a hero");
    if (!is_used && form_button(form, "dismiss", "Delete this type")) {
        form_delete(form, json_member(editor->force, "types"), json);
    }
    rows_profile(form, json, type->makeup.profile);
    form_member_number(form, json, "cost", "Cost, without gear", 0, (Range){0, COST_MOST});
    form_member_number(form, json, "experience", "Starting experience", 0,
                       (Range){0, EXPERIENCE_MOST});
    form_member_number(form, json, "most", "Most in a warband", WARBAND_MAX_WARRIORS,
                       (Range){1, WARBAND_MAX_WARRIORS});
    if (!is_used) {
        form_member_name(form, json, "rank", "Rank", RANK_NAMES[type->rank], RANK_NAMES,
                         RANK_COUNT);
    }
    lore_rows(editor, json, type);
    rows_traits(form, json, type->makeup.traits);
    form_heading(form, "Advances");
    form_remark(form, TONE_DIM, "Its race sets how high its profile can rise (M-CAMP-6).");
    form_member_name(form, json, "race", "Race", RACE_NAMES[type->race], RACE_NAMES, RACE_COUNT);
    rows_skill_lists(editor, json, "skills", type->schooling.skill_lists);
}

static void add_type(const Editor *editor, Rank rank)
{
    const cJSON *types = json_member(editor->force, "types");
    char key[KEY_SIZE];
    int number = 0;
    do {
        TEXT_FORMAT(key, "custom-%d", ++number);
    } while (json_member(types, key));
    if (!types) {
        cJSON *empty = cJSON_CreateObject();
        form_put(editor->form, editor->force, "types", empty);
        types = empty;
    }
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "Custom %s", RANK_NAMES[rank]);
    form_put(editor->form, types, key, recruit_custom_type(name, rank));
}

void custom_type_rows(const Editor *editor)
{
    Form *form = editor->form;
    form_heading(form, "Your own types of warrior");
    for (int i = 0; i < editor->company->type_count; i++) {
        const WarriorType *type = &editor->company->types[i];
        const cJSON *json = cJSON_GetArrayItem(json_member(editor->force, "types"), i);
        const Word profile = rows_profile_text(&type->makeup.profile);
        const Word price = rows_price(type->cost);
        if (form_entry(
                form, json, NO_PIECE,
                (Legend){.label = type->name, .detail = profile.text, .price = price.text})) {
            type_rows(editor, json, type);
        }
    }
    form->pane = PANE_LIST;
    form_pick(form, "add type", "Make a type", NULL);
    if (form_option(form, "hero", (Legend){.label = "A type of hero"})) {
        add_type(editor, RANK_HERO);
    }
    if (form_option(form, "henchman", (Legend){.label = "A type of henchman"})) {
        add_type(editor, RANK_HENCHMAN);
    }
}
