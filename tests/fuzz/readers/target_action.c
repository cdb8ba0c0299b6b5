/* What a player types, a line at a time: actions, lengths, and options as --set takes them. The
 * first line is a number, which picks a stored game and a turn of it. */
#include "fuzz/readers/trial.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/action_text.h"

enum { MOST_LINES = 40, SEED_LINES = 10, SEED_SIZE = 8192, QUICK_STARTS = 16, ALL_STARTS = 160 };

static const char *const STORED[] = {
    "wine-and-dash-setup",   "wine-and-dash-finished",   "the-pickup-setup",
    "the-pickup-finished",   "escalation-setup",         "escalation-finished",
    "take-the-cannon-setup", "take-the-cannon-finished", "plain-mordheim-midgame",
    "plain-dux-midgame",     "plain-warmaster-midgame"};

static void open_saves(Bench *bench)
{
    Save **saves = bench->kept = memory_zeroed(COUNT_OF(STORED), sizeof(Save *));
    for (int i = 0; i < COUNT_OF(STORED); i++) {
        Error err;
        saves[i] =
            save_read(file_path("%s/tests/saves/v1/%s.json", SOURCE_ROOT, STORED[i]).text, &err);
        insist(saves[i], "a stored save opens", &err);
    }
}

static void close_saves(Bench *bench)
{
    for (int i = 0; i < COUNT_OF(STORED); i++) {
        save_free(((Save **)bench->kept)[i]);
    }
    free(bench->kept);
}

static const Save *start(const Bench *bench, unsigned long number, Game *game)
{
    const Save *save = ((Save **)bench->kept)[number % COUNT_OF(STORED)];
    const History *history = &save->history;
    const int turn = (int)(number / COUNT_OF(STORED) % (unsigned long)(history->turn_count + 1));
    *game = turn < history->turn_count ? history->turns[turn].game : save->game;
    return save;
}

static void sow(const Bench *bench, bool thorough, Seeds *seeds)
{
    for (unsigned long number = 0; number < (thorough ? ALL_STARTS : QUICK_STARTS); number++) {
        Game game;
        EventLog log = {0};
        Play play = {.setup = start(bench, number, &game)->setup, .game = &game, .log = &log};
        const Option option = play.setup->options[number % (unsigned)play.setup->option_count];
        char text[SEED_SIZE];
        TEXT_FORMAT(text, "%lu\n%s=%s\n", number, option.def->key, option_text(option).text);
        Random random = random_new(number, 1);
        for (int i = 0; i < SEED_LINES && game_decider(&game); i++) {
            const Action action = trial_choose(play_state(&play), &random);
            play_apply(&play, &action, NULL);
            TEXT_APPEND(text, "%s\n", action_text(play.setup, &action).text);
        }
        seeds_add(seeds, text, strlen(text));
        event_log_free(&log);
    }
}

static bool set_option(const Save *save, const char *key, const char *value)
{
    Recipe recipe = {.scenario = save->recipe.scenario}; /* borrowed */
    Length length = 0;
    insist(!length_parse(value, save->setup->table.unit, &length) || abs(length) <= LENGTH_LIMIT,
           "a length that is read is within the limit", NULL);
    const bool set = recipe_set_option(&recipe, key, value, &(Error){0});
    cJSON_Delete(recipe.options);
    return set;
}

static bool play_line(Play *play, const char *line, Preview *preview)
{
    Action action, again;
    Error err = {0};
    if (!action_parse(play->setup, line, &action, &err)) {
        return refused(&err);
    }
    const ActionText text = action_text(play->setup, &action);
    insist(action_parse(play->setup, text.text, &again, &err) &&
               text_equal(action_text(play->setup, &again).text, text.text),
           "an action's text reads as that action", &err);
    View view;
    view_make(play_state(play), viewer_of(game_decider(play->game)), &view);
    view_preview(&view, &action, preview);
    if (!play_apply(play, &action, &err)) {
        return refused(&err);
    }
    insist(state_verify(play_state(play), &err), "a game stays sound", &err);
    return true;
}

/* Accepted if every line is. */
static bool read_lines(const Bench *bench, Input input, Random *random)
{
    (void)random;
    char *rest = NULL;
    Game game;
    const Save *save = start(bench, strtoul(input.bytes, &rest, 10), &game);
    EventLog log = {0};
    Play play = {.setup = save->setup, .game = &game, .log = &log};
    Preview *preview = memory_zeroed(1, sizeof *preview);
    bool accepted = true;
    char *line = strtok_r(rest, "\n", &rest);
    for (int i = 0; line && i < MOST_LINES; i++, line = strtok_r(NULL, "\n", &rest)) {
        char *equals = strchr(line, '=');
        if (equals) {
            *equals = '\0';
        }
        accepted &= equals ? set_option(save, line, equals + 1) : play_line(&play, line, preview);
    }
    trial_reload(play_state(&play), &game);
    event_log_free(&log);
    free(preview);
    return accepted;
}

const Target FUZZ_TARGET = {
    .quick_mutants = 300, .open = open_saves, .close = close_saves, .sow = sow, .read = read_lines};
