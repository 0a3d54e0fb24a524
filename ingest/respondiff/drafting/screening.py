"""Which columns a draft leaves out, and which one is the id."""

import re

import numpy as np
import pandas as pd

from respondiff.config.sources import ROW_ID
from respondiff.config.spelling import fold
from respondiff.survey.cells import Cells, matches
from respondiff.survey.decoding import CODE_LIST
from respondiff.survey.sheet import Sheet

IDENTIFYING = "may identify people"
FREE_TEXT = "free text"
BOOKKEEPING = "bookkeeping"
UNVARYING = "empty, or the same for all"
REPEATED = "several columns have this name"

# These match a column's name written as lower-case words.
PANEL_ID = r"prolific|mturk|worker|assignment|panel|\b(pid|rid|psid|hit ?id|external)\b"
PERSONAL_NAME = re.compile(
    rf"{PANEL_ID}|e ?mail|recipient|latitude|longitude|location|address|zip ?code|post(al)? ?code|"
    r"birth ?(day|date)|(first|last|full|user|nick|sur)name|uuid|"
    r"\b((user|case|resp|subject|student|int)?id|ip|lat|lon|lng|zip|city|town|county|(pp)?staten?|"
    r"street|dob|names?|initials|(tele)?phone|ssn)\b"
)
PERSONAL_QUESTION = re.compile(
    r"(your|their|first|last|full) (name|e-?mail|address|initials)|date of birth|phone number|"
    r"(zip|post|postal) ?code|(prolific|worker|mturk|panel|student) id|ip address|"
    r"(which|what) (city|town|county|state) do you"
)
PERSONAL_CELL = (
    r"\S+@\S+\.\w+|^(\d{1,3}\.){3}[\d*]{1,3}$|^https?://|^\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}$"
)
BOOKKEEPING_NAME = re.compile(
    r"^(status|progress|finished|user language|distribution channel)$|^network canvas|^session|"
    r"^(browser|meta)\b|(first|last) click|page submit|click count|recaptcha|^cords?\b|"
    r"\b(do|duration|date|weight|wt\w*|consent)\b"
)
DATE_CELL = r"^\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}|^\d{1,2}:\d\d"
ID_NAMES = (
    r"^(response ?id|network canvas ego uuid)$",
    r"^((respondent|resp|case|participant|subject|record|ego) ?(id|no|number)?|id)$",
    r"\bid\b|id$",
)
MOST_CATEGORIES = 30


def words(name: str) -> str:
    """`RecipientFirstName` and `IPAddress_2` as `recipient first name` and `ip address 2`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=\D)(?=\d)", " ", name)
    return fold(re.sub(r"[\W_]+", " ", spaced))


def find_id(sheet: Sheet) -> str:
    """The likeliest id column that is complete and unique. A panel's id would identify people."""
    for pattern in ID_NAMES:
        for name, cells in sheet.columns.items():
            if re.search(pattern, words(name)) and not re.search(PANEL_ID, words(name)):
                ids = pd.Index(cells.ids())
                if ids.is_unique and not ids.hasnans and not is_repeated(sheet, name):
                    return name
    return ROW_ID


def is_repeated(sheet: Sheet, name: str) -> bool:
    return sheet.spellings[fold(name)].count(name) > 1


def reason_to_leave_out(sheet: Sheet, name: str) -> str | None:
    cells = sheet.columns[name]
    if is_repeated(sheet, name):
        return REPEATED
    if is_identifying(name, cells):
        return IDENTIFYING
    if BOOKKEEPING_NAME.search(words(name)) or matches(cells.texts, DATE_CELL).any():
        return BOOKKEEPING
    if (~cells.is_blank).sum() < 2:
        return UNVARYING
    return FREE_TEXT if name.endswith("_TEXT") or is_free_text(cells) else None


def is_identifying(name: str, cells: Cells) -> bool:
    return bool(
        PERSONAL_NAME.search(words(name))
        or PERSONAL_QUESTION.search(fold(cells.question))
        or matches(cells.texts, PERSONAL_CELL).any()
    )


def is_free_text(cells: Cells) -> bool:
    is_text = np.isnan(cells.numbers) & ~cells.is_blank
    is_text &= ~matches(cells.texts, f"^{CODE_LIST.pattern}$")
    if is_text.sum() < 2:
        return False
    longest = max(len(cells.text(n)) for n in np.flatnonzero(is_text)[:1000])
    return bool(
        is_text.sum() > min(MOST_CATEGORIES, cells.counts[is_text].sum() / 2) or longest > 200
    )
