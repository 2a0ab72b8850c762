system: dude
events:
  - {name: Untimely, starts: teatime}
  - {name: Overlong, hours: 1, scenes: [{name: All of it, minutes: 90}]}
  - {name: Empty-handed, handouts: [{name: Nothing}]}
  - {name: Gatecrashed, handouts: [{name: Note, text: Hello., for: Guest}]}
