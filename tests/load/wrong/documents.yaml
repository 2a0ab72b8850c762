powers:
  - name: No game
---
system: dood
powers:
  - name: Wrong game
---
system: dude
name: No list
---
- No fields
---
system: dude
powers:
  Keyed by name:
    range: far
---
format: 2
system: dude
spells: []
