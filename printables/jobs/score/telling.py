"""Says what has just happened in a live match."""

from collections.abc import Iterator

from printables.engine.dice import Throws
from printables.engine.game import Game
from printables.jobs.score.match import LiveMatch
from printables.message import Message, Value


def what_happened(before: LiveMatch, after: LiveMatch) -> Iterator[Message]:
    """Of one step, or of the steps of one line."""
    if len(after.played) > len(before.played):
        yield from last_turn(after)
    elif len(after.played) < len(before.played):
        yield Message("score.taken-back", player=before.players[before.played[-1].seat])
    elif throws := after.underway.throws:
        yield Message("score.threw", player=after.player, faces=faces_said(after.game, throws))


def last_turn(match: LiveMatch) -> Iterator[Message]:
    game, (seat, (throws, move, score, _), _, total, after) = match.game, match.played[-1]
    player, before = match.players[seat], match.undo().position
    if throws:
        yield Message("score.threw", player=player, faces=faces_said(game, throws))
    if game.call_numbers and move:
        yield Message("score.made" if score else "score.not-made", player=player, call=move[0])
    elif move:
        yield Message("score.chose", player=player, move=game.describe_move(move))
    elif game.has_moves and not game.move_without_throw:
        had_a_move = game.moves(before, seat, throws or ())[0]
        yield Message("score.passed" if had_a_move else "score.no-move", player=player)
    elif throws and score is not None:
        yield game.explain_score(throws)
    if score is not None and not game.showdown:
        yield Message("score.scored", player=player, count=score)
    if game.showdown and score is None:
        yield Message("score.stands-on", player=player, total=total)
    if after.round > before.round and not after.finished:
        yield Message("score.round-over", round=after.round)


def outcome(match: LiveMatch) -> Message:
    if not match.winners:
        return Message("check.no-winner")
    return Message("check.won", winners=match.winners, count=len(match.winners))


def faces_said(game: Game, throws: Throws) -> Value:
    words = {face: word for word, face in game.face_words.items()}
    if throws[0][0] in words:
        return Message(f"rules.word-{words[throws[0][0]]}")
    return (" " if len(game.dice) == 1 else " / ").join(" ".join(map(str, faces)) for faces in throws)
