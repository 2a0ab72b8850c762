system: dude
powers:
  - name: "Nail \e[31mGun"
