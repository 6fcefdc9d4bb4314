"""Keeps score during play, for the terminal and the web page alike.

match = new_match("bingo-20", ["Ana", "Ben"])
match.ask, match.player, match.dice, match.moves, match.standings     # what to show
match = match.throw([5, 4, 3, 1]).choose((9, 2))                      # a refusal is a PrintablesError
data, underway = match.scoresheet(words), match.underway              # what to keep
match = resume_match(Upload("live.csv", data)).carry_on(underway)
"""

from printables.jobs.score.match import LiveMatch
from printables.jobs.score.opening import new_match, resume_match
from printables.jobs.score.state import Ask, Cell, Played, Standing, Underway

__all__ = ["Ask", "Cell", "LiveMatch", "Played", "Standing", "Underway", "new_match", "resume_match"]
