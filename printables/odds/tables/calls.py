CHANCES: dict[str, dict[int, float]] = {}
