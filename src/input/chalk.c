#include "input/chalk.h"

#include <string.h>

void chalk_ping(Chalk *chalk, Point at)
{
    chalk->pings++;
    chalk->pinged = at;
}

void chalk_begin_arrow(Chalk *chalk, Point from)
{
    if (chalk->arrow_count == CHALK_MAX_ARROWS) {
        memmove(chalk->arrows, chalk->arrows + 1, sizeof chalk->arrows - sizeof(ChalkArrow));
        chalk->arrow_count--;
    }
    chalk->arrows[chalk->arrow_count++] = (ChalkArrow){from, from};
}

void chalk_draw_to(Chalk *chalk, Point to)
{
    if (chalk->arrow_count) {
        chalk->arrows[chalk->arrow_count - 1].to = to;
    }
}
