system: happy-fun

characters:
  - name: Bryony Thatch
    icon: fire-extinguisher
    campaign: Much Scorching
    concept: Fire warden with a perfect record
    quote: It is all fun and games until somebody moves my buckets.
    hook: >-
      You have run twelve dragon attacks without so much as a blister. You have a plan
      for everything that she might do, and none for her doing nothing.
    description: Broad, brisk and always slightly damp, on principle.
    bonds:
      - You have put Hob Tansy out four times, and have grown fond of him.
      - Jory Fenn is your little brother, and you have stopped asking where things came from.
    physical: 3
    defense: 3
    mental: 2
    resolve: 3
    health: 4
    archetypes: {fire warden: 5}
    powers: {Stand Behind Me: 6, Extremely Patient Mule: 4, Pocket Weather: 3}
    drawbacks: [Cannot Delegate]
    gm_notes: >-
      She inspected the baths last week. Remind her in Scene 3 of the coal chute,
      which gets one person past The Loofah Guard without a roll.

  - name: Sir Osric Pell
    icon: sword
    campaign: Much Scorching
    concept: Champion of twenty rehearsed battles
    quote: Have at thee, foul worm! Then I step left, and she does the roar.
    hook: >-
      You have defeated the dragon twenty years running, and she has never once missed
      her cue. You have always wondered whether you would be any good in a real fight.
    description: Splendid from the front. The back of the armour is painted canvas.
    bonds:
      - Perpetua Quill writes your speeches, and you have begun to mean them.
      - Nan Gudgeon's goose is the only creature that ever truly beat you.
    physical: 4
    defense: 3
    mental: 2
    resolve: 2
    health: 4
    archetypes: {pageant knight: 5}
    powers: {Second-Hand Hero's Sword: 6, Tall Tales: 4, Pep Talk: 3}
    drawbacks: [Never Backs Down]
    gm_notes: >-
      Vermilia thinks of him as her closest friend. If he gives her their usual
      opening line, it counts as one win towards calming her.

  - name: Hob Tansy
    icon: wand-sparkles
    campaign: Much Scorching
    concept: Expelled wizard, in charge of fireworks
    quote: The good news is that it is meant to be that colour.
    hook: >-
      The college taught you one spell before the incident, and you are better at it
      than anyone alive. If the dragon is not found, the fallback plan is you in a
      costume.
    description: Long, sooty and apologetic. Watches flies a little too closely.
    bonds:
      - Nan Gudgeon broke your curse with a kiss, and neither of you mentions it.
      - You want Bryony Thatch to say, just once, that a fire of yours was a good idea.
    physical: 2
    defense: 3
    mental: 4
    resolve: 3
    health: 3
    archetypes: {expelled wizard: 4}
    powers: {Hearth Magic: 6, Threadbare Carpet: 5, Unreliable Beans: 3}
    drawbacks: [Formerly a Frog, No Head for Heights]
    gm_notes: >-
      Each use of his Hearth Magic makes the egg safe to hold for one exchange. With
      a Great (7) result he can steer the hatching blaze to Vermilia from anywhere
      in sight of her.

  - name: Perpetua Quill
    icon: feather
    campaign: Much Scorching
    concept: Town clerk and power behind the bunting
    quote: I think you will find that you have already agreed.
    hook: >-
      You alone have seen the accounts, and the town can afford eleven refunds. You
      also promised the mayor a dragon by sunset, and you have never broken a promise.
    description: Small, exact and inky. Her hat contains a quorum of mice.
    bonds:
      - You put things in Sir Osric Pell's speeches that you could never say yourself.
      - Jory Fenn is here to work off a sentence, and you are counting the hours.
    physical: 2
    defense: 2
    mental: 3
    resolve: 4
    health: 3
    archetypes: {town clerk: 5}
    expertise: {by-laws: 1}
    powers: {Small Print: 4, Committee of Mice: 3, Planned for This: 3}
    drawbacks: [Bound by Your Word]
    gm_notes: >-
      Yesterday she stamped a permit for Alderman Sudds to move "one boulder, warm".
      Let her remember when she sees the nest. She can revoke it.

  - name: Nan Gudgeon
    icon: bird
    campaign: Much Scorching
    concept: Goose keeper who knew you as a baby
    quote: He only wants to be friends. I should run, though.
    hook: >-
      You are eighty-one, you do the sandwiches, and you have delivered half the town.
      Everyone is asking where the dragon is, and nobody has asked if she is all right.
    description: Four shawls, one stick, and a goose called Magistrate.
    bonds:
      - Hob Tansy was happier as a frog, you think, and he needs feeding up.
      - You know who Perpetua Quill is sweet on, and your patience is running out.
    physical: 2
    defense: 3
    mental: 3
    resolve: 4
    health: 3
    archetypes: {village grandmother: 5}
    powers: {Battle Goose: 7, Packed Lunch: 3, One More Question: 3}
    drawbacks: [Allergic to Magic]
    gm_notes: >-
      She knows a broody creature when she sees one. Tell her so as she enters the
      cave, and give her +2 to calm Vermilia.

  - name: Jory Fenn
    icon: key-round
    campaign: Much Scorching
    concept: Burglar on community service
    quote: I did not steal that wardrobe. It asked to come with me.
    hook: >-
      Furniture talks to you, and a lot of it is unhappy at home. You have nine hours
      of your sentence left, and they are sending you to a cave full of gold.
    description: Soft shoes, an honest face, and a faint smell of beeswax.
    bonds:
      - Your sister Bryony Thatch stood bail for you, and you mean to deserve it.
      - Sir Osric Pell's mirror told you how frightened he is, and you have told nobody.
    physical: 3
    defense: 3
    mental: 3
    resolve: 3
    health: 3
    archetypes: {antiques burglar: 4}
    powers: {Speak with Furniture: 7, Lockpicking: 4, Cloak of Being Somebody Else: 3}
    drawbacks: [Terrible Liar]
    gm_notes: >-
      Yesterday he sold a wheelbarrow and a map of the mountain to a hooded man who
      smelled of lavender. Tell him privately when the tracks are found.
