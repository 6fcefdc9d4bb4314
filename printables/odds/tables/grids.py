FAMILIES: dict[tuple[str, str], tuple[tuple[tuple[int, ...], str], ...]] = {}
