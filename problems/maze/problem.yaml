problem_format_version: 2025-09
type: pass-fail
name:
  en: Maze
  zh: 迷宫
uuid: 5c763b2a-017f-4671-8d6c-2af3016cbd36
limits:
  time_limit: 1
  memory: 128
