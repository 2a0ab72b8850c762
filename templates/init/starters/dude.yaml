# yaml-language-server: $schema=../schemas/dude/file.json
#
# Change anything here, then run `make` (or `sheetpress build`).
# Any number of files can stand in content/, with any names.
system: dude

campaigns:
  - name: The Night Ferry
    description: Nine hours of open water, and something in the car deck is knocking.
    max_dudeness: 6

powers:
  - name: Flare Pistol
    type: Equipment
    icon: flame
    activation_time: 0
    range: line of sight
    duration: 3 turns
    difficulty: combat
    area_of_effect: 1 target
    damage: 2
    uses: 3
    description: |
      Whatever you hit **cannot hide** until the flare burns out.

      *Also summons help, eventually.*

  - name: Sea Legs
    type: Skill
    icon: anchor
    activation_time: 0
    range: self
    duration: 1 turn
    difficulty: automatic
    area_of_effect: self
    blue_chips: 1
    description: When the floor moves, **play two cards and keep the better**. Discard the other.

drawbacks:
  - name: Cannot Swim
    icon: life-buoy
    description: In deep water you take **1 red chip a turn** until someone hauls you out.

characters:
  - name: Nell Corrigan
    campaign: The Night Ferry
    concept: Deckhand on her last crossing
    quote: It's only the cargo shifting. It shifts in threes sometimes.
    hook: You signed for a crate that is not on the manifest.
    dudeness: 5
    powers: [Flare Pistol, Sea Legs, Small Pistol] # Small Pistol is built in
    drawbacks: [Cannot Swim]
    money: 100

events:
  - name: Knock Three Times
    campaign: The Night Ferry
    hours: 3
    description: The bar has closed, the radio is dead, and dawn is a long way off.
    gm_notes: Whatever is in the crate wants to get off before the ferry reaches the deep channel.
    party: [Nell Corrigan]
