#include "barracks/aftermath.h"

#include <inttypes.h>
#include <stdlib.h>

#include "barracks/barracks.h"
#include "base/json_same.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/force_file.h"

struct Aftermath {
    const Library *library;
    const Match *match;
    Side side;
    Guide guide;
    cJSON *force; /* as the answers so far leave it */
};

/* The seed, scenario and forces make the game, so rewinding it to another end gives no second go.
 */
static uint64_t game_number(const Match *match, Side side)
{
    const Recipe *recipe = match_recipe(match);
    char *texts[] = {cJSON_PrintUnformatted(recipe->forces[SIDE_FIRST].json),
                     cJSON_PrintUnformatted(recipe->forces[SIDE_SECOND].json)};
    const char *parts[] = {match_setup(match)->id, texts[0], texts[1]};
    Random mix = random_new(match_seed(match), side);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        for (const char *at = parts[i]; *at; at++) {
            mix = random_new(random_next(&mix), (unsigned char)*at);
        }
    }
    cJSON_free(texts[0]);
    cJSON_free(texts[1]);
    return random_next(&mix);
}

static Word game_id(const Match *match, Side side)
{
    Word id;
    TEXT_FORMAT(id.text, "%016" PRIx64, game_number(match, side));
    return id;
}

typedef bool (*ForceTest)(const cJSON *force, const void *wanted);

/* The first force in the folder that passes. */
static bool find_force(const FilePath *place, ForceTest test, const void *wanted, FilePath *path)
{
    Folder folder;
    bool found = false;
    folder_list(place->text, ".json", &folder, NULL);
    for (int i = 0; i < folder.count && !found; i++) {
        Document force;
        *path = file_path("%s/%s", place->text, folder.entries[i].name);
        found = force_file_read(path->text, &force, NULL) && test(force.json, wanted);
        document_free(&force);
    }
    folder_free(&folder);
    return found;
}

static bool has_played(const cJSON *force, const void *id)
{
    return record_has(force, id);
}

static bool is_unchanged(const cJSON *force, const void *played)
{
    return json_same(force, played);
}

static bool is_namesake(const cJSON *force, const void *played)
{
    return text_equal(json_text_or(force, "name", ""), json_text_or(played, "name", "")) &&
           text_same_name(json_text_or(force, "system", ""), json_text_or(played, "system", ""));
}

bool aftermath_is_kept(const Library *library, const Match *match, Side side, FilePath *path)
{
    const Word id = game_id(match, side);
    const FilePath former = barracks_former_folder(library);
    return find_force(&library->own_forces, has_played, id.text, path) ||
           find_force(&former, has_played, id.text, path);
}

static bool check_not_kept(const Library *library, const Match *match, Side side, Error *err)
{
    FilePath path;
    return !aftermath_is_kept(library, match, side, &path) ||
           fail(err, ERR_REFUSED, "This game is already on the record of %s, in %s.",
                match_setup(match)->sides[side].force, path.text);
}

static const cJSON *as_played(const Aftermath *aftermath)
{
    return match_recipe(aftermath->match)->forces[aftermath->side].json;
}

static void run(Aftermath *aftermath)
{
    const State end = match_state(aftermath->match);
    cJSON_Delete(aftermath->force);
    aftermath->force = cJSON_Duplicate(as_played(aftermath), true);
    guide_restart(&aftermath->guide, random_new(game_number(aftermath->match, aftermath->side), 0));
    if (end.setup->system->mustering->aftermath) {
        end.setup->system->mustering->aftermath(&aftermath->guide, end, aftermath->side,
                                                aftermath->force);
    }
}

Aftermath *aftermath_new(const Library *library, const Match *match, Side side, Error *err)
{
    if (!(!match_decider(match) || fail(err, ERR_REFUSED, "The game is not over.")) ||
        !check_not_kept(library, match, side, err)) {
        return NULL;
    }
    Aftermath *aftermath = memory_zeroed(1, sizeof *aftermath);
    aftermath->library = library;
    aftermath->match = match;
    aftermath->side = side;
    run(aftermath);
    return aftermath;
}

void aftermath_free(Aftermath *aftermath)
{
    if (aftermath) {
        guide_free(&aftermath->guide);
        cJSON_Delete(aftermath->force);
        free(aftermath);
    }
}

const Guide *aftermath_guide(const Aftermath *aftermath)
{
    return &aftermath->guide;
}

void aftermath_answer(Aftermath *aftermath, int option)
{
    Guide *guide = &aftermath->guide;
    if (guide->waits && guide->answer_count < GUIDE_MAX_ANSWERS) {
        guide->answers[guide->answer_count++] = option;
        run(aftermath);
    }
}

void aftermath_take_back(Aftermath *aftermath)
{
    aftermath->guide.answer_count -= aftermath->guide.answer_count > 0;
    run(aftermath);
}

static GameRecord record_of(const Aftermath *aftermath, const char *relic)
{
    const State end = match_state(aftermath->match);
    const Side winner = end.game->result.winner;
    GameRecord game = {.verdict = !winner                     ? VERDICT_DRAWN
                                  : winner == aftermath->side ? VERDICT_WON
                                                              : VERDICT_LOST};
    TEXT_COPY(game.id, game_id(aftermath->match, aftermath->side).text);
    TEXT_COPY(game.date, barracks_today().text);
    TEXT_COPY(game.scenario, end.setup->title);
    TEXT_COPY(game.against, end.setup->sides[side_other(aftermath->side)].force);
    for (; game.relic_count < aftermath->guide.relic_count; game.relic_count++) {
        TEXT_COPY(game.relics[game.relic_count], aftermath->guide.relics[game.relic_count]);
    }
    if (relic[0] && game.relic_count < GUIDE_MAX_RELICS) {
        TEXT_COPY(game.relics[game.relic_count], relic);
        game.relic_count++;
    }
    return game;
}

bool aftermath_keep(Aftermath *aftermath, const char *relic, FilePath *path, Error *err)
{
    const Library *library = aftermath->library;
    const Match *match = aftermath->match;
    const cJSON *played = as_played(aftermath);
    if (!(!aftermath->guide.waits || fail(err, ERR_REFUSED, "A question is still open.")) ||
        !check_not_kept(library, match, aftermath->side, err)) {
        return false;
    }
    const bool altered = !json_same(aftermath->force, played);
    const bool has_file = find_force(&library->own_forces, is_unchanged, played, path) ||
                          (!altered && find_force(&library->own_forces, is_namesake, played, path));
    const char *name = match_setup(match)->sides[aftermath->side].force;
    Document force = document_copy(has_file && !altered ? NULL : aftermath->force, name);
    bool kept = has_file ? altered || force_file_read(path->text, &force, err)
                         : barracks_new_path(library, name, path, err);
    if (kept) {
        const GameRecord game = record_of(aftermath, relic);
        SideInfo info;
        FilePath former;
        record_add(force.json, &game);
        kept = force_describe(&force, &match_recipe(match)->rule_data, &info, err) &&
               (!altered || barracks_keep_former(library, played, &former, err)) &&
               force_file_write(force.json, path->text, err);
    }
    document_free(&force);
    return kept;
}
