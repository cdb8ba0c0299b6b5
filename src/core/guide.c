#include "core/guide.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

void guide_restart(Guide *guide, Random random)
{
    guide->random = random;
    guide->rolled = guide->answered = guide->line_count = guide->relic_count = 0;
    guide->next = (GuideLine){0};
    guide->waits = false;
}

void guide_free(Guide *guide)
{
    free(guide->lines);
    guide->lines = NULL;
    guide->line_count = guide->line_capacity = 0;
}

static void add_line(Guide *guide, const GuideLine *line)
{
    guide->lines =
        memory_reserve(guide->lines, &guide->line_capacity, guide->line_count + 1, sizeof *line);
    guide->lines[guide->line_count++] = *line;
}

void guide_stage(Guide *guide, const char *title)
{
    GuideLine line = {.is_stage = true};
    TEXT_COPY(line.text, title);
    add_line(guide, &line);
}

int guide_roll(Guide *guide)
{
    const int die = guide->rolled < guide->given_count ? guide->given[guide->rolled]
                                                       : 1 + random_below(&guide->random, 6);
    guide->rolled++;
    if (guide->next.die_count < GUIDE_MAX_DICE) {
        guide->next.dice[guide->next.die_count++] = die;
    }
    return die;
}

void guide_tell(Guide *guide, PieceId piece, Tone tone, const char *format, ...)
{
    guide->next.piece = piece;
    guide->next.tone = tone;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(guide->next.text, sizeof guide->next.text, format, arguments);
    va_end(arguments);
    add_line(guide, &guide->next);
    guide->next = (GuideLine){0};
}

void guide_ask(Guide *guide, PieceId piece, const char *format, ...)
{
    guide->question.piece = piece;
    guide->question.option_count = 0;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(guide->question.text, sizeof guide->question.text, format, arguments);
    va_end(arguments);
}

void guide_option(Guide *guide, const char *label, const char *detail)
{
    Question *question = &guide->question;
    if (question->option_count < GUIDE_MAX_OPTIONS) {
        GuideOption *option = &question->options[question->option_count++];
        TEXT_COPY(option->label, label);
        TEXT_COPY(option->detail, detail);
    }
}

bool guide_answer(Guide *guide, int *option)
{
    const int count = guide->question.option_count;
    assert(count > 0 && !guide->waits);
    guide->waits = count > 1 && guide->answered == guide->answer_count;
    *option = count > 1 && !guide->waits ? guide->answers[guide->answered++] : 0;
    assert(*option >= 0 && *option < count);
    return !guide->waits;
}

void guide_relic(Guide *guide, const char *name)
{
    if (guide->relic_count < GUIDE_MAX_RELICS) {
        TEXT_COPY(guide->relics[guide->relic_count], name);
        guide->relic_count++;
    }
}
