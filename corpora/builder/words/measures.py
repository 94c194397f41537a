"""The short names of units and months, from Unicode CLDR: "hr" for hour, "dec" for December."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from corpora.builder.tables import Tables, string_table
from corpora.builder.words.entries import cleaned

# CLDR's other units would do harm: to a player "7 pm" is no picometers, and "5 st" is a street.
_EVERYDAY = {
    "angle": "degree",
    "area": "square-foot square-mile",
    "digital": "kilobyte megabyte gigabyte terabyte",
    "duration": "year month week day hour minute second",
    "energy": "calorie kilocalorie",
    "electric": "volt",
    "length": "kilometer meter centimeter millimeter mile yard foot inch",
    "mass": "kilogram gram milligram pound ounce",
    "power": "watt kilowatt horsepower",
    "speed": "kilometer-per-hour mile-per-hour",
    "volume": "liter milliliter gallon quart cup fluid-ounce tablespoon teaspoon",
}
_UNITS = {f"{quantity}-{unit}" for quantity, units in _EVERYDAY.items() for unit in units.split()}


def _names(cldr: ElementTree.Element, length: str, unit: str) -> list[str]:
    """The singular, then the plural."""
    patterns = cldr.iterfind(f".//unitLength[@type='{length}']/unit[@type='{unit}']/unitPattern")
    return [*cleaned((pattern.text or "").replace("{0}", "") for pattern in patterns).values()]


def _units(cldr: ElementTree.Element) -> Iterator[str]:
    for unit in sorted(_UNITS):
        for long in _names(cldr, "long", unit)[:1]:
            shorts = {*_names(cldr, "short", unit), *_names(cldr, "narrow", unit)}
            yield from (f"{short},{long}" for short in sorted(shorts) if not short.startswith(long))


def _months(cldr: ElementTree.Element) -> Iterator[str]:
    widths = ".//calendar[@type='gregorian']/months/monthContext[@type='format']/monthWidth"
    long, short = (cldr.findall(f"{widths}[@type='{width}']/month") for width in ("wide", "abbreviated"))
    return (f"{a.text},{b.text}".lower() for a, b in zip(short, long, strict=True))


def measure_tables(english: Path) -> Tables:
    """`english` is CLDR's main/en.xml. Each string of the tables is "short,long"."""
    cldr = ElementTree.parse(english).getroot()
    return string_table("units", list(_units(cldr))) | string_table("months", list(_months(cldr)))
