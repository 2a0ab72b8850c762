system: fudge

# Anyone who is in an event's cast and in no party is the game master's: a secret from the players,
# with no budget to keep to.
characters:
  - name: Sexton Obadiah Reeve
    icon: bell
    concept: Drowned at his post, and still on duty
    quote: Is the boat come?
    description: A stooped man the colour of pond water, wringing out his cap.
    attributes: {Strength: Good, Agility: Poor, Wits: Fair, Will: Great, Damage Capacity: Superb}
    skills: {Old Tales: Superb, Talking: Fair, Fighting: Mediocre}
    gm_notes: He is not angry, only frightened of being forgotten. Wounds close on him by the next night.

  - name: Mr Lucius Pargeter
    icon: coins
    concept: Dealer in antiquities
    quote: I have a receipt.
    description: Town shoes, ruined. He has not slept for a week.
    attributes: {Strength: Mediocre, Agility: Fair, Wits: Great, Will: Mediocre, Damage Capacity: Fair}
    skills: {Talking: Great, Letters: Great, Noticing: Good, Fighting: Mediocre}
    faults: [Cannot Refuse a Wager]
    weapons: {Sword stick: +1}
    gm_notes: He wants twenty crowns for the clapper, but he wants a night's sleep more.

  - name: Old Grandmother Pike
    icon: fish
    concept: Nine feet of appetite
    description: Green as a sunken log, with a jaw full of other people's hooks.
    attributes: {Strength: Fair, Agility: Good, Wits: Poor, Will: Fair, Damage Capacity: Fair}
    skills: {Swimming: Superb, Sneaking: Great, Fighting: Good}
    scale: 1
    weapons: {Teeth: +1}
    gm_notes: She makes for an otter before anything else, and leaves as soon as she is Hurt.
