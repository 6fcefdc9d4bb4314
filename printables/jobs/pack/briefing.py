"""Gathers what the teacher is told about a pack, in its guide and before printing."""

from collections import Counter
from collections.abc import Iterator, Sequence

from printables.engine.dice import D6
from printables.files.rows import shown
from printables.jobs.dragging import drag_warning
from printables.jobs.pack.kit import Kit
from printables.jobs.pack.seating import Table
from printables.jobs.pack.stacking import Section
from printables.message import Message, Value
from printables.sheets.card.facts import needed_icons
from printables.sheets.guide import Contents, GameEntry, GroupEntry, Member, Seating

_ONE_EACH = ("pencil", "counter", "scissors")
_MOST_LISTED = 8


def guide_contents(sections: Sequence[Section], class_name: str | None) -> Contents:
    kits = [kit for section in sections for kit in section.kits]
    games, first = [], 1
    for section in sections:
        pages = range(first, first + len(section.sides))
        games += [GameEntry(kit.game, _minutes(kit), pages, _dragging(kit)) for kit in section.kits]
        first = pages.stop
    dice: Counter[int] = Counter()
    things: Counter[str] = Counter()
    for kit in kits:
        # The games are played one after another, so the most that any needs is enough.
        dice |= Counter(_real_dice(kit) * len(kit.tables))
        things |= Counter(_things(kit))
    return Contents(
        kits[0].classroom.pupils,
        tuple(games),
        tuple(map(_seating, _alike(kits))),
        dice,
        things,
        tuple(_notes(kits)),
        first - 1,
        kits[0].layout.duplex,
        class_name and shown(class_name),
    )


def warnings(kits: Sequence[Kit]) -> Iterator[Message]:
    for kit in kits:
        if dragging := _dragging(kit):
            yield dragging
        if kit.printing.sheets and kit.per_page and kit.per_page < kit.layout.per_page:
            yield Message("pack.needs-room", game=kit.game.title(), count=kit.per_page)
        if kit.has_split_card:
            yield Message("make.split-card", game=kit.game.title())
    yield from dict.fromkeys(note for alike in _alike(kits) for note in _regrouping(alike[0]))


def _dragging(kit: Kit) -> Message | None:
    return drag_warning(kit.game, kit.most_seats, kit.hardest)


def _minutes(kit: Kit) -> int:
    return kit.length(kit.most_seats).minutes_needed


def _real_dice(kit: Kit) -> tuple[int, ...]:
    kinds = {design.part.kind for design in kit.stand_ins(kit.most_seats)}
    if "throws" in kinds:
        return ()
    return tuple(sides for sides in kit.game.dice if sides == D6 or "spinner" not in kinds)


def _things(kit: Kit) -> dict[str, int]:
    needs = needed_icons(kit.game) if kit.card.needs is None else kit.card.needs
    return {name: len(kit.classroom.players if name in _ONE_EACH else kit.tables) for name in needs}


def _notes(kits: Sequence[Kit]) -> Iterator[Message]:
    printing, classroom = kits[0].printing, kits[0].classroom
    if kits[0].layout.duplex:
        yield Message("guide.duplex")
    yield Message("guide.hand-out")
    if not printing.sheets:
        return
    if any((kit.per_page or 1) > 1 for kit in kits):
        yield Message("guide.cut")
    if any(design.part.true_scale for kit in kits for design in kit.boards(kit.most_seats)):
        yield Message("guide.true-scale")
    levels = {kit.level(hand) for kit in kits for hand in range(classroom.pupils)} - {None}
    if len(levels) > 1:
        yield Message("guide.levels")
    elif levels:
        yield Message("guide.one-level", level=Message(f"guide.level-{levels.pop()}"))
    if classroom.roster:
        yield Message("guide.reprint", seed=str(printing.seed))


def _alike(kits: Sequence[Kit]) -> list[list[Kit]]:
    """Games that are played in the same groups, the most usual groups first."""
    found: dict[tuple[Table, ...], list[Kit]] = {}
    for kit in kits:
        found.setdefault(kit.tables, []).append(kit)
    return sorted(found.values(), key=len, reverse=True)


def _seating(kits: Sequence[Kit]) -> Seating:
    kit = kits[0]
    players, language = kit.classroom.players, kit.printing.pen.words.language
    has_levels = any(each.level(0) for each in kits) and len({pupil.level for pupil in players}) > 1

    def member(hand: int, table: Table) -> Member:
        pupil = players[hand]
        return Member(
            pupil.name,
            pupil.level if has_levels else None,
            None if pupil.language == language else pupil.language,
            hand in table.sharing,
        )

    groups = [
        GroupEntry(table.number, table.own_name, tuple(member(hand, table) for hand in table.members))
        for table in kit.tables
    ]
    notes = list(_regrouping(kit))
    if shared := next((table for table in kit.tables if table.sharing), None):
        key = "pack.shared-seat" if kit.classroom.roster else "pack.shared-seat-unnamed"
        notes.append(Message(key, count=shared.seats, size=len(shared.members)))
    return Seating(tuple(each.game for each in kits), groups, tuple(notes))


def _regrouping(kit: Kit) -> Iterator[Message]:
    """Where the groups are not the roster's own."""
    players = kit.classroom.players
    named = [table for table in kit.tables if table.own_name]
    parts = Counter((players[table.members[0]].class_index, table.own_name) for table in named)
    if split := list(dict.fromkeys(name for (_, name), count in parts.items() if count > 1)):
        yield Message("pack.split", count=len(split), groups=_some(split))
    if any(pupil.group for pupil in players):
        placed = [
            hand
            for table in kit.tables
            for hand in table.members
            if not table.own_name or players[hand].group.casefold() != table.own_name.casefold()
        ]
        if placed:
            names = _some([players[hand].name for hand in sorted(placed)])
            yield Message("pack.placed", count=len(placed), names=names)
    if len(players) > kit.classroom.pupils:
        yield Message("pack.alone")


def _some(names: Sequence[str]) -> tuple[Value, ...]:
    more = [Message("roster.more", count=len(names) - _MOST_LISTED)] if len(names) > _MOST_LISTED else []
    return (*map(shown, names[:_MOST_LISTED]), *more)
