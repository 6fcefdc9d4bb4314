COUNTS: dict[tuple[str, str, int, str], tuple[int, ...]] = {}
