system: generic
powers:
  - name: Frost Lance
    range: 60 ft
    fields: {Components: V, S}
characters:
  - name: Ida
