system: fate
stunts:
  - {name: Low Blow, skill: Fight, action: attack, bonus: 2, limit: once a scene, price: 1}
  - {name: Thick Skin}
campaigns:
  - name: Bankside
    skills: [Fight, Lore, Grit, Poise]
    pyramid: {Fair: 1, Average: 2}
    refresh: 4
    free_stunts: 1
    aspects: 3
    physical_skill: Grit
    mental_skill: Poise
characters:
  - name: Kit Marlowe
    campaign: Bankside
    high_concept: Playwright and Spy
    trouble: Never Pays the Bill
    aspects: [Will Owes Me a Plot]
    skills: {Grit: Fair, Fight: +1, Lore: 1}
    stunts: [Low Blow, Thick Skin]
    skill_points: 1
    extra_refresh: 1
    advances: {skills: {Poise: Average}}
  - {name: Bailiff, npc: true, stress: 2, skills: {Fight: Superb}}
events:
  - {name: A Reckoning, party: [Kit Marlowe], cast: [Bailiff]}
