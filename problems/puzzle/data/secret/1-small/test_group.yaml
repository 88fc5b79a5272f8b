max_score: 30
score_aggregation: sum
# The most rows or columns, and the most queries.
input_validator_args: ["10", "1"]
