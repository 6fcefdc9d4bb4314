"""Each game's picture and paper, in a module named after the game."""

from importlib import import_module

from printables.sheets.parts import Paper


def paper_for(game_id: str) -> Paper:
    paper: Paper = import_module(f"{__name__}.{game_id.replace('-', '_')}").PAPER
    return paper
