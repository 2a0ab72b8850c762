system: happy-fun
campaigns:
  - {name: Bottomless, points: 9999, max_rank: 1}
