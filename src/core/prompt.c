#include "core/prompt.h"

#include "base/text.h"

Offer *offers_add(Offers *offers, Gesture gesture, Action action, const char *format, ...)
{
    offers->count = int_min(offers->count + 1, OFFERS_MAX);
    Offer *offer = &offers->offers[offers->count - 1];
    *offer = (Offer){.gesture = gesture, .action = action, .available = true};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(offer->label, sizeof offer->label, format, arguments);
    va_end(arguments);
    return offer;
}

void offers_promote_last(Offers *offers)
{
    const Offer last = offers->offers[offers->count - 1];
    for (int i = offers->count - 1; i > 0; i--) {
        offers->offers[i] = offers->offers[i - 1];
    }
    offers->offers[0] = last;
}

int offers_count_available(const Offers *offers)
{
    int count = 0;
    for (int i = 0; i < offers->count; i++) {
        count += offers->offers[i].available;
    }
    return count;
}

const Offer *offers_main_gesture(const Offers *offers)
{
    for (int i = 0; i < offers->count; i++) {
        if (offers->offers[i].available && offers->offers[i].gesture != GESTURE_BUTTON) {
            return &offers->offers[i];
        }
    }
    return NULL;
}

void prompt_ask(Prompt *prompt, const char *rule, const char *title, const char *hint)
{
    TEXT_COPY(prompt->rule, rule);
    TEXT_COPY(prompt->title, title);
    TEXT_COPY(prompt->hint, hint);
}

void prompt_usual(Prompt *prompt, Action action, const char *label)
{
    prompt->usual = action;
    offers_add(&prompt->offers, GESTURE_BUTTON, action, "%s", label);
}

void preview_warn(Preview *preview, const char *format, ...)
{
    if (!preview) {
        return;
    }
    char sentence[sizeof preview->warning];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    TEXT_APPEND(preview->warning, "%s%s", preview->warning[0] ? " " : "", sentence);
    preview->confirm = true;
}

const Mark *preview_ghost(const Preview *preview, PieceId piece)
{
    for (int i = 0; i < preview->marks.count; i++) {
        const Mark *mark = &preview->marks.marks[i];
        if (mark->kind == MARK_GHOST && mark->piece == piece) {
            return mark;
        }
    }
    return NULL;
}
