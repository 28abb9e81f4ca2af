"""The editor's draft, with those that Undo and Redo lead to."""

from collections import deque

from msqt.app.analyse.draft import Draft

_MOST_STEPS = 500


class History:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.past, self.undone = deque[Draft](maxlen=_MOST_STEPS), list[Draft]()
        self._run = ""  # the kind of the last change, if more of its kind are one step with it

    def before(self, run: str) -> Draft:
        """Return the draft that a change of this kind would be undone to."""
        return self.past[-1] if run and run == self._run else self.draft

    def change_to(self, draft: Draft, run: str = "") -> None:
        if not run or run != self._run:
            self.past.append(self.draft)
        self.draft, self._run, self.undone = draft, run, []

    def start_on(self, draft: Draft) -> None:
        """Undo leads back to the last position and no further, since each may hold a picture."""
        self.past.clear()
        self.change_to(draft)

    def end_run(self) -> None:
        self._run = ""

    def undo(self) -> None:
        self.undone.append(self.draft)
        self.draft, self._run = self.past.pop(), ""

    def redo(self) -> None:
        self.past.append(self.draft)
        self.draft, self._run = self.undone.pop(), ""
