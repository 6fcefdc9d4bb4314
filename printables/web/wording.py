"""Says in the page's own terms what a job says in a terminal's.

The page's wording of `pack.bad-size` is the entry `web.instead-pack-bad-size`, with the same values.
There, `{label_more}` stands for the page's label `web.more`.
"""

from printables.i18n.catalogue import PLACEHOLDER, SOURCE_LANGUAGE, bundled_topic
from printables.message import Message

_LABEL = "label_"


def for_the_page(message: Message) -> Message:
    entry = bundled_topic(SOURCE_LANGUAGE, "web").get(f"web.instead-{message.key.replace('.', '-')}")
    if entry is None:
        return message
    values = dict(message.values)
    for name in PLACEHOLDER.findall(" ".join(entry.source)):
        if name.startswith(_LABEL):
            values[name] = Message("web." + name.removeprefix(_LABEL).replace("_", "-"))
        elif name == "rules":
            values[name] = tuple(map(_house_rule, str(values[name]).split(",")))
    return Message(entry.key, **values)


def _house_rule(written: str) -> Message:
    name, _, number = written.partition("=")
    label = Message(f"web.rule-{name}")
    return Message("web.set-to", label=label, number=number) if number else label
