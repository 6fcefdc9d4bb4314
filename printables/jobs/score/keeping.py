"""Keeps a live match in a scoresheet on disk, and never writes over what it did not read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from printables.engine.game import Game
from printables.engine.setup import other_dice_text, rules_text
from printables.errors import PrintablesError
from printables.files.game_names import find_game_named
from printables.files.table import Upload, read_file
from printables.files.vocabulary import every_language
from printables.files.writing import safe_file_name, write_safely
from printables.i18n import Words
from printables.jobs.options import AnyPath
from printables.jobs.results import OUTPUT_FOLDER
from printables.jobs.score.match import LiveMatch
from printables.jobs.score.opening import game_in_force, new_match, read_players, resume_match
from printables.jobs.score.state import Ask
from printables.message import Message

_OTHER_SUFFIXES = (".xls", ".xlsm", ".ods", ".numbers", ".pdf", ".json")


@dataclass
class KeptMatch:
    """`match` is always the one on disk, but for a turn that is under way."""

    path: Path
    words: Words
    match: LiveMatch
    resumed: bool = False
    original: Path | None = None
    """Where the file was copied to before it was first written, if it was not of our making."""
    _on_disk: bytes = field(default=b"", repr=False)

    def keep(self, match: LiveMatch) -> None:
        """Goes on to this match once it is safely written."""
        if (match.played, match.grids) != (self.match.played, self.match.grids):
            self._write(match)
        self.match = match

    def _write(self, match: LiveMatch) -> None:
        if _contents(self.path) not in (self._on_disk, b""):
            raise PrintablesError(Message("score.changed-meanwhile"), file=str(self.path))
        if self.resumed and not self.original and not self._is_ours():
            copies = _numbered(self.path.with_stem(f"{self.path.stem}-original"))
            copy = next(path for path in copies if not path.exists())
            write_safely(copy, self._on_disk)
            self.original = copy
        data = match.scoresheet(self.words, self.path.suffix)
        write_safely(self.path, data)
        self._on_disk = data

    def _is_ours(self) -> bool:
        """Anything else may hold colours, comments or formulas, which we do not read."""
        languages = every_language([self.words])
        return any(self.match.scoresheet(words, self.path.suffix) == self._on_disk for words in languages)


def keep_score(
    game: str,
    players: str | Sequence[str] | None,
    words: Words,
    output: AnyPath | None = None,
    *,
    dice: str | None = None,
    rules: str | None = None,
    level: str | None = None,
    seed: int | None = None,
    own_grids: bool = False,
) -> KeptMatch:
    """Resumes the match in `output`, or starts one there.

    With no `output`, it resumes these players' unfinished match under output/, or starts the next one.
    """
    wanted = game_in_force(find_game_named(game, [words]), dice, rules)
    if players is None and not (output and _contents(Path(output))):
        raise PrintablesError(Message("score.no-players"), option="players")
    names = () if players is None else read_players(wanted, players)

    def opened(path: Path) -> KeptMatch:
        data = _contents(path)
        if not data.strip():
            match = new_match(wanted, names, level=level, seed=seed, own_grids=own_grids)
            kept = KeptMatch(path, words, match, _on_disk=data)
            kept._write(match)
            return kept
        standard = find_game_named(wanted.id)
        source = Upload(str(path), data)
        match = resume_match(source, standard, names, level=level, seed=seed, languages=[words])
        if problem := _difference(match.game, wanted, bool(dice), bool(rules)):
            raise PrintablesError(problem, file=str(path))
        return KeptMatch(path, words, match, resumed=True, _on_disk=data)

    if output is not None:
        if Path(output).suffix.lower() in _OTHER_SUFFIXES:
            raise PrintablesError(Message("score.other-suffix"), file=str(output), option="output")
        return opened(Path(output))
    paths = _numbered(OUTPUT_FOLDER / f"{safe_file_name(' '.join((wanted.id, *names)))}.csv")
    while True:
        path = next(paths)
        try:
            kept = opened(path)
        except PrintablesError as error:
            if error.option or not _contents(path):
                raise
        else:
            if kept.match.ask is not Ask.OVER:
                return kept


def _difference(written: Game, wanted: Game, dice_given: bool, rules_given: bool) -> Message | None:
    if written.id != wanted.id:
        return Message("score.other-game", game=written.title(), id=written.id)
    other_dice = dice_given and other_dice_text(written) != other_dice_text(wanted)
    if other_dice or (rules_given and rules_text(written) != rules_text(wanted)):
        return Message("score.other-rules")
    return None


def _contents(path: Path) -> bytes:
    """Nothing where there is no file, as for a device or a pipe."""
    try:
        is_file = path.is_file()
    except OSError:
        # Reading it fails in the same way, and says why.
        is_file = True
    return read_file(path) if is_file else b""


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))
