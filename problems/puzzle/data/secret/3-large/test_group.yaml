max_score: 40
score_aggregation: sum
# The most rows or columns, and the most queries.
input_validator_args: ["30", "500"]
