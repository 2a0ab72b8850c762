system: lantern
moves:
  - {name: Raise the Light, oil: 1, description: All that hides within ten paces must show itself.}
  - {name: Hold the Door, description: Nothing passes you while you stand.}
  - {name: Call the Hour, oil: 2, description: Every friend who hears you clears one dread.}
items:
  - {name: Halberd, bulk: 2}
  - {name: Tinderbox}
playbooks:
  - name: The Warden
    description: You keep the gate from dusk until the bakers wake.
    vigour: 4
    moves: [Raise the Light, Hold the Door, Call the Hour]
characters:
  - name: Isaude Crake
    concept: Thirty winters on the wall
    description: You have outlasted four captains, and you know which stairs creak.
    playbook: The Warden
    nerve: Masterly
    wits: Able
    brawn: Keen
    oath: No one is left outside.
    skills: {Listening: Masterly, Locks: Keen, Dogs: Keen, Dice: Able}
    moves: [Raise the Light, Hold the Door]
    items: [Halberd, Tinderbox]
