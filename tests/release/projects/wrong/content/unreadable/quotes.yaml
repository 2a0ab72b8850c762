system: dude
powers:
  - name: Colon
    description: Beware: it bites
