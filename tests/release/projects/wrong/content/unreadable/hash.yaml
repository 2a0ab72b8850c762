system: dude
powers:
  - name: Hash
    description: The #1 choice
