# yaml-language-server: $schema=../schemas/generic/file.json
#
# Change anything here, then run `make` (or `sheetpress build`).
# Any number of files can stand in content/, with any names.
system: generic

powers:
  - name: Borrowed Thunder
    type: Level 2 evocation
    fields: {Casting Time: 1 action, Range: 60 ft, Duration: instant}
    description: |
      A clap from next week's storm **deafens everyone in a 10 ft circle**.

      *Next week's storm will be strangely quiet.*

  - name: Traveller's Spoon
    type: Item
    icon: utensils
    fields: {Weight: none, Worth: 12 silver}
    description: Turns black in poison, and sulks in gruel.

drawbacks:
  - name: Honest Face
    description: Everyone can tell when you lie, including horses.
