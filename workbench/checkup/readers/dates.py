"""The days that a text names, and the day after which one of its clauses no longer holds."""

import re
from calendar import monthrange
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from .clauses import Parts

MONTH_NAMES = """
    january jan enero janeiro janvier januar gennaio januari января січня stycznia ocak
    february feb febrero fevereiro février februar febbraio februari февраля лютого lutego şubat
    march mar marzo março mars märz maart maret марта березня marca mart
    april apr abril avril aprile апреля квітня kwietnia nisan
    may mayo maio mai maggio mei maj мая травня maja mayıs
    june jun junio junho juin juni giugno июня червня czerwca haziran
    july jul julio julho juillet juli luglio июля липня lipca temmuz
    august aug agosto août augustus agustus augusti августа серпня sierpnia ağustos
    september sep sept septiembre setembro septembre settembre сентября вересня września eylül
    october oct octubre outubro octobre oktober ottobre октября жовтня października ekim
    november nov noviembre novembro novembre ноября листопада listopada kasım
    december dec diciembre dezembro décembre dezember dicembre desember декабря грудня grudnia aralık
"""
MONTHS = {name: n for n, line in enumerate(MONTH_NAMES.strip().split("\n"), 1) for name in line.split()}
# Only an abbreviated month may be followed by a full stop: Dec. 18.
MONTH = rf"\b(?P<month>{'|'.join(MONTHS)})\b(?:(?<=\b\w{{3}})(?<!may)\.(?= \d))?"
YEAR = r"(?P<year>20\d\d)(?![0-9])"
ORDINAL = r"(?:st|nd|rd|th|er|º)?"
DASH = r" ?[-–—~〜～至到] ?"
# Not inside a file's name, an address or a version.
START, END = r"(?<![0-9A-Za-z_/.=#-])", r"(?![0-9_/]|[.:-][0-9a-z])"
DAY = r"(?P<day>[0-3]?\d)"
UNSPACED_MONTH = rf"(?:{YEAR} ?[年년] ?|(?<!\d))(?P<month>1?\d) ?[月월]"
# As in "3-23 August" and "del 3 al 23 de agosto".
FIRST_DAY = rf"(?:(?P<first>\d\d?){ORDINAL}(?:{DASH}| (?:to|al?|au|bis|по) ))?"
FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{START}{YEAR}[-/.](?P<month>[01]?\d)[-/.]{DAY}{END}",
        rf"{UNSPACED_MONTH} ?(?:(?P<first>\d\d?)[日号일]?{DASH})?{DAY} ?[日号號일]",
        rf"{START}(?P<either>[0-3]?\d)[/.]{DAY}[/.]{YEAR}{END}",
        rf"(?<![\d:.]){FIRST_DAY}{DAY}{ORDINAL}\.? (?:de |of )?{MONTH}(?:,? (?:del? )?{YEAR})?",
        rf"{MONTH} {FIRST_DAY}{DAY}{ORDINAL}\b(?![:%]|[.,]\d)(?:,? {YEAR})?",
        rf"(?<!\d){DAY} tháng (?P<month>1?\d)(?!\d)(?: năm {YEAR})?",
        rf"{MONTH},? (?:de )?{YEAR}",
        rf"{YEAR} ?[年년] ?(?P<month>1?\d) ?[月월]",
    )
]
# Words that mark a date as a deadline. In a text with no save date, only such dates are reported.
UNTIL = re.compile(
    r"(?:\b(?:until|till|through|thru|ends?|expires?|hasta|até|jusqu['’]\w+|bis|fino al?|до|sampai|đến)"
    r"(?: [^\W\d]{1,9},?){0,3}:? |截止到?|截至|直到)$",
    re.IGNORECASE,
)
UNTIL_AFTER = re.compile(r" ?(?:まで|迄|까지|之?前|为止|截止)")
# The patterns below suppress findings: start dates, yearly events and past events don't expire.
SINCE = re.compile(
    r"(?:\b(?:since|from|after|as of|start\w*|begin\w*|effective|desde|partir|depuis|dès|seit|ab|dal|с|sejak)"
    r"(?: [^\W\d]{1,9},?){0,2} |[自从從])$",
    re.IGNORECASE,
)
SINCE_AFTER = re.compile(r" ?(?:起|开始|以[后後降来]|之后|から|より|부터|onward)")
YEARLY = re.compile(
    r"\b(?:every|each|annual|yearly|born|b-?day|birthday|anniversar|cada|tod[oa]s? |anual|cumple|aniversár"
    r"|chaque|tous les|annuel|jede[nsr]|jährlich|geburtstag|hochzeitstag|ogni|compleanno|кажд|ежегод|рождени"
    r"|setiap|ulang tahun|sinh nhật|[hH][àằ]ng năm)|[每毎]年|生日|[纪記紀]念日|周年|매년|생일|기념일",
    re.IGNORECASE,
)
PAST_TENSE = re.compile(r"\b(?:was|were|had|[a-z]{2,20}ed(?: [^\W\d]{1,20}){1,4} on)\b", re.IGNORECASE)
NEAR = 50
# A date without a year counts as upcoming if it is at most this many days after the text was saved. Otherwise
# it is taken to mean the past one, and is not reported.
DAYS_AHEAD, DAYS_AHEAD_OF_AN_END = 150, 240
# In a text with no save date, a deadline without a year that is older than this is read as next year's.
DAYS_BEHIND = 150


class Mention(NamedTuple):
    start: int
    end: int
    year: int | None
    # The months and days that it may mean. Day 0 stands for the month's last.
    readings: list[tuple[int, int]]
    is_range: bool


class Deadline(NamedTuple):
    start: int
    end: int
    day: date


def mentions(text: str) -> list[Mention]:
    found: list[Mention] = []
    taken = bytearray(len(text))
    for form in FORMS if re.search(r"\d", text) else ():
        for match in form.finditer(text):
            if not any(taken[match.start() : match.end()]) and (mention := _mention(match)):
                taken[match.start() : match.end()] = b"\1" * len(match[0])
                found.append(mention)
    return sorted(found)


def deadlines(text: str, saved: date | None, first_seen: date) -> Iterator[Deadline]:
    """The latest date of each sentence that has one. Dates already past when it was saved are skipped."""
    sentences, by_sentence = Parts(text), defaultdict(list)
    for mention in mentions(text):
        by_sentence[sentences.around(mention.start, mention.start + 1)].append(mention)
    for (start, end), named in by_sentence.items():
        last, sentence = named[-1], text[start:end]
        before, after = text[max(start, last.start - NEAR) : last.start], text[last.end : last.end + NEAR]
        is_end = bool(UNTIL.search(before) or UNTIL_AFTER.match(after))
        is_range = last.is_range or (len(named) > 1 and last.start - named[-2].end <= len(" through "))
        is_start = not (is_end or is_range) and bool(SINCE.search(before) or SINCE_AFTER.match(after))
        is_history = PAST_TENSE.search(sentence) and not (saved and (last.year or is_end))
        if is_start or is_history or YEARLY.search(sentence) or not (saved or is_end):
            continue
        if saved:
            days = [_date_after_saving(saved, one, is_end=is_end or is_range) for one in named]
        else:
            days = [_date_near(first_seen, one) for one in named]
        if days[-1] and (is_end or last.readings[0][1]):
            first = named[0 if is_range else -1]
            yield Deadline(first.start, last.end, max(filter(None, days)))


def _mention(match: re.Match[str]) -> Mention | None:
    parts = match.groupdict()
    day, year = int(parts.get("day") or 0), int(parts["year"]) if parts["year"] else None
    if either := parts.get("either"):
        readings = [(int(either), day), (day, int(either))]
    elif parts["month"] == "may" or (parts.get("day") and not day):
        # Not a date: lower-case "may" is the verb ("version 2 may break"), and there is no day 0.
        return None
    else:
        month = parts["month"]
        readings = [(int(month) if month.isdecimal() else MONTHS.get(month.lower(), 0), day)]
    readings = [(month, day) for month, day in readings if 1 <= month <= 12 and day <= 31]
    return Mention(*match.span(), year, readings, bool(parts.get("first"))) if readings else None


def _possible_dates(mention: Mention, years: range) -> list[date]:
    days = []
    for year in [mention.year] if mention.year else years:
        for month, day in mention.readings:
            with suppress(ValueError):
                days.append(date(year, month, day or monthrange(year, month)[1]))
    return sorted(days)


def _date_after_saving(saved: date, mention: Mention, *, is_end: bool) -> date | None:
    days = _possible_dates(mention, range(saved.year, saved.year + 2))
    if mention.year:
        # 05/11 has two readings, and both must be after the save date. The save date itself is only a
        # timestamp, unless it is given as a deadline.
        return days[-1] if days and (days[0] - saved).days >= (0 if is_end else 1) else None
    soonest, latest = (0, DAYS_AHEAD_OF_AN_END) if is_end else (1, DAYS_AHEAD)
    return next((day for day in days if soonest <= (day - saved).days <= latest), None)


def _date_near(first_seen: date, mention: Mention) -> date | None:
    days = _possible_dates(mention, range(first_seen.year - 1, first_seen.year + 2))
    if mention.year:
        return days[-1] if days else None
    return next((day for day in days if (first_seen - day).days <= DAYS_BEHIND), None)
