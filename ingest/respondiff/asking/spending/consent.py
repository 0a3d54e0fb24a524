"""Makes sure that the user means to spend."""

from respondiff.asking.listener import Listener
from respondiff.asking.options import AskOptions
from respondiff.asking.planning.backlog import Backlog
from respondiff.asking.planning.plan import make_plan
from respondiff.asking.planning.replacing import describe_replacement
from respondiff.asking.targets import Target
from respondiff.errors import UserError
from respondiff.journal.files import unread_files


class Consent:
    """For one run."""

    def __init__(self, options: AskOptions, listener: Listener) -> None:
        self._options = options
        self._listener = listener
        self._approved: set[Target] = set()

    @property
    def was_given(self) -> bool:
        return bool(self._approved)

    def require(self, backlog: Backlog) -> None:
        """Show the plan when it has a target that is new in this run. Raises UserError on a no."""
        new = [target for target in backlog.due if target not in self._approved]
        if not new:
            return
        self._listener.show_plan(make_plan(backlog, self._options.batch))
        self._require_prices(new)
        # study.yml is read once, so whatever goes stale later in the run comes of no edit.
        if not self.was_given:
            self._require_whole_journals(new)
            self._require_replacing(backlog)
        self._require_spending(new)
        self._approved.update(new)

    def _require_prices(self, targets: list[Target]) -> None:
        unpriced = [target for target in targets if target.highest_rates is None]
        if unpriced and self._options.budget is not None:
            raise UserError(
                f"--budget cannot be kept, because {unpriced[0].place} has no known price. Give it "
                "`price: {input: ..., output: ...}` in USD per million tokens (0 if it is free), "
                "or cap the run with --max-calls instead."
            )

    def _require_whole_journals(self, targets: list[Target]) -> None:
        unread = [path for each in targets if not each.is_free for path in unread_files(each.study)]
        if unread and not self._options.replace_stale:
            raise UserError(
                f"No call was made, because {unread[0]} may hold paid replies, and is not read. "
                "Put such files directly in journal/, as .jsonl or .jsonl.gz. To buy their replies "
                "again, move them out of journal/ or pass --replace-stale."
            )

    def _require_replacing(self, backlog: Backlog) -> None:
        paid = [each for each in backlog.replacements if not each.target.is_free]
        if not paid or self._options.replace_stale:
            return
        changes = "\n".join(describe_replacement(e, backlog, self._options.batch) for e in paid)
        if not self._listener.confirm(f"{changes}\nBuy replacements for the stale replies?"):
            raise UserError(
                f"No call was made, because an edit has made paid replies stale.\n{changes}\n"
                "Undo the edit to get them back, or pass --replace-stale to buy replacements."
            )

    def _require_spending(self, targets: list[Target]) -> None:
        paid = [target for target in targets if not target.is_free]
        if not paid or self._options.allows_spending or self._listener.confirm("Make these calls?"):
            return
        raise UserError(
            f"No call was made to {', '.join(map(str, paid))}, because it may cost money. Pass "
            "--budget USD or --max-calls N to cap the run, or --yes to make every call. "
            "For a server that is free, set `price: {input: 0, output: 0}`."
        )
