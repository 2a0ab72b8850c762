system: dude

powers:
  - name: Kitchen Séance
    type: Psychic Power
    icon: ghost
    tags: [horror]
    activation_time: 10 minutes
    range: this building
    duration: 1 conversation
    difficulty: 5
    area_of_effect: 1 spirit
    blue_chips: 2
    description: >-
      Put a finger on an upturned glass and call someone who died nearby. Ask **one
      yes-or-no question, plus one for each point by which you beat the
      difficulty**. The dead do not lie, but they do bear grudges.

  - name: Line of Salt
    type: Equipment
    icon: circle-dashed
    tags: [horror]
    activation_time: 1 turn
    range: touch
    duration: until broken
    difficulty: sets its own
    area_of_effect: 1 doorway
    blue_chips: 0
    uses: 3
    description: |
      Pour the line and leave a number card face up on the table. **Nothing
      unnatural can cross unless it beats that card.** Each horror gets one try. You
      have enough for three lines.

      *Low-sodium substitutes do not work. Ask Gerald.*

  - name: Bad Feeling
    type: Psychic Power
    icon: eye
    tags: [horror]
    activation_time: 0
    range: next room
    duration: instant
    difficulty: automatic
    area_of_effect: 1 place
    blue_chips: 1
    description: |
      Before anyone opens a door, lifts a lid or goes down to the cellar, the Dealer
      must tell you **the highest DUDEness waiting there**. Only the number.

      *It starts in your fillings.*

  - name: Last One Standing
    type: Natural Ability
    icon: sunrise
    tags: [horror]
    activation_time: 0
    range: self
    duration: 1 task
    difficulty: as the task
    area_of_effect: self
    blue_chips: 2
    description: |
      **Add half your red chips, rounded up, to the card you just played.** Push the
      hair out of your eyes first.

      *It really should have finished you off in the boathouse.*

  - name: Temperamental Chainsaw
    type: Equipment
    icon: fuel
    tags: [horror]
    activation_time: 1 turn or more
    range: touch
    duration: until it stalls
    difficulty: combat
    area_of_effect: 1 target
    blue_chips: 0
    damage: 4
    description: >-
      To start it, spend a turn and **discard an odd number card**. A hit then deals
      **4 red chips**. It stalls whenever you play a face card, or say anything
      confident.

  - name: Forbidden Paperback
    type: Equipment
    icon: book-x
    tags: [horror]
    activation_time: 1 turn
    range: self
    duration: instant
    difficulty: automatic
    area_of_effect: self
    blue_chips: 0
    description: |
      Read a paragraph aloud. **Take 1 red chip, ignoring armour, and gain 2 blue**,
      up to your cap.

      *Abridged from the original skin.*

  - name: Blood-Curdling Scream
    type: Natural Ability
    icon: megaphone
    tags: [horror]
    activation_time: 0
    range: half a mile
    duration: instant
    difficulty: automatic
    area_of_effect: all who hear
    blue_chips: 1
    description: >-
      Every friend learns exactly where you are, and **adds 3 to the next card they
      play to reach you**. Everything else also learns exactly where you are.

  - name: Dead Man's Hand
    type: Ally
    icon: hand
    tags: [horror]
    activation_time: 0
    range: 10 paces
    duration: 1 errand
    difficulty: its own card
    area_of_effect: 1 small object
    blue_chips: 1
    description: |
      It lives in your coat and it means well. Send it to fetch, unbolt or tap on a
      shoulder: **deal it two cards and play the better**. Discard the other.

      *You have never asked where the rest of him is.*

  - name: Only the Cat
    type: Ally
    icon: cat
    tags: [horror]
    activation_time: 0
    range: earshot
    duration: instant
    difficulty: automatic
    area_of_effect: 1 ambush
    blue_chips: 2
    uses: 1
    description: >-
      Once an adventure, when something leaps out at you, declare that it was only
      the cat. **The attack never happened.** The real thing is still nearby, and
      the Dealer may bring it back once everyone has relaxed.

  - name: Instant Camera
    type: Equipment
    icon: camera
    tags: [horror]
    activation_time: 2 turns
    range: line of sight
    duration: permanent
    difficulty: automatic
    area_of_effect: 1 target
    blue_chips: 0
    uses: 4
    description: |
      The print shows its subject as it truly is. The Dealer must **reveal one of
      its Drawbacks**, or admit that it has none. Four shots remain.

      *Do not count the people in the group photograph.*

  - name: Play Dead
    type: Skill
    icon: skull
    tags: [horror]
    activation_time: 0
    range: self
    duration: until you move
    difficulty: automatic
    area_of_effect: self
    blue_chips: 0
    description: >-
      When you take a hit, lay a card face down and collapse. **Enemies ignore you**
      until you act, and your first task must use that card, **adding 2**. Nobody
      falls for it twice.

  - name: Wax Poppet
    type: Magic Spell
    icon: pin
    tags: [horror]
    activation_time: 1 turn
    range: any
    duration: instant
    difficulty: opposed
    area_of_effect: 1 Boss or Player
    blue_chips: 2
    description: >-
      You need a hair, a button or a signature. Win the contest and push in the pin:
      your victim shows you their hand and **discards the card of your choice**.
