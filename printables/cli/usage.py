"""Says click's usage errors in our own words, which can be translated."""

import click

from printables.message import AnyOf, Message


def explain(error: click.UsageError) -> Message:
    command = error.ctx.command_path if error.ctx else "printables"
    return Message("usage.see-help", problem=_problem(error), command=f"{command} --help")


def _problem(error: click.UsageError) -> Message:
    if isinstance(error, click.NoSuchOption):
        return _unknown(error.option_name, list(error.possibilities or ()))
    if isinstance(error, click.NoSuchCommand) and error.ctx and isinstance(error.ctx.command, click.Group):
        from difflib import get_close_matches

        known = error.ctx.command.list_commands(error.ctx)
        return _unknown(error.command_name, get_close_matches(error.command_name.lower(), known))
    if isinstance(error, click.BadOptionUsage):
        # click tells these two apart only by its English sentence.
        key = "usage.takes-no-value" if "does not take" in error.message else "usage.needs-value"
        return Message(key, option=error.option_name)
    if isinstance(error, click.BadParameter) and error.param:
        return _bad_value(error, error.param)
    extra = error.message.partition("(")[2].removesuffix(")")
    return Message("usage.extra", given=extra) if extra else Message("usage.not-understood")


def _unknown(given: str, near: list[str]) -> Message:
    if near:
        return Message("usage.near-miss", given=given, near=AnyOf(near))
    return Message("usage.unknown", given=given)


def _bad_value(error: click.BadParameter, parameter: click.Parameter) -> Message:
    is_option = isinstance(parameter, click.Option)
    name = max(parameter.opts, key=len) if is_option else parameter.human_readable_name
    if isinstance(error, click.MissingParameter):
        return Message("usage.missing", option=name)
    # click opens its sentence with the value in quotes.
    given = error.message.rpartition(" is not ")[0].strip("'\"")
    if isinstance(parameter.type, click.Choice):
        choices = AnyOf(map(str, parameter.type.choices))
        return Message("usage.not-a-choice", option=name, given=given, choices=choices)
    if parameter.type is click.INT:
        return Message("usage.not-whole", option=name, given=given)
    if parameter.type is click.FLOAT:
        return Message("usage.not-a-number", option=name, given=given)
    return Message("usage.bad-value", option=name)
