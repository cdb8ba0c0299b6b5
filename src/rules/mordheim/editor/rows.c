#include "rules/mordheim/editor/rows.h"

Word rows_price(int gold)
{
    Word price;
    TEXT_FORMAT(price.text, "%d gc", gold);
    return price;
}

Word rows_profile_text(const Profile *profile)
{
    Word word = {""};
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        TEXT_APPEND(word.text, "%s%s%d", i ? " " : "", PROFILE_LABELS[i], profile->values[i]);
    }
    return word;
}

void rows_profile(Form *form, const cJSON *owner, Profile profile)
{
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        if (form_stat(form, PROFILE_LABELS[i], &profile.values[i],
                      (Range){profile_least(i), PROFILE_MOST})) {
            form_put(form, owner, "profile", recruit_profile(&profile));
        }
    }
}

void rows_element(Form *form, const cJSON *owner, const char *key, int index, Legend legend)
{
    const cJSON *list = json_member(owner, key);
    if (form_item(form, key, index, legend)) {
        form_delete(form, list, cJSON_GetArrayItem(list, index));
    }
}

void rows_addition(Form *form, const cJSON *owner, const char *key, const char *value,
                   Legend legend)
{
    if (form_option(form, value, legend)) {
        form_append(form, owner, key, cJSON_CreateString(value));
    }
}

/* It has no label if only the rules have a use for it. */
static Legend trait_legend(WarriorTrait trait)
{
    if (trait == TRAIT_NATURAL_WEAPONS) {
        return (Legend){.label = "Teeth and claws", .detail = "no penalty unarmed"};
    }
    if (trait == TRAIT_NO_EXPERIENCE) {
        return (Legend){.label = "Never learns", .detail = "gains no experience"};
    }
    return (Legend){.label = WARRIOR_TRAITS[trait].name, .detail = WARRIOR_TRAITS[trait].meaning};
}

void rows_traits(Form *form, const cJSON *owner, TraitSet had)
{
    const cJSON *list = json_member(owner, "traits");
    for (int i = 0; i < cJSON_GetArraySize(list); i++) {
        const char *key = cJSON_GetArrayItem(list, i)->valuestring;
        Legend legend = {.label = key};
        for (WarriorTrait trait = 0; trait < TRAIT_COUNT; trait++) {
            if (text_same_name(WARRIOR_TRAITS[trait].key, key) && trait_legend(trait).label) {
                legend = trait_legend(trait);
            }
        }
        rows_element(form, owner, "traits", i, legend);
    }
    form_pick(form, "trait", "Add a trait", NULL);
    for (WarriorTrait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (trait_legend(trait).label && !(had & trait_bit(trait))) {
            rows_addition(form, owner, "traits", WARRIOR_TRAITS[trait].key, trait_legend(trait));
        }
    }
}

void rows_skill_lists(const Editor *editor, const cJSON *owner, const char *key, TraitSet had)
{
    const Codex *codex = editor->codex;
    const cJSON *list = json_member(owner, key);
    for (int i = 0; i < cJSON_GetArraySize(list); i++) {
        const Word name = text_capitalised(cJSON_GetArrayItem(list, i)->valuestring);
        rows_element(editor->form, owner, key, i,
                     (Legend){.label = name.text, .detail = "a list of skills to learn from"});
    }
    if (had == trait_bit((unsigned)codex->skill_list_count) - 1) {
        return;
    }
    form_pick(editor->form, "skill list", "Open a skill list", NULL);
    for (int i = 0; i < codex->skill_list_count; i++) {
        const Word name = text_capitalised(codex->skill_lists[i]);
        if (!(had & trait_bit((unsigned)i))) {
            rows_addition(editor->form, owner, key, codex->skill_lists[i],
                          (Legend){.label = name.text});
        }
    }
}
