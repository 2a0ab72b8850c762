system: dude
powers:
  - name: Leaky
    description: |
      Plain.
      gm_notes: Hidden.
