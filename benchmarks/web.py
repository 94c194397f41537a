"""Play many rooms at once against `visualeyes-judge serve` on 127.0.0.1, and time each action.

Half of the rooms play each game. Every player has a socket, and makes a move 1 to 3 seconds after the last,
whenever their view offers one: faster than people type. An action is timed from its sending until every
player in the room has received the event that it caused. A written answer causes none, so it is timed until
its `Ok`. The players all run in this process, whose own delays are part of the figures.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from http.client import HTTPConnection
from random import Random
from typing import Any

import msgspec
import numpy as np
from websockets.asyncio.client import ClientConnection, connect

from visualeyes_judge.engine import load_cards

ROOMS, PLAYERS, SECONDS = 100, 6, 60
THINKING_SECONDS = (1, 3)
TARGET_MS = 100
PATIENCE_SECONDS = 30
LIKELY = {side.category: side.answers for card in load_cards() for side in card}
PHRASES = ("hot dog", "tree house", "starfish", "rock star", "moonlight", "dog moon", "Rockstars", "sunflwer")
PHRASES += ("football", "rainbow", "snowball", "doorbell", "big box", "handbag", "firefly", "key ring")
MOVES = ("Vote", "Roll", "Draw", "Pick", "Accept", "Done", "Pass")


class Seen(msgspec.Struct):
    """The little of a message that must be decoded on arrival."""

    class Position(msgspec.Struct):
        seq: int

    type: str
    view: Position | None = None


class Player:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.state = b""
        self.arrivals: list[tuple[int, float]] = []  # each State's seq, and when it came
        self.answers: asyncio.Queue[tuple[bool, float, int]] = asyncio.Queue()

    async def listen(self) -> None:
        while True:
            data = await self.socket.recv(decode=False)
            message = msgspec.json.decode(data, type=Seen)
            if message.view:
                self.state = data
                self.arrivals.append((message.view.seq, time.perf_counter()))
            else:
                self.answers.put_nowait((message.type == "Ok", time.perf_counter(), self.arrivals[-1][0]))

    async def send(self, kind: str, action: dict[str, Any]) -> tuple[bool, float, int]:
        """Whether it was played, when the answer came, and the last event before that."""
        await self.socket.send(json.dumps({"type": kind, "action": action}))
        return await asyncio.wait_for(self.answers.get(), PATIENCE_SECONDS)

    def reached(self, seq: int) -> float:
        return next(at for seen, at in self.arrivals if seen >= seq)


def run(quick: bool, seed: int) -> dict[str, Any]:
    rooms, seconds = (2, 4) if quick else (ROOMS, SECONDS)
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "visualeyes_judge", "serve", "--port=0", f"--data={data}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                port = int(server.stdout.readline().rpartition(b":")[2])
                timed = asyncio.run(_play_all(port, rooms, seconds, seed))
            finally:
                server.kill()
    delays = 1000 * np.array([delay for _, delay in timed])
    return {
        "rooms": rooms,
        "players_in_a_room": PLAYERS,
        "seconds": seconds,
        "actions": len(timed),
        "actions_per_second": round(len(timed) / seconds, 1),
        "by_kind": dict(Counter(kind for kind, _ in timed)),
        f"share_within_{TARGET_MS}_ms": round(float(np.mean(delays <= TARGET_MS)), 4),
        "milliseconds": {f"p{p}": round(float(np.percentile(delays, p)), 1) for p in (50, 95, 99, 100)},
    }


async def _play_all(port: int, count: int, seconds: float, seed: int) -> list[tuple[str, float]]:
    rooms = [await _fill_room(port, ("visualeyes", "eye-to-eye")[number % 2]) for number in range(count)]
    listeners = [asyncio.create_task(player.listen()) for room in rooms for player in room]
    end = time.perf_counter() + seconds
    games = await asyncio.gather(*(_play(room, end, f"{seed}/{n}") for n, room in enumerate(rooms)))
    for listener in listeners:
        listener.cancel()
    await asyncio.gather(*(player.socket.close() for room in rooms for player in room))
    return [action for game in games for action in game]


async def _fill_room(port: int, game: str) -> list[Player]:
    def post(path: str, body: dict[str, Any]) -> dict[str, Any]:
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        connection.request("POST", path, json.dumps(body))
        with connection.getresponse() as response:
            return json.load(response)

    made, players = post("/rooms", {"game": game}), []
    for seat in range(PLAYERS):
        token = post(f"/rooms/{made['code']}/seats", {"name": f"Player {seat}"})["seat_token"]
        socket = await connect(f"ws://127.0.0.1:{port}/rooms/{made['code']}/socket", proxy=None)
        await socket.send(
            json.dumps({"type": "Hello", "seat_token": token, "host_token": made["host_token"]})
        )
        players.append(Player(socket))
        await asyncio.sleep(0.01)  # All of these come from one address, which has an allowance.
    return players


async def _play(room: list[Player], end: float, seed: str) -> list[tuple[str, float]]:
    """The kind of each action that was played, and its delay."""
    played: list[tuple[str, float, float, int]] = []

    async def take_turns(player: Player, chance: Random) -> None:
        while (wait := chance.uniform(*THINKING_SECONDS)) < end - time.perf_counter():
            await asyncio.sleep(wait)
            if action := _move(json.loads(player.state)["view"], chance):
                sent = time.perf_counter()
                ok, answered, seq = await player.send("Act", action)
                if ok:
                    played.append((action["type"], sent, answered, seq))

    await room[0].send("Host", {"type": "StartGame"})
    await asyncio.gather(*(take_turns(player, Random(f"{seed}/{seat}")) for seat, player in enumerate(room)))
    async with asyncio.timeout(PATIENCE_SECONDS):
        while min(player.arrivals[-1][0] for player in room) < max((seq for *_, seq in played), default=0):
            await asyncio.sleep(0.05)
    return [
        (kind, max(answered, *(player.reached(seq) for player in room)) - sent)
        for kind, sent, answered, seq in played
    ]


def _move(view: dict[str, Any], chance: Random) -> dict[str, Any] | None:
    """Mostly go along with the table. Sometimes claim, and sometimes object."""
    choices = {choice["type"]: choice for choice in view["choices"]}
    if "Write" in view["legal"] and len(view["sheet"]) < 5:
        return {"type": "Write", "text": chance.choice(LIKELY.get(view["category"], PHRASES))}
    if "Claim" in view["legal"] and chance.random() < 0.2:
        return {"type": "Claim", "text": chance.choice(PHRASES), "dice": chance.sample(view["free_dice"], 2)}
    objections = [choices[kind] for kind in ("Challenge", "AskSame") if kind in choices]
    if objections and chance.random() < 0.05:
        return objections[0]
    return next((choices[kind] for kind in MOVES if kind in choices), None)


if __name__ == "__main__":
    print(json.dumps(run(quick="--quick" in sys.argv, seed=0), indent=1))
