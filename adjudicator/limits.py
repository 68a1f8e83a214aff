"""Sizes past which input is refused, and the work past which an answer is cut short."""

QUESTION_LENGTH = 2_000
MAP_SIDE = 200
NUMBER = 1_000_000
FILE_BYTES = 5_000_000
CLAUSES = 20_000
RULINGS = 5_000
STEP_WORDS = 80
YAML_DEPTH = 40
# The dice in one value, and the pools and numbers that it is written with.
DICE = 1_000
DICE_PARTS = 60

# The clauses that one question may evaluate, over all its branches, odds and other readings.
STEPS = 150_000
# A bot is shared, so it also limits the steps of a whole command, and the table that its commands may build.
COMMAND_STEPS = 300_000
CHAT_TABLE_BYTES = 40_000
