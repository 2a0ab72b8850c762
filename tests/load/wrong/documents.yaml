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
- name: No heading
---
system: dude
powers:
  Keyed by name:
    range: far
---
format: 2
system: dude
spells: []
