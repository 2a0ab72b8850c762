# yaml-language-server: $schema=../schemas/happy-fun/file.json
#
# Change anything here, then run `make` (or `sheetpress build`).
# Any number of files can stand in content/, with any names.
system: happy-fun

campaigns:
  - name: The Floating Post
    description: The islands drift, and the letters must still arrive.
    genre: fantasy
    points: 30
    max_rank: 7

powers:
  - name: Bottled Gale
    type: item
    icon: wind
    description: |
      Pull the cork to **shove anything lighter than this rank** wherever you are pointing.

      *Do not shake.*

  - name: Homing Goose
    type: pet
    icon: bird
    description: Show her a letter and she **finds whoever it is for**, then bites them.

drawbacks:
  - name: Reads the Postcards
    icon: mail-open
    description: Faced with a secret that is not sealed, **roll Resolve** or learn it.

characters:
  - name: Tamsin Reed
    campaign: The Floating Post
    concept: Courier, second class
    quote: Sign here. Quickly, the island is leaving.
    hook: The last letter in your bag is addressed to you.
    physical: 4
    defense: Poor # a rank is a number or a name
    mental: 3
    resolve: 4
    health: 4
    archetypes: {courier: 5}
    powers: {Bottled Gale: 4, Homing Goose: 3}
    drawbacks: [Reads the Postcards]

events:
  - name: Return to Sender
    campaign: The Floating Post
    hours: 3
    description: A parcel has been refused at every island, and it has started to hum.
    gm_notes: The parcel is an egg. Its mother has been following the postmarks.
    party: [Tamsin Reed]
