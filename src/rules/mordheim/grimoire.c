#include "rules/mordheim/grimoire.h"

#include "base/text.h"
#include "rules/mordheim/bonus.h"

int grimoire_count(State state, PieceId id)
{
    return warrior_of(state, id)->spell_rolled ? 1 : sheet_of(state, id)->spell_count;
}

const Spell *grimoire_spell(State state, PieceId id, int index)
{
    const int rolled = warrior_of(state, id)->spell_rolled;
    const Sheet *sheet = sheet_of(state, id);
    return rolled ? &sheet->lore->spells[rolled - 1] : sheet->spells[index].spell;
}

int grimoire_find(State state, PieceId id, const char *key)
{
    for (int i = 0; i < grimoire_count(state, id); i++) {
        if (text_same_name(grimoire_spell(state, id, i)->key, key)) {
            return i;
        }
    }
    return -1;
}

int grimoire_needs(State state, PieceId id, int index)
{
    const Spell *spell = grimoire_spell(state, id, index);
    return int_max(spell->difficulty - sheet_of(state, id)->spells[index].eased -
                       bonus_of(state, id, spell->prayer ? EFFECT_PRAYING : EFFECT_CASTING),
                   2);
}

void grimoire_roll_all(Play *play)
{
    const State state = play_state(play);
    FOR_EACH_WARRIOR (id, state) {
        if (!sheet_of(state, id)->lore || grimoire_count(state, id) > 0) {
            continue;
        }
        const int die = play_roll_one(play);
        warrior_to_change(play, id)->spell_rolled = die;
        const Spell *spell = grimoire_spell(state, id, 0);
        Event *event = play_piece_event(play, "spell_learned", id, "M-MAG-1", "%s knows %s",
                                        state_name(state, id), spell->name);
        event_dice(event, &die, 1);
        event_text(event, "spell", spell->key);
        event_detail(event, "%s", spell->text);
    }
}

PieceId grimoire_awakener(State state, PieceId hero, const Spell **spell)
{
    if (sheet_of(state, hero)->rank == RANK_HENCHMAN ||
        warrior_of(state, hero)->condition != OUT_OF_ACTION) {
        return NO_PIECE;
    }
    FOR_EACH_WARRIOR (id, state) {
        for (int i = 0; i < grimoire_count(state, id); i++) {
            *spell = grimoire_spell(state, id, i);
            if ((*spell)->time == CAST_AFTER_GAME &&
                state_side(state, id) != state_side(state, hero)) {
                return id;
            }
        }
    }
    return NO_PIECE;
}
