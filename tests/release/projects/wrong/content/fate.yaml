system: fate
stunts: [{name: Feint}, {name: Parry}]
campaigns:
  - {name: Small Stage, skills: [Fight, Will, Physique], pyramid: {Average: 2}, refresh: 1, free_stunts: 1, aspects: 2}
  - {name: Crowded, skills: [Fight, Will]}
characters:
  - {name: Faceless, campaign: Small Stage, skills: {Fight: 1}}
  - {name: Polymath, campaign: Small Stage, high_concept: A, trouble: B, aspects: [C], skills: {Fight: 1, Will: 1, Physique: 1}}
  - {name: Show-off, campaign: Small Stage, high_concept: A, trouble: B, skills: {Fight: 1, Juggling: 1}, stunts: [Feint, Parry]}
  - {name: Climber, campaign: Small Stage, high_concept: A, trouble: B, skills: {Fight: 1, Will: 1}, skill_points: 1, advances: {skills: {Fight: 3}}}
  - {name: Extra, campaign: Small Stage, high_concept: A, trouble: B, skills: {Fight: 1, Will: 1}, stress: 2}
  - {name: Usher, npc: true}
events:
  - {name: First Night, party: [Usher]}
