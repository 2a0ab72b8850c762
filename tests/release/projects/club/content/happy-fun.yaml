system: happy-fun
powers: [{name: Ray Gun}]
campaigns: [{name: Grim, damage: wounds}]
characters:
  - {name: Ida, archetypes: {thief: 4}, physical: 4, defense: 4, mental: 4, resolve: 4, health: 4, powers: {Ray Gun: 3}}
  - {name: Hero, campaign: Grim, archetypes: {thief: 4}, physical: 4, defense: 4, mental: 4, resolve: 4, health: 4}
