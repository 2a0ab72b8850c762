system: dude
powers:
  - {name: Typo, rnage: far}
  - {name: Wordy, blue_chips: lots}
  - {name: Twin}
  - {name: Twin}
  - {type: Nameless}
  - {name: Unseen, image: nowhere.png}
  - {name: Cracked, image: cracked.png}
  - {name: Iconless, icon: no-such-icon}
  - {name: Blurred, image_focus: yonder}
  - {name: Linked, description: "See [[No Such Thing]]."}
  - {name: Scripted, description: "<script>go()</script>"}
  - {name: Endless, copies: 99999999999999999999}
characters:
  - {name: Miscast, dudeness: 3, role: understudy}
  - {name: Forgetful, dudeness: 3, powers: [No Such Power]}
  - {name: Repeater, dudeness: 3, powers: [Magic Arrow, Magic Arrow]}
