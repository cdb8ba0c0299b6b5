/* One change to the words or lines of a text: actions, a typed list, a link or XML. */
#include "fuzz/readers/seeds.h"

#include <string.h>

#include "base/macros.h"
#include "base/memory.h"

enum { MOST_COPIES = 80 };

typedef struct {
    const char *start;
    size_t size;
} Span;

/* What lies between two of `marks`, about a byte drawn by lot. */
static Span any_span(Input input, const char *marks, Random *random)
{
    const char *start = input.bytes + random_below(random, (int)input.size + 1);
    while (start > input.bytes && !strchr(marks, start[-1])) {
        start--;
    }
    return (Span){start, strcspn(start, marks)};
}

static Span any_line(Input input, Random *random)
{
    Span line = any_span(input, "\n", random);
    line.size += line.start[line.size] == '\n';
    return line;
}

static Input splice(Input input, Span old, Span new, int copies)
{
    const size_t before = (size_t)(old.start - input.bytes);
    const size_t after = input.size - before - old.size;
    const size_t size = before + new.size *(size_t)copies + after;
    char *bytes = memcpy(memory_zeroed(size + 1, 1), input.bytes, before);
    for (int i = 0; i < copies; i++) {
        memcpy(bytes + before + new.size *(size_t)i, new.start, new.size);
    }
    memcpy(bytes + size - after, old.start + old.size, after);
    return (Input){bytes, size};
}

Input mutate_text(Input input, Input donor, Random *random)
{
    static const char *const NUMBERS[] = {
        "0",   "1",   "2",     "3",          "7",           "30",
        "-1",  "48",  "0.001", "360",        "-360",        "999",
        "1e9", "9d9", "99999", "2147483647", "-2147483647", "99999999999999999999"};
    static const char *const MARKS[] = {" \n,@=&'\"<>", " \n", "\n'"};
    const char *marks = MARKS[random_below(random, COUNT_OF(MARKS))];
    const char *number = NUMBERS[random_below(random, COUNT_OF(NUMBERS))];
    const Input source = random_below(random, 2) ? input : donor;
    const int copies = random_below(random, 8) ? 1 : random_below(random, MOST_COPIES);
    const Span line = any_line(input, random);
    Span word = any_span(input, marks, random);
    switch (random_below(random, 6)) {
    case 0:
        return splice(input, line, line, random_below(random, 2) * (copies + 1));
    case 1:
        return splice(input, (Span){line.start, 0}, any_line(source, random), copies);
    case 2:
        word.start += strcspn(word.start, "0123456789");
        word.size = strspn(word.start, "0123456789.");
        return splice(input, word, (Span){number, strlen(number)}, 1);
    case 3:
        word.size += word.start[word.size] != '\0';
        return splice(input, word, word, random_below(random, 2) * (copies + 1));
    default:
        return splice(input, word, any_span(source, marks, random), copies);
    }
}
