problem_format_version: 2025-09
type: scoring
name:
  en: Sliding Puzzle
  zh: 华容道
uuid: b5da75ef-95f9-4e4a-9152-400a2e2c7260
source: NOIP 2013, day 2
limits:
  time_limit: 1
  memory: 128
