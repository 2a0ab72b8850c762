system: generic
powers:
  - name: Cinder Fox
    type: Creature
    image: art/fox.svg
    fields: {Cost: 3, Attack: 2, Guard: 1}
    description: |
      When it arrives, deal 1 {fire} to each foe that holds a {coin}.

      *It only wanted to be stroked.*

  - name: The Last Light
    type: Relic
    image: art/lighthouse.svg
    fields: {Cost: 5}
    description: Your ships ignore {tide}. At dusk, pay 1 {coin} or **the lamp goes out**.

  - name: Moss Troll
    type: Large giant, mostly asleep
    tags: [monster]
    image: art/troll.svg
    image_focus: 50% 40%
    fields: {STR: 18, DEX: 9, CON: 19, INT: 6, WIS: 11, CHA: 7, Armour: 14 (bark), Health: 8d10}
    description: |
      **Regrowth.** It heals 5 each round, unless it took {fire}.

      **Uproot.** +6 to hit, for 2d8 damage and a faceful of soil.

  - name: Tollgate Bridge
    type: Place
    image: art/bridge.svg
    fields: {Cost: 2, Region: Uplands}
    description: Whoever crosses pays you 1 {coin}, or tells you **a true thing** that they would rather not.

  - name: Second Thoughts
    type: Trick
    icon: undo-2
    fields: {Timing: Any turn}
    description: Take back the last card that you played. **Everyone saw it.**

  - name: Spring Tide
    type: Relic
    icon: waves-horizontal
    fields: {Cost: 1}
    description: Every {tide} counts twice this round.

  - name: Clerk of the Deep
    type: Medium horror, salaried
    tags: [monster]
    icon: skull
    fields: {STR: 8, DEX: 12, CON: 14, INT: 19, WIS: 15, CHA: 4, Speed: "20 ft, swim 40 ft"}
    description: |
      **In triplicate.** An attack on the clerk must be declared three times.

      **Queue.** Creatures within 30 ft act in the order in which they arrived.

      **Stamp.** +4 to hit, for 1d6 damage. The target is *pending* until its next turn.

  - name: Market Day
    type: Event
    icon: store
    description: |
      Each player may trade one card with a neighbour.

      - If both are happy, each gains 1 {coin}.
      - If neither is, it was a fair price.
