game: tolls
kinds:
  character:
    fields: {grit: integer, load: integer}
    advances: [grit]
    ledger: {label: Renown, cost: grit - start.grit}
    derived: {strain: load / grit}
    tracks: {harm: 3}
    checks:
      too-gritty: {error: grit > 5, at: grit, message: "{name} is too gritty"}
      laden: {warning: load > 5, message: "{name} is laden"}
characters:
  - name: Flint
    grit: 6
    load: 6
  - {name: Jelly, grit: 0, load: 1}
  - {name: Debtor, grit: 1, advances: {grit: 4}, ledger: [{date: 2025-03-14, earned: 1}]}
  - {name: Dreamer, grit: 1, ledger: [{date: 2025-02-30, earned: 1}]}
  - {name: Tallier, grit: 1, counts: {charm: 1}}
