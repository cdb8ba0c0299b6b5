#include "geometry/units.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"

Length unit_length(Unit unit)
{
    return unit == UNIT_INCH ? LENGTH_INCH : LENGTH_CM;
}

Length length_from_units(double value, Unit unit)
{
    return (Length)round(value * unit_length(unit));
}

double length_to_units(Length length, Unit unit)
{
    return round(length * 10000.0 / unit_length(unit)) / 10000;
}

static double tenth_of(Unit unit)
{
    return unit_length(unit) / 10.0;
}

static double nearest_tenths(double distance, Unit unit)
{
    return round(distance / tenth_of(unit));
}

/* The point is written by hand, because printf's follows the locale. */
static LengthLabel label_tenths(double tenths, double distance, Unit unit)
{
    const char *sign = tenths < 0 ? "-" : "";
    const char *suffix = unit == UNIT_INCH ? "\"" : " cm";
    const double whole = floor(fabs(tenths) / 10);
    const double decimal = fabs(tenths) - whole * 10;
    LengthLabel label;
    if (decimal > 0 || fabs(distance - tenths * tenth_of(unit)) > LENGTH_EPSILON) {
        TEXT_FORMAT(label.text, "%s%.0f.%.0f%s", sign, whole, decimal, suffix);
    } else {
        TEXT_FORMAT(label.text, "%s%.0f%s", sign, whole, suffix);
    }
    return label;
}

LengthLabel length_label(double distance, Unit unit)
{
    return label_tenths(nearest_tenths(distance, unit), distance, unit);
}

LengthLabel length_label_under(double distance, double maximum, Unit unit)
{
    double tenths = nearest_tenths(distance, unit);
    if (!length_within(distance, maximum) && length_within(tenths * tenth_of(unit), maximum)) {
        tenths += 1;
    }
    return label_tenths(tenths, distance, unit);
}

LengthLabel length_label_over(double distance, double minimum, Unit unit)
{
    double tenths = nearest_tenths(distance, unit);
    if (!length_at_least(distance, minimum) && length_at_least(tenths * tenth_of(unit), minimum)) {
        tenths -= 1;
    }
    return label_tenths(tenths, distance, unit);
}

bool length_parse(const char *text, Unit unit, Length *length)
{
    char *end = NULL;
    const double value = strtod(text, &end);
    if (end == text || *end || !(fabs(value) * unit_length(unit) <= LENGTH_LIMIT)) {
        return false;
    }
    *length = length_from_units(value, unit);
    return true;
}
