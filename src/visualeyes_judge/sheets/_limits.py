"""How much a sheet may hold. Each limit leaves room for a lobby of a million players."""

FILE_BYTES = 512 * 2**20
UNPACKED_BYTES = 2**30
CELLS = 50_000_000
COLUMNS = 20_000
ROUNDS = 1_000
NESTING = 8
