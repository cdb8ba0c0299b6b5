#include "core/scene.h"

#include "base/text.h"

/* Counts one more entry, or reuses the last of a full list, and returns its index. */
static int next_entry(int *count, int capacity)
{
    *count = int_min(*count + 1, capacity);
    return *count - 1;
}

const Token *scene_find(const Scene *scene, PieceId piece)
{
    for (int i = 0; i < scene->token_count; i++) {
        if (scene->tokens[i].piece == piece) {
            return &scene->tokens[i];
        }
    }
    return NULL;
}

Token *scene_token(Scene *scene, PieceId piece)
{
    const Token *token = scene_find(scene, piece);
    return token ? &scene->tokens[token - scene->tokens] : NULL;
}

void token_add_badge(Token *token, Badge badge)
{
    token->badges[next_entry(&token->badge_count, TOKEN_MAX_BADGES)] = badge;
}

RosterRow *roster_add(Roster *roster, PieceId piece, const char *icon, const char *name)
{
    RosterRow *row = &roster->rows[next_entry(&roster->row_count, ROSTER_MAX_ROWS)];
    *row = (RosterRow){.piece = piece};
    TEXT_COPY(row->icon, icon);
    TEXT_COPY(row->name, name);
    return row;
}

RosterRow *roster_row(Roster *roster, PieceId piece)
{
    for (int i = 0; i < roster->row_count; i++) {
        if (roster->rows[i].piece == piece) {
            return &roster->rows[i];
        }
    }
    return NULL;
}

void roster_row_status(RosterRow *row, Tone tone, const char *status)
{
    row->tone = tone;
    TEXT_COPY(row->status, status);
}

Tray *scene_add_tray(Scene *scene, const char *title, const char *hint)
{
    Tray *tray = &scene->trays[next_entry(&scene->tray_count, SCENE_MAX_TRAYS)];
    *tray = (Tray){.use = TRAY_SHOW};
    TEXT_COPY(tray->title, title);
    TEXT_COPY(tray->hint, hint);
    return tray;
}

TrayRow *tray_add_row(Tray *tray)
{
    TrayRow *row = &tray->rows[next_entry(&tray->row_count, TRAY_MAX_ROWS)];
    *row = (TrayRow){0};
    return row;
}

void tray_row_add_slot(TrayRow *row, Slot slot)
{
    row->slots[next_entry(&row->slot_count, TRAY_MAX_SLOTS)] = slot;
}

void card_add_stat(Card *card, const char *label, int value)
{
    CardStat *stat = &card->stats[next_entry(&card->stat_count, CARD_MAX_STATS)];
    TEXT_COPY(stat->label, label);
    TEXT_FORMAT(stat->value, "%d", value);
}

static PRINTF_LIKE(4, 0) CardLine *add_line(Card *card, const char *label, const char *rule,
                                            const char *format, va_list arguments)
{
    CardLine *line = &card->lines[next_entry(&card->line_count, CARD_MAX_LINES)];
    *line = (CardLine){.tone = TONE_PLAIN};
    TEXT_COPY(line->label, label);
    TEXT_COPY(line->rule, rule);
    text_vformat(line->value, sizeof line->value, format, arguments);
    return line;
}

CardLine *card_add_line(Card *card, const char *label, const char *rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    CardLine *line = add_line(card, label, rule, format, arguments);
    va_end(arguments);
    return line;
}

CardLine *card_add_news(Card *card, const char *label, const char *rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    CardLine *line = add_line(card, label, rule, format, arguments);
    va_end(arguments);
    line->passing = true;
    return line;
}
