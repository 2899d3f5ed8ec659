"""The daily deal's dates, written as in 2027-01-31. MicroPython has no datetime."""

from __future__ import annotations

_MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def day_number(date: str) -> int:
    """Days since the start of year 1, as `datetime.date.toordinal` counts them."""
    parts = date.split("-")
    if [len(part) for part in parts] == [4, 2, 2] and all(c in "-0123456789" for c in date):
        year, month, day = [int(part) for part in parts]
        lengths = list(_MONTHS)
        lengths[1] += year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        if year and 1 <= month <= 12 and 1 <= day <= lengths[month - 1]:
            past = year - 1
            leap_days = past // 4 - past // 100 + past // 400
            return past * 365 + leap_days + sum(lengths[: month - 1]) + day
    raise ValueError(f"“{date[:20]}” is not a date. Write one like 2027-01-31.")


def short_date(date: str) -> str:
    """Such as "31 Jan"."""
    month = 3 * int(date[5:7])
    return f"{int(date[8:])} " + "JanFebMarAprMayJunJulAugSepOctNovDec"[month - 3 : month]


def daily_seed(date: str) -> int:
    # Far from the small seeds that people type into links.
    return (1 << 100) + day_number(date)
