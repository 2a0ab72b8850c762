system: dude
powers:
  - name: Nail Gun
    damage: 1d6
    armor: -1
    uses: 2.5
    copies: 1000
characters:
  - name: The Key Grip
    dudeness: 1000000000
    role: bos
    fist: maybe
    money: 1,250
    goal_percent: .inf
    chips: 3
    powers:
      - Fist: 3
events:
  - name: Wrap Party
    hours: 0
