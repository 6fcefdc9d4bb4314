"""How much input is taken before a quick refusal."""

MEGABYTE = 1024 * 1024
MAX_FILE_MB = 50
MAX_UNZIPPED_MB = 200
MAX_ROWS = 1_000_000
# With empty rows: room for a whole worksheet of them, or for one after every row.
MAX_LINES = 2_100_000
MAX_COLUMNS = 16_384
MAX_PUPILS = 50_000
MAX_NAME_LENGTH = 200
