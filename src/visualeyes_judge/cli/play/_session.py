"""A person against bots: on a live clock at a terminal, or line by line from a pipe."""

import asyncio
import math
import sys
import time
from collections.abc import Callable

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from rich.text import Text

from visualeyes_judge import engine
from visualeyes_judge._display import printable
from visualeyes_judge._errors import InputError
from visualeyes_judge.cli.play._commentary import Commentary
from visualeyes_judge.cli.play._keyboard import has_the_move, interpret, panel

# What a line costs on the game's clock, so that the bots get their turns in between.
SECONDS_A_PIPED_LINE = 2.0
# When only bots are waited for, their clock is hurried, with this pause after each thing that they do.
PAUSE = 0.45


class Session:
    """`run` returns at the end of the game, or earlier on /quit or at the end of input."""

    def __init__(self, table: engine.Table, bots: engine.Bots, you: str, keep: Callable[[], None]) -> None:
        self.table = table
        self.bots = bots
        self.you = you
        self.keep = keep
        self.live = sys.stdin.isatty() and sys.stdout.isatty()
        self.commentary = Commentary(table, hints=True, dice=False)
        self.has_played = False
        self._passed_in_round = 0
        self._clock_offset = table.now - time.monotonic()

    def run(self) -> None:
        if self.live:
            with patch_stdout(raw=True):
                asyncio.run(self._run_live())
        else:
            self._run_piped()

    def _run_piped(self) -> None:
        """The clock waits for each line, so a script plays the same game however fast it comes."""
        shown = None
        while (due := self.bots.due) is not None:
            view = self.table.view(self.you)
            if not has_the_move(view):
                self._tick(due)
                continue
            lines = panel(view, self.commentary.out.width)
            if lines != shown:
                self.commentary.out.print(*lines, sep="\n")
                shown = lines
            line = sys.stdin.buffer.readline().decode(errors="replace")
            if not line or not self._enter(line, self.table.now):
                return
            self._tick(self.table.now + SECONDS_A_PIPED_LINE)

    async def _run_live(self) -> None:
        prompt: PromptSession[str] = PromptSession(self._prompt, erase_when_done=True)
        tasks = [asyncio.create_task(self._read(prompt)), asyncio.create_task(self._keep_time(prompt))]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        done.pop().result()

    async def _read(self, prompt: PromptSession[str]) -> None:
        try:
            while self._enter(await prompt.prompt_async(), self._now()) and not self.table.result:
                pass
        except (EOFError, KeyboardInterrupt):
            return

    async def _keep_time(self, prompt: PromptSession[str]) -> None:
        while (due := self.bots.due) is not None:
            before = self.table.view(self.you)
            hurry = not has_the_move(before)
            if hurry:
                self._clock_offset += max(due - self._now(), 0)
            told = self._tick(self._now())
            if before.phase is not self.table.view().phase and before.phase in ("writing", "racing"):
                # Half a word would otherwise be read as the next command.
                prompt.default_buffer.reset()
            prompt.app.invalidate()
            await asyncio.sleep(0.1 if not hurry else PAUSE if told else 0)

    def _now(self) -> float:
        return time.monotonic() + self._clock_offset

    def _prompt(self) -> ANSI:
        view, out = self.table.view(self.you), self.commentary.out
        left = max(math.ceil((view.deadline or 0) - self._now()), 0)
        scores = "  ".join(f"{printable(seat.name)} {seat.score}" for seat in view.seats)
        pool = "" if view.pool is None else f"  (pool {view.pool})"
        timer = f"{left:>3}s" if has_the_move(view) else "    "
        with out.capture() as captured:
            out.rule(Text(scores + pool), align="left", style="dim")
            for line in panel(view, out.width):
                out.print(line)
            out.print(Text(timer, "bold red" if left <= 5 else "bold"), ">", end=" ")
        return ANSI(captured.get())

    def _enter(self, line: str, now: float) -> bool:
        """Play a typed line. False if it asks to quit."""
        if line.strip().lower() in ("/quit", "/exit"):
            return False
        try:
            actions = interpret(line, self.table.view(self.you), piped=not self.live)
        except InputError as error:
            self.commentary.out.print(Text(printable(str(error)), "red"))
            return True
        for action in actions:
            self._act(action, now)
        return True

    def _act(self, action: engine.Action, now: float) -> None:
        if isinstance(action, engine.Pass | engine.Claim):
            self._passed_in_round = self.table.view().round if isinstance(action, engine.Pass) else 0
        try:
            self.commentary.tell(self.table.act(self.you, action, now=now))
        except engine.ActionError as error:
            self.commentary.out.print(Text(str(error), "red"))
        else:
            self.has_played = True
            self.keep()

    def _tick(self, now: float) -> bool:
        events = self.bots.tick(now)
        self.commentary.tell(events)
        view = self.table.view(self.you)
        if view.round == self._passed_in_round and "Pass" in view.legal:
            # Every won claim clears the passes. Somebody who gave up need not say so nine times.
            self.commentary.tell(self.table.act(self.you, engine.Pass(), now=now))
        if events:
            self.keep()
        return bool(events)
