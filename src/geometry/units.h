/* Lengths are whole hundredths of a millimetre and angles whole hundredths of a degree, so limits
 * and saves are exact. A measured distance is a double in the same unit. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Length;
typedef int32_t Angle; /* clockwise from north */

enum { LENGTH_MM = 100, LENGTH_CM = 1000, LENGTH_INCH = 2540 };
enum { ANGLE_DEGREE = 100, ANGLE_FULL_TURN = 36000 };
/* No coordinate lies farther from the origin (20 m), so differences cannot overflow. */
enum { LENGTH_LIMIT = 2000000 };

/* What a limit forgives: floating-point error, and nothing a player could measure. */
#define LENGTH_EPSILON 1e-6

typedef enum { UNIT_INCH, UNIT_CM } Unit;

static inline Length inches(int count)
{
    return count * LENGTH_INCH;
}

static inline Length centimetres(int count)
{
    return count * LENGTH_CM;
}

static inline Length millimetres(int count)
{
    return count * LENGTH_MM;
}

/* "Within N" and "N or more" both include exactly N. */
static inline bool length_within(double distance, double limit)
{
    return distance <= limit + LENGTH_EPSILON;
}

static inline bool length_at_least(double distance, double limit)
{
    return distance >= limit - LENGTH_EPSILON;
}

Length unit_length(Unit unit);
/* Rounds to the nearest Length. The result must lie within LENGTH_LIMIT. */
Length length_from_units(double value, Unit unit);
/* Reads a typed number of units, such as "12.5". False for anything else, or past LENGTH_LIMIT. */
bool length_parse(const char *text, Unit unit, Length *length);
/* Rounded to four decimals, which length_from_units turns back into the same Length. */
double length_to_units(Length length, Unit unit);

typedef struct {
    char text[24];
} LengthLabel;

/* `9.1"` or `23.5 cm`. A length that is exactly whole has no decimal: `12"`. */
LengthLabel length_label(double distance, Unit unit);
/* The same, but never rounded onto or across `limit` from the side that breaks it: a hair over a
 * 12" maximum reads `12.1"`, and a hair under a 12" minimum reads `11.9"`. */
LengthLabel length_label_under(double distance, double maximum, Unit unit);
LengthLabel length_label_over(double distance, double minimum, Unit unit);
