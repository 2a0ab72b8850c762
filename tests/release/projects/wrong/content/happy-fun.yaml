system: happy-fun
campaigns:
  - name: Tight Ship
    points: 20
    max_rank: 4
    max_ranks: {mental: 3, powers: 2}
    exceptions: {count: 1, max_rank: 6}
    drawback_refund: 1
  - {name: Flat Seas, points: 20, max_rank: 4}
  - {name: Starved, points: 5}
  - {name: Lavish, genre: horror, points: 40}
  - {name: Lopsided, genre: epic, points: 7}
  - {name: Sleepy, recovery: sesion}
  - {name: Vague, recovery: whenever}
  - {name: Idle, max_rank: 6, exceptions: {count: 1, max_rank: 5}}
  - {name: Anything Goes}
powers:
  - {name: Oar, type: item}
drawbacks:
  - {name: Limp, description: You are slow.}
x-plain: &plain {physical: 3, defense: 3, mental: 3, resolve: 3, health: 3}
characters:
  - {<<: *plain, name: Spender, campaign: Flat Seas, archetypes: {cook: 4, mate: 4}}
  - {<<: *plain, name: Miser, campaign: Tight Ship, archetypes: {cook: 2}, drawbacks: [Limp]}
  - {<<: *plain, name: Prodigy, campaign: Flat Seas, archetypes: {cook: 5}}
  - {<<: *plain, name: Rower, campaign: Tight Ship, archetypes: {cook: 2}, powers: {Oar: 3}}
  - name: Marvel
    campaign: Tight Ship
    physical: 5
    defense: 5
    mental: 4
    resolve: 1
    health: 1
    archetypes: {cook: 7}
  - {<<: *plain, name: Blank, archetypes: {}}
  - {<<: *plain, name: Windy, archetypes: {very old and tired sailor: 3}}
  - {<<: *plain, name: Fader, archetypes: {cook: 4}, advances: {physical: 2, archetypes: {cook: 1}}}
  - {<<: *plain, name: Strong, archetypes: {cook: 9}}
  - {<<: *plain, name: Weak, archetypes: {cook: 1}}
events:
  - {name: Rough Crossing, campaign: Flat Seas, party: [Strong, Weak]}
  - {name: Free for All, campaign: Anything Goes, party: [Strong, Weak]}
