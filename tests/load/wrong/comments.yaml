system: dude
powers:
  - name: Nail Gun
    damage: 2 #a number cannot be cut short
    range: far # nor can text by a comment with a space
    description: Deal #1 damage
  - name: Rule Book
    description: #1 rule
  - name: Lucky Charm
    description: You are
      #1 today
