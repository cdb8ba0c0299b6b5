#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/referee_lines.h"
#include "core/action_text.h"
#include "store/event_json.h"

enum { INPUT_LINE_SIZE = 4096 };

typedef struct {
    Match *match;
    Viewer viewer;
    View view;
    int events_shown;
    int line_number;
    bool after_return; /* the last line ended in CR, so an LF that follows belongs to it */
    bool ended;
} Referee;

typedef struct {
    int *faces;
    int count, capacity;
} DiceList;

static bool read_dice(const char *list, DiceList *dice, Error *err)
{
    while (list) {
        char item[KEY_SIZE];
        uint64_t face = 0;
        arguments_next_item(&list, item, sizeof item);
        if (!text_to_number(item, DIE_FACES, &face) || face == 0) {
            return fail(err, ERR_USAGE,
                        "--dice takes faces from 1 to %d with commas between, not \"%s\".",
                        DIE_FACES, item);
        }
        dice->faces = memory_reserve(dice->faces, &dice->capacity, dice->count + 1, sizeof(int));
        dice->faces[dice->count++] = (int)face;
    }
    return true;
}

/* The new events, and then the prompt if the game goes on. */
static void report(Referee *referee)
{
    const Match *match = referee->match;
    const int count = match_event_count(match, referee->viewer);
    for (int i = referee->events_shown; i < count; i++) {
        command_print_json(stdout,
                           event_json(match_setup(match), match_event(match, referee->viewer, i)));
    }
    referee->events_shown = count;
    match_view(match, referee->viewer, &referee->view);
    if (match_decider(match)) {
        command_print_json(stdout, prompt_line(&referee->view));
    }
    fflush(stdout);
}

static bool is_bare(const Action *action, int pieces, const char *usage, Error *err)
{
    return (action->piece_count == pieces &&
            action->word_count + action->number_count + action->point_count == 0) ||
           fail(err, ERR_SYNTAX, "Write it as: %s", usage);
}

static bool obey(Referee *referee, const Action *action, Error *err)
{
    Match *match = referee->match;
    if (action_is(action, "view") || action_is(action, "offers")) {
        const bool whole_table = action_is(action, "view");
        if (!is_bare(action, !whole_table, whole_table ? "view" : "offers PIECE", err)) {
            return false;
        }
        command_print_json(stdout, whole_table ? view_line(&referee->view)
                                               : offers_line(&referee->view, action->pieces[0]));
        return true;
    }
    /* Stopping here lets a script end in more `auto` lines than the game needs. */
    referee->ended = !match_decider(match);
    if (action_is(action, "auto")) {
        return referee->ended || (is_bare(action, 0, "auto", err) && match_apply_usual(match, err));
    }
    if (action_is(action, "undo")) {
        return is_bare(action, 0, "undo", err) &&
               (match_undo(match) || refuse(err, "",
                                            "There is nothing to undo. Undo stops at dice, at "
                                            "reveals and where the deciding side changes."));
    }
    if (action_is(action, "redo")) {
        return is_bare(action, 0, "redo", err) &&
               (match_redo(match) || refuse(err, "", "There is nothing to redo."));
    }
    return match_apply(match, action, err);
}

/* False at the end of the input. A line that cannot be taken leaves its fault in `problem`. */
static bool read_line(Referee *referee, char line[INPUT_LINE_SIZE], Error *problem)
{
    int length = 0;
    int letter = getchar();
    if (letter == '\n' && referee->after_return) {
        letter = getchar();
    }
    for (; letter != EOF && letter != '\n' && letter != '\r'; letter = getchar()) {
        if (letter == '\0') {
            error_set(problem, ERR_SYNTAX, "", "The line is not UTF-8 text.");
        } else if (length == INPUT_LINE_SIZE - 1) {
            error_set(problem, ERR_SYNTAX, "", "The line is longer than %d bytes.", length);
        } else {
            line[length++] = (char)letter;
        }
    }
    line[length] = '\0';
    referee->after_return = letter == '\r';
    return letter != EOF || (length > 0 && !ferror(stdin));
}

/* Less any byte order mark, comment and leading spaces. */
static const char *meant_part(char *line)
{
    line[strcspn(line, "#")] = '\0';
    const char *start = text_skip_bom(line);
    while (isspace((unsigned char)*start)) {
        start++;
    }
    return start;
}

static bool converse(Referee *referee, Error *err)
{
    report(referee);
    char line[INPUT_LINE_SIZE];
    for (Error problem = {0};
         !referee->ended && !ferror(stdout) && read_line(referee, line, &problem);
         problem.code = ERR_NONE) {
        referee->line_number++;
        const char *text = meant_part(line);
        if (!text[0] && !problem.code) {
            continue;
        }
        Action action;
        if (problem.code || !action_parse(match_setup(referee->match), text, &action, &problem) ||
            !obey(referee, &action, &problem)) {
            if (problem.code == ERR_INTERNAL) {
                *err = problem;
                return false;
            }
            command_print_json(stdout,
                               refusal_line(&referee->view, referee->line_number, &problem));
        }
        report(referee);
    }
    return true;
}

/* An interruption, or a reader that goes away, ends the game as the end of input does. */
static bool converse_and_save(Referee *referee, const char *path, Error *err)
{
    platform_end_input_when_interrupted();
    /* Saving first finds a bad path before there is a game to lose. */
    if (!match_save(referee->match, path, err)) {
        return false;
    }
    const bool conversed = converse(referee, err);
    return match_save(referee->match, path, err) && conversed;
}

static bool referee_game(const Arguments *arguments, const OpenedGame *game, const DiceList *dice,
                         Error *err)
{
    Referee referee = {.match = game->match, .viewer = VIEWER_ALL};
    if (!command_viewer(arguments, match_setup(game->match), &referee.viewer, err)) {
        return false;
    }
    if (game->from_save) {
        /* The past is not told again, but for the last event of a finished game. */
        const int past = match_event_count(game->match, referee.viewer);
        referee.events_shown = int_max(0, past - !match_decider(game->match));
    }
    match_give_dice(game->match, dice->faces, dice->count);
    const char *path = arguments_value(arguments, FLAG_SAVE);
    return command_quick_start(arguments, game->match, err) &&
           (path ? converse_and_save(&referee, path, err) : converse(&referee, err));
}

static bool run_referee(const Library *library, const Arguments *arguments, Error *err)
{
    DiceList dice = {0};
    OpenedGame game = {0};
    const bool done = read_dice(arguments_value(arguments, FLAG_DICE), &dice, err) &&
                      command_open_game(library, arguments, match_fresh_seed(), &game, err) &&
                      referee_game(arguments, &game, &dice, err);
    match_free(game.match);
    free(dice.faces);
    return done;
}

const Command COMMAND_REFEREE = {
    .name = "referee",
    .usage = "GAME [--dice 3,5,...] [--as SIDE] [--save FILE] [--quick]",
    .summary = "Play without a window: actions in, JSON lines out.",
    .details = "It reads one action a line, such as `move a3 12.5,20`, and writes events, refusals "
               "and prompts.\n"
               "It also takes:\n\n"
               "  auto                  play the prompt's default\n"
               "  view                  print the table\n"
               "  offers PIECE          print what a piece might do\n"
               "  undo, redo            take an action back, or play it again",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{
        [FLAG_DICE] = "faces to use, in order, before any are rolled",
        [FLAG_AS] = "whose secrets to print (default: all)",
        [FLAG_SAVE] = "save the game when the input ends",
        [FLAG_SEED] = "fix the dice (default: different each time)",
        GAME_FLAGS,
    }},
    .run = run_referee,
};
