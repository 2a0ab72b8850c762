system: dude

powers:
  - name: Upstage
    type: Skill
    icon: drama
    tags: [film]
    activation_time: 0
    range: the table
    duration: instant
    difficulty: automatic
    area_of_effect: 1 Player
    blue_chips: 2
    description: |
      When you and another Player have each shown a number card, **swap the two**.

      *You only adjusted a glove.*

  - name: Good Side
    type: Natural Ability
    icon: sparkles
    tags: [film]
    activation_time: 0
    range: self
    duration: always
    difficulty: automatic
    area_of_effect: self
    blue_chips: 0
    defense_bonus: 1
    description: |
      **Add 1 to your card when you defend, and win every tie.**

      *It is the left.*

  - name: Head for Figures
    type: Skill
    icon: calculator
    tags: [film]
    activation_time: 0
    range: self
    duration: 1 task
    difficulty: as the task
    area_of_effect: self
    blue_chips: 1
    description: |
      **Play two number cards as one**, if together they make 10 or less.

      *People will say anything in front of you.*

  - name: Actual Expertise
    type: Skill
    icon: graduation-cap
    tags: [film]
    activation_time: 0
    range: earshot
    duration: 1 task
    difficulty: automatic
    area_of_effect: the whole party
    blue_chips: 1
    description: |
      Explain what is historically wrong with a peril, and **its difficulty is 2
      lower for everyone**.

      *That pillar is upside down.*

  - name: Take the Fall
    type: Skill
    icon: person-standing
    tags: [film]
    activation_time: 0
    range: line of sight
    duration: instant
    difficulty: automatic
    area_of_effect: 1 friend
    blue_chips: 1
    description: |
      When a friend fails, it was you in their wig. **You suffer in their place,
      with 2 red chips fewer.** Name your fee first.

  - name: Tears on Demand
    type: Skill
    icon: droplets
    tags: [film]
    activation_time: 0
    range: line of sight
    duration: 1 task
    difficulty: as the task
    area_of_effect: self
    blue_chips: 1
    description: |
      **Add 3 to a card** that you play to plead or to explain yourself.

      *Which eye would they like?*

  - name: Flat Iron
    secret: true
    type: Equipment
    icon: anvil
    tags: [film]
    activation_time: 0
    range: touch
    duration: instant
    difficulty: combat
    area_of_effect: 1 target
    blue_chips: 0
    damage: 3
    description: A hit deals **3 red chips**, and takes out the creases.

  - name: Wrestling Hold
    secret: true
    type: Skill
    icon: biceps-flexed
    tags: [film]
    activation_time: 0
    range: touch
    duration: instant
    difficulty: combat
    area_of_effect: 1 target
    blue_chips: 0
    damage: 2
    description: A hit deals **2 red chips**, and the victim cannot move on their next turn.
