"""Scales of many shapes, and a short way to read a reply on one."""

from respondiff.reading.replies import read_reply
from respondiff.reading.scale import AnswerScale


def scale(labels, limits=None, decimals=False):
    low, high = limits or (min(labels), max(labels))
    codes = tuple(map(float, labels))
    return AnswerScale(codes, tuple(labels.values()), low, high, bool(limits), decimals)


def numbered(*labels):
    return dict(enumerate(labels, 1))


SCALES = {
    "accuracy": scale({1: "Not at all accurate", 7: "Very accurate"}, (1, 7)),
    "agreement": scale(
        numbered(
            "Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"
        )
    ),
    "yes_no": scale({0: "No", 1: "Yes"}),
    "sharing": scale({2: "No", 3: "Maybe", 4: "Yes"}),
    "party": scale({1: "Strong Democrat", 4: "Independent", 7: "Strong Republican"}, (1, 7)),
    "headline": scale(
        numbered("Not at all accurate", "Not very accurate", "Somewhat accurate", "Very accurate")
    ),
    "slider": scale({}, (0, 100)),
    "probability": scale({}, (0, 1), decimals=True),
    "bipolar": scale({-2: "Cold", 2: "Warm"}, (-2, 2)),
    "frequency": scale(
        numbered("Never", "1-2 times", "3 to 5 times", "6 or more") | {9: "I can't answer that"}
    ),
    "abroad": scale(
        numbered("Stimme überhaupt nicht zu", "Stimme zu", "同意", "非常同意", "매우 그렇다")
    ),
}


def read(content, scale="accuracy", kind="survey", **ending):
    """The answer or the names, or else the status."""
    ending = {"refusal": None, "finish_reason": "stop", "error": None} | ending
    reading = read_reply(kind, SCALES.get(scale), content=content, **ending)
    if reading.status != "answered":
        return reading.status
    return reading.answer if kind == "survey" else reading.names
