"""Race to 100: every die in a run scores five."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from printables.engine.dice import D6, Dice, Faces, Throws
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.points import PointsRace
from printables.engine.working import chain
from printables.message import Message

POINTS_A_DIE = 5
SHORTEST_RUN = 2


@dataclass(frozen=True)
class RaceTo100(PointsRace):
    id = "race-to-100"
    number = 10
    age = 6
    skills = (Skill.COUNTING, Skill.ADDING)
    curriculum = Curriculum("K.CC.A.2, 2.NBT.A.2", "Y2 NPV")
    house_rules = ("longest-run", "equal-turns", "target")

    dice: Dice = (D6,) * 6
    longest_run: bool = False

    def runs(self, faces: Faces) -> tuple[Faces, ...]:
        """Those that score."""
        return _runs(tuple(sorted(faces)), self.longest_run)

    def score(self, throws: Throws) -> int:
        return POINTS_A_DIE * sum(map(len, self.runs(throws[0])))

    def possible_scores(self) -> Sequence[int]:
        most = len(self.dice)
        if self.longest_run:
            most = 0
            for sides in sorted(self.dice):
                most += sides > most
        return [0, *range(SHORTEST_RUN * POINTS_A_DIE, most * POINTS_A_DIE + 1, POINTS_A_DIE)]

    def explain_score(self, throws: Throws) -> Message:
        runs = self.runs(throws[0])
        if not runs:
            return Message("race-to-100.why-none")
        fives = chain("*", sum(map(len, runs)), POINTS_A_DIE).equation()
        return Message("race-to-100.why", runs=_written(runs), sum=fives)

    def steps(self) -> Iterator[Message]:
        yield self.throw_step()
        yield Message("race-to-100.run", count=SHORTEST_RUN)
        yield Message("race-to-100.longest" if self.longest_run else "race-to-100.several")
        yield Message("race-to-100.score", count=POINTS_A_DIE)
        yield self.how_to_win()

    def example(self) -> Example:
        faces = (1, 2, 3, 3, 4, 1) if min(self.dice) < D6 else (1, 2, 3, 5, 6, 6)
        runs = self.runs(faces)
        caption = Message(
            "race-to-100.example",
            runs=_written(runs),
            count=sum(map(len, runs)),
            points=self.score((faces,)),
        )
        return Example((self.shown_using(faces, (face for run in runs for face in run)),), caption)


def _written(runs: tuple[Faces, ...]) -> tuple[str, ...]:
    """With spaces, since a child would read a dash as a minus."""
    return tuple("\N{NO-BREAK SPACE}".join(map(str, run)) for run in runs)


@lru_cache(4096)
def _runs(faces: Faces, longest_only: bool) -> tuple[Faces, ...]:
    runs: list[list[int]] = []
    for face in sorted(set(faces)) if longest_only else faces:
        # Giving a die to the shortest run that it follows leaves the fewest dice alone.
        run = min((run for run in runs if run[-1] == face - 1), key=len, default=None)
        if run is None:
            runs.append([face])
        else:
            run.append(face)
    scoring = [tuple(run) for run in runs if len(run) >= SHORTEST_RUN]
    return (max(scoring, key=len),) if longest_only and scoring else tuple(scoring)


GAME = RaceTo100()
