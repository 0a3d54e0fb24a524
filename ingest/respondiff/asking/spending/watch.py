"""Notices when a model's replies are not worth buying, whatever the cause."""

from collections import Counter, deque
from itertools import takewhile
from typing import NamedTuple

from respondiff.asking.calls import Fault, Reply, Request
from respondiff.config.spelling import printable

UNUSABLE_SHARE = 0.8
FEWEST_CALLS, MOST_CALLS = 50, 150
REJECTIONS_IN_A_ROW = 40
# One person's calls follow each other, and a model may turn away just that person.
FEWEST_RESPONDENTS = 5
# One that has been refusing this share of people all along will refuse several in a row by chance.
HABITUAL_REFUSALS = 0.15
ANSWERS_OF_A_TRIAL = 25
CALLS_OF_A_TRIAL = 50
SAMPLE_CHARACTERS = 300

MENDS = {
    "truncated": "They were cut off at the token limit. Raise `max_tokens` under `params`",
    "invalid": "They gave no readable answer. At the price of making earlier replies stale, ask "
    "for JSON with `response_format` under `params`, reword `answer_format`, or choose another "
    "model",
    "refused": "They were refused. At the price of making earlier replies stale, reword the "
    "template `system`, or choose another model",
    "failed": "They failed, and are still due. Check the account, its balance, and the model's "
    "settings",
}


class Sighting(NamedTuple):
    subject: str
    status: str
    is_retry: bool
    sample: str

    @classmethod
    def of(cls, request: Request, reply: Reply, status: str) -> Sighting | None:
        """None for a passing fault that cost nothing, which says nothing of the replies."""
        if reply.fault is not Fault.REJECTED and not reply.was_generated:
            return None
        text = reply.error or reply.refusal or reply.content or reply.reasoning or ""
        subject = request.respondent_id or request.request_id
        return cls(subject, status, request.status == "invalid", text[:SAMPLE_CHARACTERS])


class Watch:
    """Over one target, for one run."""

    def __init__(self) -> None:
        self._recent: deque[Sighting] = deque(maxlen=MOST_CALLS)
        self._before_those: Counter[str] = Counter()
        self._answered = self._replied = 0

    def remember(self, answered: int, replied: int) -> None:
        """The target's whole record, as the plan counts it."""
        self._answered, self._replied = answered, replied

    @property
    def is_on_trial(self) -> bool:
        """Until it has answered a few, a model gets only a small batch at a time."""
        return self._answered < ANSWERS_OF_A_TRIAL or not self._mostly_works

    def see(self, sighting: Sighting) -> str | None:
        """Returns why to stop, if it is time to."""
        self._answered += sighting.status == "answered"
        self._replied += sighting.status != "failed" and not sighting.is_retry
        # The few requests that a good model finds hard all come round again together.
        if sighting.is_retry and self._mostly_works:
            return None
        if len(self._recent) == MOST_CALLS:
            self._before_those[self._recent[0].status] += 1
        self._recent.append(sighting)
        if sighting.status == "answered":
            return None
        rejections = list(takewhile(lambda each: each.status == "failed", reversed(self._recent)))
        is_habit = self._before_those["refused"] > HABITUAL_REFUSALS * self._before_those.total()
        share = 1 if is_habit and sighting.status == "refused" else UNUSABLE_SHARE
        recent = list(self._recent)
        return _alarm(rejections, REJECTIONS_IN_A_ROW, 1) or _alarm(recent, FEWEST_CALLS, share)

    @property
    def _mostly_works(self) -> bool:
        return self._replied - self._answered < UNUSABLE_SHARE * self._replied


def _alarm(calls: list[Sighting], fewest: int, share: float) -> str | None:
    unusable = [each for each in calls if each.status != "answered"]
    if len(calls) < fewest or len(unusable) < share * len(calls):
        return None
    if len({each.subject for each in unusable}) < FEWEST_RESPONDENTS and len(calls) < MOST_CALLS:
        return None
    [(status, _)] = Counter(each.status for each in unusable).most_common(1)
    sample = next(each.sample for each in unusable if each.status == status)
    return (
        f"{len(unusable)} of its last {len(calls)} replies were unusable, such as:\n"
        f"  {printable(sample) or '(an empty reply)'}\n{MENDS[status]}"
    )
