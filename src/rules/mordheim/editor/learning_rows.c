/* A warrior's experience, skills, spells and mutations. */
#include "rules/mordheim/editor/rows.h"

typedef struct {
    AbilityKind kind;
    const char *member, *pick, *label;
} AbilityRows;

static bool is_barred(const Editor *editor, const Sheet *sheet, const Ability *ability)
{
    return ability->kind == ABILITY_SKILL
               ? !roster_may_learn(editor->codex, SIDE_FIRST, sheet, ability)
               : sheet->kind->mutations == MUTATIONS_NONE;
}

/* As his `index`th of its kind. The legend points into `price`. */
static Legend legend_for(const Editor *editor, const Sheet *sheet, const Ability *ability,
                         int index, Word *price)
{
    *price = ability->kind == ABILITY_SKILL ? text_capitalised(ability->list)
                                            : rows_price(ability_price(ability, index));
    return (Legend){ability->name, ability->text, price->text, is_barred(editor, sheet, ability)};
}

static void ability_rows(const Editor *editor, const cJSON *json, const Sheet *sheet,
                         AbilityRows rows)
{
    int count = 0;
    Word price;
    /* A sheet has them in the order of the file. */
    for (int i = 0; i < sheet->ability_count; i++) {
        if (sheet->abilities[i]->kind == rows.kind) {
            rows_element(editor->form, json, rows.member, count,
                         legend_for(editor, sheet, sheet->abilities[i], count, &price));
            count++;
        }
    }
    form_pick(editor->form, rows.pick, rows.label, NULL);
    for (int barred = 0; barred <= 1; barred++) {
        for (int i = 0; i < editor->codex->ability_count; i++) {
            const Ability *ability = &editor->codex->abilities[i];
            if (ability->kind == rows.kind && !sheet_has_ability(sheet, ability) &&
                is_barred(editor, sheet, ability) == barred) {
                rows_addition(editor->form, json, rows.member, ability->key,
                              legend_for(editor, sheet, ability, count, &price));
            }
        }
    }
}

void mutation_rows(const Editor *editor, const cJSON *json, const Sheet *sheet)
{
    if (sheet->kind->mutations != MUTATIONS_NONE ||
        sheet_count_abilities(sheet, ABILITY_MUTATION) > 0) {
        form_heading(editor->form, "Mutations");
        ability_rows(editor, json, sheet,
                     (AbilityRows){ABILITY_MUTATION, "mutations", "mutation", "Buy a mutation"});
    }
}

static Legend spell_legend(const Editor *editor, const Sheet *sheet, const Spell *spell)
{
    const Lore *lore = codex_lore_of(editor->codex, spell);
    return (Legend){.label = spell->name,
                    .detail = spell->text,
                    .barred = !roster_may_know(editor->codex, SIDE_FIRST, sheet, lore)};
}

static void spell_rows(const Editor *editor, const cJSON *json, const Sheet *sheet)
{
    const Codex *codex = editor->codex;
    const Json entry = json_root(json, "");
    const Json list = json_get(&entry, "spells");
    form_heading(editor->form, "Spells and prayers");
    if (sheet->lore && sheet->spell_count == 0) {
        form_remark(editor->form, TONE_DIM,
                    "With none chosen, one is rolled as the next game starts (M-MAG-1).");
    }
    for (JsonWalk at = json_walk(&list); json_next(&at);) {
        const Spell *spell = NULL;
        codex_read_spell(codex, &at.json, &spell, NULL);
        rows_element(editor->form, json, "spells", at.index, spell_legend(editor, sheet, spell));
    }
    form_pick(editor->form, "spell", "Add a spell or prayer", NULL);
    for (int barred = 0; barred <= 1; barred++) {
        for (int i = 0; i < codex->lore_count * LORE_SPELLS; i++) {
            const Spell *spell = &codex->lores[i / LORE_SPELLS].spells[i % LORE_SPELLS];
            const Legend legend = spell_legend(editor, sheet, spell);
            if (legend.barred == barred) {
                rows_addition(editor->form, json, "spells", spell->key, legend);
            }
        }
    }
}

void learning_rows(const Editor *editor, const cJSON *json, const Sheet *sheet)
{
    if (sheet->lore || sheet->spell_count > 0 ||
        roster_inherited_lore(editor->codex, SIDE_FIRST, sheet)) {
        spell_rows(editor, json, sheet);
    }
    form_heading(editor->form, "Experience");
    form_member_number(editor->form, json, "experience", "Experience",
                       sheet->kind->makeup.experience, (Range){0, EXPERIENCE_MOST});
    if (sheet->rank != RANK_HENCHMAN || sheet_count_abilities(sheet, ABILITY_SKILL) > 0) {
        ability_rows(editor, json, sheet,
                     (AbilityRows){ABILITY_SKILL, "skills", "skill", "Add a skill"});
    }
}
