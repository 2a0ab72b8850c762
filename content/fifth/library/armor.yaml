system: fifth

armor:
  - name: Padded Armor
    category: Light armor
    modifies: {armor_class: {base: 11 + dex_mod, when: this.worn}}
    noisy: true
    weight: 8
    price: 5

  - name: Leather Armor
    category: Light armor
    modifies: {armor_class: {base: 11 + dex_mod, when: this.worn}}
    weight: 10
    price: 10

  - name: Studded Leather Armor
    category: Light armor
    modifies: {armor_class: {base: 12 + dex_mod, when: this.worn}}
    weight: 13
    price: 45

  - name: Hide Armor
    category: Medium armor
    modifies: {armor_class: {base: "12 + min(2, dex_mod)", when: this.worn}}
    weight: 12
    price: 10

  - name: Chain Shirt
    category: Medium armor
    modifies: {armor_class: {base: "13 + min(2, dex_mod)", when: this.worn}}
    weight: 20
    price: 50

  - name: Scale Mail
    category: Medium armor
    modifies: {armor_class: {base: "14 + min(2, dex_mod)", when: this.worn}}
    noisy: true
    weight: 45
    price: 50

  - name: Breastplate
    category: Medium armor
    modifies: {armor_class: {base: "14 + min(2, dex_mod)", when: this.worn}}
    weight: 20
    price: 400

  - name: Half Plate Armor
    category: Medium armor
    modifies: {armor_class: {base: "15 + min(2, dex_mod)", when: this.worn}}
    noisy: true
    weight: 40
    price: 750

  - name: Ring Mail
    category: Heavy armor
    modifies: {armor_class: {base: 14, when: this.worn}}
    noisy: true
    weight: 40
    price: 30

  - name: Chain Mail
    category: Heavy armor
    modifies:
      armor_class: {base: 16, when: this.worn}
      speed: [{add: -10, when: this.worn and not this.mithral and strength < 13, stacks: armor}, {at_least: 0}]
    noisy: true
    weight: 55
    price: 75

  - name: Splint Armor
    category: Heavy armor
    modifies:
      armor_class: {base: 17, when: this.worn}
      speed: [{add: -10, when: this.worn and not this.mithral and strength < 15, stacks: armor}, {at_least: 0}]
    noisy: true
    weight: 60
    price: 200

  - name: Plate Armor
    category: Heavy armor
    modifies:
      armor_class: {base: 18, when: this.worn}
      speed: [{add: -10, when: this.worn and not this.mithral and strength < 15, stacks: armor}, {at_least: 0}]
    noisy: true
    weight: 65
    price: 1500

  - name: Shield
    category: Shields
    modifies: {armor_class: {add: 2, when: this.worn and (this.trained or 'Shields' in training), stacks: shield}}
    weight: 6
    price: 10
