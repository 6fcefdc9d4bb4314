"""Replays a match row by row, and notes each row's first fault."""

from collections import Counter

from printables.checking import endings, settling
from printables.checking.entries import Entry, lacks_proof, read_entries
from printables.checking.findings import Code, Finding, Judgement, Slip
from printables.checking.going_on import after_slip, after_wrong_player
from printables.checking.judging import missed
from printables.checking.readings import Reading, follow, likeliest
from printables.checking.records import MatchRecord
from printables.checking.seating import MOST_SEATS, grid_hint, grid_slip, name_key, seat_players
from printables.engine.position import Grid
from printables.message import Message

_MOST_READINGS = 400
_KEPT_AFTER_A_SLIP = 120
_KEPT_IN_A_MUDDLE = 8
_SLIPS_OF_A_MUDDLE = 6
_ORDER = {code: rank for rank, code in enumerate(Code)}


def check_match(record: MatchRecord) -> Judgement:
    return _Replay(record).run()


class _Replay:
    def __init__(self, record: MatchRecord) -> None:
        self._record = record
        self._game = record.game
        self._seating = seat_players(record)
        self._entries = list(read_entries(record))
        self._findings: dict[tuple[int, int], Finding] = {}
        self._hints: list[Finding] = []
        self._unchecked_from: int | None = None
        self._grids = self._read_grids()
        # Seats whose board is not known well enough for a hint.
        self._unsure = {seat for seat, grid in enumerate(self._grids) if self._game.grid_numbers and not grid}
        self._readings = [Reading.of(self._game.start(len(self._grids), self._grids))]

    def run(self) -> Judgement:
        self._count_players()
        for index, (entry, place) in enumerate(zip(self._entries, self._seating.rows, strict=True)):
            if len(self._readings) > _MOST_READINGS or place >= MOST_SEATS:
                self._unchecked_from = entry.written.row
                break
            if not self._play(index, entry, place):
                self._findings = {
                    at: found for at, found in self._findings.items() if at <= (entry.written.row, place)
                }
                break
            if entry.written.winners:
                self._judge_winners(entry, place)
        else:
            self._judge_the_end()
        return self._judgement()

    def _play(self, index: int, entry: Entry, seat: int) -> bool:
        """False once the match turns out to be over."""
        game, row = self._game, entry.written.row
        readings: list[Reading] = []
        slips = []
        for reading in self._readings:
            if reading.ahead:
                readings.append(reading._replace(ahead=False))
            elif seat in reading.position.due:
                outcome = entry.slip or follow(game, reading, seat, entry.turn, row)
                if isinstance(outcome, Slip):
                    slips.append(outcome)
                else:
                    readings += outcome
        if readings:
            self._look_for_a_hint(entry, seat, readings[0])
        elif slips:
            self._note(likeliest(slips), row, seat)
            due = [reading for reading in self._readings if seat in reading.position.due]
            for reading in due[: self._kept(index)]:
                readings += after_slip(game, reading, seat, entry.turn, row)
            # Where the sheet leaves open who was due, the slip may have been the player instead.
            not_due = [old for old in self._readings if old.position.due and seat not in old.position.due]
            readings += self._out_of_turn(not_due, index, seat)
        elif not (readings := self._wrong_player(index, entry, seat)):
            return False
        if game.total_waits:
            readings, late = settling.settle(game, readings)
            self._note_late(late)
        if len(readings) > 1:
            readings = list(dict.fromkeys(readings))
            if (row, seat) in self._findings:
                del readings[self._kept(index) :]
        self._readings = readings
        return True

    def _kept(self, index: int) -> int:
        """Where many rows are faulty, no later row tells the readings apart, and they only cost time."""
        muddled = len(self._findings) > _SLIPS_OF_A_MUDDLE + index // 4
        return _KEPT_IN_A_MUDDLE if muddled else _KEPT_AFTER_A_SLIP

    def _wrong_player(self, index: int, entry: Entry, place: int) -> list[Reading]:
        names, row = self._seating.names, entry.written.row
        going = [reading for reading in self._readings if not reading.position.finished]
        if not going:
            self._note(Slip(Code.AFTER_END, Message("check.after-end")), row, place)
            return []
        seated = place < self._seating.seats
        due = names[min(going[0].position.due[0], len(names) - 1)]
        most = self._game.players[-1]
        # A player too many has had their finding, and nobody is blamed for not waiting for them.
        if (seated or place < most) and going[0].position.due[0] < most:
            key = "check.out-of-turn" if seated else "check.stranger"
            self._note(
                Slip(Code.OUT_OF_TURN, Message(key, due=due, player=names[place]), due, names[place]),
                row,
                place,
            )
        self._unsure.update(going[0].position.seats)
        return self._out_of_turn(going, index, place if seated else None)

    def _out_of_turn(self, going: list[Reading], index: int, seat: int | None) -> list[Reading]:
        entry, later = self._entries[index], self._entries[index + 1 : index + 2]
        coming = (self._seating.rows[index + 1], later[0].turn, later[0].written.row) if later else None
        return [
            after
            for old in going[: self._kept(index)]
            for after in after_wrong_player(self._game, old, seat, entry.turn, entry.written.row, coming)
        ]

    def _look_for_a_hint(self, entry: Entry, seat: int, after: Reading) -> None:
        game, turn, before = self._game, entry.turn, self._readings[0].position
        if not game.has_moves or seat in self._unsure or seat not in before.due:
            return
        stood_still = (
            after.position.totals[seat] == before.totals[seat] and after.position.round == before.round
        )
        if turn.move is None or turn.throws is None:
            if before.boards[seat] is not None and not (
                stood_still and game.arithmetic and turn.total is not None
            ):
                self._unsure.add(seat)
                return
            stood_still = stood_still and turn.total is not None
        idle = stood_still and not (turn.move and game.may_pass) and not self._readings[0].slack[seat]
        if idle and not after.slack[seat] and (hint := missed(game, before, seat, turn)):
            self._hints.append(hint.at(entry.written.row, self._seating.names[seat]))

    def _judge_winners(self, entry: Entry, place: int) -> None:
        named = entry.written.winners
        if agreeing := endings.with_winners(self._game, self._readings, self._seating, named):
            self._readings = [reading._replace(slack=(0,) * len(reading.slack)) for reading in agreeing]
        else:
            self._note(
                endings.wrong_winner(self._best_readings(), self._seating, named), entry.written.row, place
            )

    def _judge_the_end(self) -> None:
        if self._game.total_waits:
            self._note_late(settling.unsettled_at_the_end(self._game, self._readings))
        for written in self._record.final_totals:
            seat = self._seating.places.get(name_key(written.player), MOST_SEATS)
            if seat < self._seating.seats and written.total is not None:
                outcome = endings.final_total(self._game, self._readings, seat, written.total)
                if isinstance(outcome, Slip):
                    self._note(outcome, written.row, seat)
                else:
                    self._readings = outcome

    def _count_players(self) -> None:
        most = self._game.players[-1]
        for entry, place in zip(self._entries, self._seating.rows, strict=True):
            if place >= most:
                slip = Slip(
                    Code.BAD_PLAYERS,
                    Message("check.too-many-players", count=most),
                    None,
                    entry.written.player,
                )
                self._note(slip, entry.written.row, place)
                return

    def _read_grids(self) -> list[Grid | None]:
        """Each seat's grid, or None where it is missing or faulty."""
        written: dict[int, Grid] = {}
        grids: list[Grid | None] = [None] * min(self._seating.seats, MOST_SEATS)
        for turn, seat in (
            zip(self._record.turns, self._seating.rows, strict=True) if self._game.grid_numbers else ()
        ):
            if not turn.grid or seat >= len(grids) or turn.grid == written.get(seat):
                continue
            if seat in written:
                self._note(Slip(Code.BAD_GRID, Message("check.grid-changed")), turn.row, seat)
            elif slip := grid_slip(self._game, turn.grid):
                self._note(slip, turn.row, seat)
            else:
                grids[seat] = turn.grid
                if hint := grid_hint(self._game, turn.grid):
                    self._hints.append(hint.at(turn.row, self._seating.names[seat]))
            written[seat] = turn.grid
        self._grids_missing = bool(self._game.grid_numbers) and any(
            seat not in written for seat in self._seating.rows[:MOST_SEATS]
        )
        return grids

    def _note(self, slip: Slip, row: int, place: int) -> None:
        earlier = self._findings.get((row, place))
        if earlier is None or _ORDER[slip.code] < _ORDER[earlier.code]:
            self._findings[row, place] = slip.at(row, self._seating.names[place])
        if (
            slip.code in (Code.BAD_ROLL, Code.BAD_MOVE)
            and self._entries
            and self._game.fresh_board(None) is not None
        ):
            self._unsure.add(place)

    def _note_late(self, late: settling.Late) -> None:
        for waiting, slip in late:
            self._note(slip, waiting.row, waiting.seat)

    def _best_readings(self) -> list[Reading]:
        """After a slip, the first reading is the one by the rules; otherwise none is better than another."""
        return self._readings[:1] if self._findings else self._readings

    def _judgement(self) -> Judgement:
        seating, readings = self._seating, self._best_readings()
        finished = all(reading.position.finished for reading in readings)
        winners = endings.winners_of(readings, seating) if finished else ()
        if self._unchecked_from is not None:
            named = {name_key(name) for name in self._entries[-1].written.winners}
            winners = tuple(name for name in seating.names if name_key(name) in named)
            finished = bool(winners)
        turns = Counter(seating.rows)
        return Judgement(
            game=self._game,
            players=seating.names,
            turns=tuple(turns[place] for place in range(len(seating.names))),
            full_proof=not (self._grids_missing or lacks_proof(self._record, self._entries)),
            finished=finished,
            winners=winners,
            findings=tuple(self._findings[at] for at in sorted(self._findings)),
            hints=tuple(sorted(self._hints, key=lambda hint: hint.row)),
            unchecked_from=self._unchecked_from,
        )
