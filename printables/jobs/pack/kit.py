"""One game's things for a class: its cards, designs and dealt numbers, each made once and only if wanted."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from printables.engine.game import Game
from printables.jobs.options import LEVELS, Printing
from printables.jobs.pack.classroom import Classroom
from printables.jobs.pack.seating import Table
from printables.odds.dealing import Dealer
from printables.odds.lengths import Length, length_of
from printables.odds.levels import has_levels
from printables.sheets.card import Card
from printables.sheets.dice_at_hand import DiceAtHand
from printables.sheets.layout import most_per_page
from printables.sheets.parts import Setting
from printables.sheets.sheet import Design

# More than any page holds. A sheet shows the first few, so its calls do not depend on the paper.
_CALLS = 48


@dataclass(frozen=True)
class Layout:
    per_page: int
    duplex: bool
    spares: int
    large_print: bool


class Kit:
    """A *hand* is a place among the classroom's players; the spares' hands come after theirs."""

    def __init__(
        self, game: Game, tables: tuple[Table, ...], classroom: Classroom, printing: Printing, layout: Layout
    ) -> None:
        self.game, self.tables, self.classroom = game, tables, classroom
        self.printing, self.layout = printing, layout
        self.title = printing.pen.words(game.title())
        self.most_seats = max(table.seats for table in tables)
        self.hardest = max({pupil.level or printing.level for pupil in classroom.players}, key=LEVELS.index)
        self._dice = DiceAtHand(printing.dice)
        self._cards: dict[tuple[str, ...], list[Card]] = {}
        self._designs: dict[tuple[int, str | None], list[Design]] = {}
        self._stand_ins: dict[int, list[Design]] = {}
        self._last_throws: tuple[Table | None, list[Design]] = None, []

    def length(self, seats: int) -> Length:
        return length_of(self.game, seats, self.hardest)

    @cached_property
    def card(self) -> Card:
        """In the pack's own languages."""
        minutes = length_of(self.game, self.most_seats, self.printing.level).minutes
        card = Card(self.game, self.printing.pens, minutes, large_print=self.layout.large_print)
        return self._dice.card(card)

    def cards(self, table: Table) -> list[Card]:
        """Each other language at the table shares a card with the pack's first, so the type stays large."""
        own = tuple(pen.words.language for pen in self.printing.pens)
        spoken = {self.classroom.players[hand].language or "" for hand in table.members}
        pairs = [(own[0], other) for other in sorted(spoken.difference(own))]
        wanted = pairs if pairs and len(own) == 1 else [own, *pairs]
        cards = (card for languages in wanted for card in self._cards_in(languages))
        return list({card.item().lang: card for card in cards}.values())

    @property
    def has_split_card(self) -> bool:
        """Among those that `cards` has made so far."""
        return any(len(cards) > 1 for cards in self._cards.values())

    def seat_names(self, table: Table) -> tuple[str, ...]:
        names = [self.classroom.players[hand].name for hand in table.members]
        return (*names[: table.seats - 1], " + ".join(filter(None, names[table.seats - 1 :])))

    def boards(self, seats: int) -> list[Design]:
        return [design for design in self._paper(seats, None) if design.part.owner == "table"]

    def own_paper(self, seats: int, hand: int) -> list[Design]:
        players = self.classroom.players
        paper = self._paper(seats, players[hand].language if hand < len(players) else None)
        return [design for design in paper if design.part.owner == "player"]

    def stand_ins(self, seats: int) -> list[Design]:
        """Spinners or printed throws. Of throws, these are only a sample: see `throws`."""
        if seats not in self._stand_ins:
            self._stand_ins[seats] = self._instead_of_dice(seats, 0)
        return self._stand_ins[seats]

    def throws(self, table: Table) -> list[Design]:
        """The table's own. Only the last table's are kept, as its pages come one after another."""
        if self._last_throws[0] != table:
            self._last_throws = table, self._instead_of_dice(table.seats, table.number)
        return self._last_throws[1]

    @cached_property
    def per_page(self) -> int | None:
        """How many pupils' sheets share a page, if the game has any."""
        paper = (design for seats in {t.seats for t in self.tables} for design in self.own_paper(seats, 0))
        return min((most_per_page(d, self.printing.size, self.layout.per_page) for d in paper), default=None)

    @property
    def is_dealt(self) -> bool:
        return bool(self.game.grid_numbers or self.game.call_numbers) and not self.printing.blank

    def level(self, hand: int) -> str | None:
        if not (self.is_dealt and has_levels(self.game)):
            return None
        players = self.classroom.players
        return players[hand].level if hand < len(players) else self.printing.level

    @cached_property
    def numbers(self) -> dict[int, tuple[int, ...]]:
        """For each hand. Grids follow the class list, so that no other option changes a pupil's grid."""
        if not self.is_dealt:
            return {}
        players = self.classroom.players
        if self.game.call_numbers:
            # Two players at a table must never have one call in the same round.
            hands = [hand for table in self.tables for hand in table.members]
        else:
            hands = sorted(range(len(players)), key=lambda hand: players[hand].class_index)
        hands += range(len(players), len(players) + self.layout.spares)
        dealers: dict[str | None, Dealer] = {}
        for level in {self.level(hand) for hand in hands}:
            rng = Random(f"{self.printing.seed} {self.game.id} {level}")
            dealers[level] = Dealer(self.game, level or self.printing.level, rng, _CALLS)
        return {hand: dealers[self.level(hand)].deal() for hand in hands}

    def _cards_in(self, languages: tuple[str, ...]) -> list[Card]:
        if languages not in self._cards:
            card = replace(self.card, pens=tuple(self.classroom.pens[code] for code in languages))
            self._cards[languages] = card.split_to_fit(self.printing.size.body)
        return self._cards[languages]

    def _paper(self, seats: int, language: str | None) -> list[Design]:
        """Where every part is a player's own, tables of all sizes share the largest table's designs."""
        language = language or self.printing.pen.words.language
        if (seats, language) not in self._designs:
            if seats < self.most_seats and not self.boards(self.most_seats):
                paper = self._paper(self.most_seats, language)
            else:
                paper = self._dice.designs(self.game, self._setting(seats, language), self.printing.size.body)
            self._designs[seats, language] = paper
        return self._designs[seats, language]

    def _setting(self, seats: int, language: str) -> Setting:
        return Setting(
            self.classroom.pens[language], seats, self.length(seats).turns_needed, self.printing.blank
        )

    def _instead_of_dice(self, seats: int, table: int) -> list[Design]:
        printing = self.printing
        setting = self._setting(seats, printing.pen.words.language)
        seed = f"{printing.seed} {table}"
        return self._dice.stand_ins(self.game, setting, printing.size.body, self.hardest, seed)
