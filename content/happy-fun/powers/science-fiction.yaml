system: happy-fun

powers:
  - name: Personal Undo Button
    type: item
    icon: undo-2
    tags: [science fiction]
    description: >-
      Take back **one action of your own, no older than this rank on the Time
      scale**, and roll it again or do something else. The second result stands. The
      button cannot undo pressing the button.

  - name: Adjustable Death Ray
    type: item
    icon: zap
    tags: [science fiction]
    description: |
      Attack with this rank. Choose a setting first:

      - **Stern:** no damage, but a hit knocks them flat.
      - **Crisp:** ordinary damage.
      - **Warranty Void:** +3, and it spends all your remaining uses, at least two.

  - name: Nanite Swarm
    type: minion
    icon: bug
    tags: [science fiction]
    description: >-
      They take apart, or put together, **as many grams of machinery as this rank on
      the Units scale**: a kilo at Mediocre, a tonne at Great. There are always
      three screws left over.

  - name: Rustbucket Starhopper
    type: vehicle
    icon: rocket
    tags: [science fiction]
    description: >-
      Each use is one jump between worlds. Roll this rank against Fair (5). You
      always arrive, but **one part falls off for each point you fall short**. The
      crew take turns to name them.

  - name: Ship's Octopus
    type: pet
    icon: shell
    tags: [science fiction]
    description: |
      It fits through any gap wider than a coin and **works up to eight controls at
      once**, at this rank, on a single roll.

      *Technically, it outranks you.*

  - name: Technobabble
    type: skill
    icon: circuit-board
    tags: [science fiction]
    description: >-
      Explain how a device could do a job it was never built for, and roll against
      that job's difficulty. Succeed, and **it works, once**. Take -1 for each long
      word that you have used before.

  - name: Note from Future You
    type: ability
    icon: mail-open
    tags: [science fiction]
    description: >-
      Look under something and find **a clue or small item, as if you had spent a
      story token**. Before the session ends you must go back and leave it there, or
      the game master takes a real token from the table.

  - name: Shrink Field
    type: item
    icon: shrink
    tags: [science fiction]
    description: >-
      Make someone mouse-sized for this rank on the Time scale. They get **+3 to
      hide or dodge and -3 to anything needing strength**. If they object, roll
      against their Defense.

  - name: Over-Qualified Robot Butler
    type: minion
    icon: bot
    tags: [science fiction]
    description: |
      Name any archetype of up to three words. For one task, **the butler has it at
      this rank**, from a previous position that it prefers not to discuss.

      *"Will sir be wanting the reactor vented before or after the soup?"*

  - name: Phase Shift
    type: ability
    icon: blend
    tags: [science fiction]
    description: >-
      Walk through **any barrier of this rank or lower**, without a roll. Wood is
      Poor, brick is Fair and a starship's hull is Superb. Try not to think about
      the floor.

  - name: Quantum Coin
    type: item
    icon: coins
    tags: [science fiction]
    description: >-
      Spend a use before anybody rolls. Afterwards, **you turn every blank die to
      plus, or every one to minus**. Your own next roll suffers the opposite.

  - name: Cargo Exosuit
    type: vehicle
    icon: forklift
    tags: [science fiction]
    description: >-
      Climb in, and for one scene **use this rank as both Physical and Defense**.
      You cannot sneak, sit or pick up an egg. It beeps when you reverse.
