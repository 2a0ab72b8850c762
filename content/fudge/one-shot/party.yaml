system: fudge

characters:
  - name: Maud Eelby
    icon: sailboat
    campaign: The Sallow Fens
    concept: Ferrywoman who has never been paid enough
    quote: Sit in the middle, and do not be brave.
    hook: Your grandmother rowed the last boat out of Old Sallow. She never would say who was left.
    description: Forearms like mooring posts, and a hat older than most of her passengers.
    bonds:
      - You pulled Wick Tolliver out of the river once, and have felt responsible ever since.
    attributes: {Strength: Great, Agility: Fair, Wits: Fair, Will: Good, Damage Capacity: Good}
    skills:
      Boats: Superb
      Fighting: Great
      Fen Lore: Great
      Swimming: Good
      Noticing: Good
      Handiwork: Great
      Climbing: Good
      Old Tales: Good
      Talking: Mediocre
      Throwing: Good
      Sneaking: Mediocre
    gifts: [Never Lost, Tough as Old Boots]
    faults: [Says What Everyone Is Thinking]
    weapons: {Punt pole: +2}
    gm_notes: Her grandmother promised to come back for the sexton. He will take Maud for her.

  - name: Wick Tolliver
    icon: fish
    campaign: The Sallow Fens
    concept: Poacher, and some of the time an otter
    quote: It was in the net when I found the net.
    hook: Last week you sold a stranger a lump of old bronze from the mere. The ringing began that night.
    description: Thin, quick and never entirely dry.
    bonds:
      - Constable Garrick Hale has arrested you nine times, and is the nearest thing you have to a father.
    attributes: {Strength: Mediocre, Agility: Superb, Wits: Good, Will: Fair, Damage Capacity: Fair}
    skills:
      Sneaking: Superb
      Swimming: Great
      Throwing: Great
      Climbing: Good
      Noticing: Good
      Fen Lore: Good
      Boats: Fair
      Talking: Fair
      Fighting: Good
      Handiwork: Fair
    gifts: [Otter Skin, Sleeps Like a Hare]
    faults: [A Name in the Parish Book]
    weapons: {Eel spear: +2}
    gm_notes: The lump was the bell's clapper. Let him decide when to own up.

  - name: Sister Annis Crake
    icon: ghost
    campaign: The Sallow Fens
    concept: Parish nurse to the living and the dead
    quote: One at a time, please, and those with a pulse first.
    hook: The churchyard is usually such good company. Since the ringing began, nobody there will speak.
    description: Small and grey, and always nodding to people who are not there.
    bonds:
      - Maud Eelby rows you on your rounds, and pretends not to hear you talking.
    attributes: {Strength: Poor, Agility: Fair, Wits: Great, Will: Superb, Damage Capacity: Fair}
    skills:
      Healing: Superb
      Old Tales: Great
      Talking: Great
      Letters: Good
      Noticing: Great
      Fen Lore: Good
      Boats: Fair
      Handiwork: Good
      Sneaking: Fair
      Swimming: Good
      Climbing: Fair
    gifts: [Sees the Departed, A Face People Tell Things]
    faults: [Soft Touch, Blind Without Spectacles]
    gm_notes: She can speak to the sexton at once. The others see him only while he holds the rope.

  - name: Constable Garrick Hale
    icon: shield
    campaign: The Sallow Fens
    concept: The whole of the law for eleven miles
    quote: I shall be writing this down.
    hook: You have had forty complaints about the noise, and mean to serve a notice on somebody.
    description: A splendid moustache, behind which a worried man is doing his best.
    bonds:
      - Sister Annis Crake solves most of your cases by asking the victim.
    attributes: {Strength: Good, Agility: Fair, Wits: Fair, Will: Good, Damage Capacity: Great}
    skills:
      Fighting: Superb
      Noticing: Great
      Talking: Great
      Letters: Good
      Climbing: Good
      Throwing: Good
      Handiwork: Good
      Boats: Fair
      Swimming: Fair
      Fen Lore: Fair
      Healing: Mediocre
    gifts: [Forgets Nothing, Owed a Favour]
    faults: [Minds Every Omen]
    weapons: {Truncheon: +1}
    armour: 1
    gm_notes: The sexton respects an office. A formal order to stand down gives +1 in the last scene.
