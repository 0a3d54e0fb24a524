"""How a run of `ask` reaches the person who started it."""

from respondiff.asking.planning.plan import Plan


class Listener:
    """Hears nothing and agrees to nothing. The command line has one that talks."""

    def show_plan(self, plan: Plan) -> None:
        pass

    def confirm(self, question: str) -> bool:
        return False

    def say(self, message: str) -> None:
        pass

    def begin_round(self, requests: int) -> None:
        pass

    def advance(self, requests: int, spent: float) -> None:
        pass

    def end_round(self) -> None:
        pass
