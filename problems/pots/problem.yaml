problem_format_version: 2025-09
type: pass-fail
name:
  en: Pots
  zh: 倒水问题
uuid: d0b1ce0c-57e6-43c0-a517-99a2fa4e87d1
source: POJ 3414
limits:
  time_limit: 1
  memory: 64
