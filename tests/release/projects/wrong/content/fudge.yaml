system: fudge
campaigns:
  - {name: Thin Soil, attributes: [Wits, Health], skills: [Sling, Song], free_attribute_levels: 0, free_skill_levels: 4, free_gifts: 0, max_superb: 0}
characters:
  - {name: Glutton, campaign: Thin Soil, attributes: {Wits: Great, Health: Fair}, skills: {Sling: Superb}}
  - {name: Idler, campaign: Thin Soil, attributes: {Wits: Fair}, skills: {Juggling: Mediocre}}
  - {name: Upstart, campaign: Thin Soil, attributes: {Wits: 0, Health: 0}, skills: {Song: Great}, experience: 1, advances: {skills: {Song: Superb}}}
