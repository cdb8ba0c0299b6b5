/* Scenario files, as the editor opens them and as a game does. */
#include "fuzz/readers/trial.h"

#include "core/exhibit.h"
#include "draft/draft.h"

enum { SET_UP_ACTIONS = 4, ACTIONS = 8 };

static void sow(const Bench *bench, bool thorough, Seeds *seeds)
{
    (void)bench;
    seeds_add_folder(seeds, SOURCE_ROOT "/tests/saves/v1", ".json", "sandtable-scenario");
    if (thorough) {
        seeds_add_folder(seeds, SOURCE_ROOT "/scenarios/plain", ".json", NULL);
        seeds_add_folder(seeds, SOURCE_ROOT "/scenarios", ".json", NULL);
    }
}

/* Its table may break the scenario's terms. */
static void edit(const Bench *bench, const char *path)
{
    Error err = {0};
    Draft *draft = draft_open(&bench->library, path, &err);
    if (!draft) {
        refused(&err);
        return;
    }
    Scene scene;
    View view;
    Card card;
    exhibit_scene(draft_setup(draft), true, &scene);
    exhibit_view(draft_setup(draft), &view);
    for (PieceId id = 1; id <= view.setup->piece_count; id++) {
        view_piece_card(&view, id, &card);
    }
    insist(draft_commit(draft, 0, &err), "the editor can write what it has read", &err);
    draft_free(draft);
}

static bool read_scenario(const Bench *bench, Input input, Random *random)
{
    const FilePath path = bench_file(bench, "scenario.json");
    Error err = {0};
    insist(file_write(path.text, input.bytes, input.size, &err), "it can be written", &err);
    edit(bench, path.text);
    Match *match = match_open(&bench->library, path.text, random_next(random), &err);
    if (!match) {
        return refused(&err);
    }
    const bool skips_set_up = random_below(random, 3) > 0;
    insist(!skips_set_up || match_quick_start(match, &err), "the defaults finish a set-up", &err);
    trial_match(bench, match, skips_set_up ? ACTIONS : SET_UP_ACTIONS, random);
    return true;
}

const Target FUZZ_TARGET = {.quick_mutants = 40, .sow = sow, .read = read_scenario};
