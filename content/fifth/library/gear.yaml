# Weights are in pounds, and prices in gold pieces.
system: fifth

gear:
  - {name: Acid, weight: 1, price: 25}
  - {name: Alchemist's Fire, weight: 1, price: 50}
  - {name: Antitoxin, weight: 0, price: 50}
  - {name: Arcane Focus, weight: 1, price: 10}
  - {name: Arrow, weight: 0.05, price: 0.05}
  - {name: Backpack, weight: 5, price: 2}
  - {name: Ball Bearings, weight: 2, price: 1}
  - {name: Bedroll, weight: 7, price: 1}
  - {name: Blanket, weight: 3, price: 0.5}
  - {name: Bolt, weight: 0.075, price: 0.05}
  - {name: Book, weight: 5, price: 25}
  - {name: Bullseye Lantern, weight: 2, price: 10}
  - name: Burglar's Pack
    weight: 42
    price: 16
    description: >-
      Backpack, bell, ball bearings, candles (10), crowbar, hooded lantern, oil (7), rations (5),
      rope, tinderbox, water.
  - {name: Caltrops, weight: 2, price: 1}
  - {name: Candle, weight: 0, price: 0.01}
  - {name: Chain, weight: 10, price: 5}
  - {name: Climber's Kit, weight: 12, price: 25}
  - {name: Component Pouch, weight: 2, price: 25}
  - {name: Costume, weight: 4, price: 5}
  - {name: Crowbar, weight: 5, price: 2}
  - name: Diplomat's Pack
    weight: 39
    price: 39
    description: >-
      Chest, fine clothes, ink, pens (5), lamp, scroll cases (2), oil (4), paper (5), parchment (5),
      perfume, tinderbox.
  - {name: Druidic Focus, weight: 0, price: 1}
  - name: Dungeoneer's Pack
    weight: 55
    price: 12
    description: >-
      Backpack, caltrops, crowbar, oil (2), rations (10), rope, tinderbox, torches (10), water.
  - name: Entertainer's Pack
    weight: 58.5
    price: 40
    description: >-
      Backpack, bedroll, bell, bullseye lantern, costumes (3), mirror, oil (8), rations (9),
      tinderbox, water.
  - name: Explorer's Pack
    weight: 55
    price: 10
    description: Backpack, bedroll, oil (2), rations (10), rope, tinderbox, torches (10), water.
  - {name: Fine Clothes, weight: 6, price: 15}
  - {name: Grappling Hook, weight: 4, price: 2}
  - {name: Healer's Kit, weight: 3, price: 5}
  - {name: Holy Symbol, weight: 1, price: 5}
  - {name: Holy Water, weight: 1, price: 25}
  - {name: Hooded Lantern, weight: 2, price: 5}
  - {name: Hunting Trap, weight: 25, price: 5}
  - {name: Ink, weight: 0, price: 10}
  - {name: Iron Spikes, weight: 5, price: 1}
  - {name: Lamp, weight: 1, price: 0.5}
  - {name: Lock, weight: 1, price: 10}
  - {name: Manacles, weight: 6, price: 2}
  - {name: Map, weight: 0, price: 1}
  - {name: Mirror, weight: 0.5, price: 5}
  - {name: Net, weight: 3, price: 1}
  - {name: Oil, weight: 1, price: 0.1}
  - {name: Parchment, weight: 0, price: 0.1}
  - {name: Pole, weight: 7, price: 0.05}
  - {name: Pouch, weight: 1, price: 0.5}
  - name: Priest's Pack
    weight: 29
    price: 33
    description: Backpack, blanket, holy water, lamp, rations (7), robe, tinderbox.
  - {name: Quiver, weight: 1, price: 1}
  - {name: Rations, weight: 2, price: 0.5}
  - {name: Robe, weight: 4, price: 1}
  - {name: Rope, weight: 5, price: 1}
  - {name: Sack, weight: 0.5, price: 0.01}
  - name: Scholar's Pack
    weight: 22
    price: 40
    description: Backpack, book, ink and pen, lamp, oil (10), parchment (10), tinderbox.
  - {name: Shovel, weight: 5, price: 2}
  - {name: Sling Bullet, weight: 0.075, price: 0.002}
  - {name: Spellbook, weight: 3, price: 50}
  - {name: Spyglass, weight: 1, price: 1000}
  - {name: Tent, weight: 20, price: 2}
  - {name: Tinderbox, weight: 1, price: 0.5}
  - {name: Torch, weight: 1, price: 0.01}
  - {name: Traveler's Clothes, weight: 4, price: 2}
  - {name: Waterskin, weight: 5, price: 0.2}
  - {name: Alchemist's Supplies, tool: artisan, weight: 8, price: 50}
  - {name: Brewer's Supplies, tool: artisan, weight: 9, price: 20}
  - {name: Calligrapher's Supplies, tool: artisan, weight: 5, price: 10}
  - {name: Carpenter's Tools, tool: artisan, weight: 6, price: 8}
  - {name: Cartographer's Tools, tool: artisan, weight: 6, price: 15}
  - {name: Cobbler's Tools, tool: artisan, weight: 5, price: 5}
  - {name: Cook's Utensils, tool: artisan, weight: 8, price: 1}
  - {name: Disguise Kit, tool: other, weight: 3, price: 25}
  - {name: Forgery Kit, tool: other, weight: 5, price: 15}
  - {name: Dice, tool: game, weight: 0, price: 0.1}
  - {name: Dragonchess, tool: game, weight: 0, price: 1}
  - {name: Playing Cards, tool: game, weight: 0, price: 0.5}
  - {name: Three-Dragon Ante, tool: game, weight: 0, price: 1}
  - {name: Glassblower's Tools, tool: artisan, weight: 5, price: 30}
  - {name: Herbalism Kit, tool: other, weight: 3, price: 5}
  - {name: Jeweler's Tools, tool: artisan, weight: 2, price: 25}
  - {name: Leatherworker's Tools, tool: artisan, weight: 5, price: 5}
  - {name: Mason's Tools, tool: artisan, weight: 8, price: 10}
  - {name: Bagpipes, tool: instrument, weight: 6, price: 30}
  - {name: Drum, tool: instrument, weight: 3, price: 6}
  - {name: Dulcimer, tool: instrument, weight: 10, price: 25}
  - {name: Flute, tool: instrument, weight: 1, price: 2}
  - {name: Horn, tool: instrument, weight: 2, price: 3}
  - {name: Lute, tool: instrument, weight: 2, price: 35}
  - {name: Lyre, tool: instrument, weight: 2, price: 30}
  - {name: Pan Flute, tool: instrument, weight: 2, price: 12}
  - {name: Shawm, tool: instrument, weight: 1, price: 2}
  - {name: Viol, tool: instrument, weight: 1, price: 30}
  - {name: Navigator's Tools, tool: other, weight: 2, price: 25}
  - {name: Painter's Supplies, tool: artisan, weight: 5, price: 10}
  - {name: Poisoner's Kit, tool: other, weight: 2, price: 50}
  - {name: Potter's Tools, tool: artisan, weight: 3, price: 10}
  - {name: Smith's Tools, tool: artisan, weight: 8, price: 20}
  - {name: Thieves' Tools, tool: other, weight: 1, price: 25}
  - {name: Tinker's Tools, tool: artisan, weight: 10, price: 50}
  - {name: Weaver's Tools, tool: artisan, weight: 5, price: 1}
  - {name: Woodcarver's Tools, tool: artisan, weight: 5, price: 1}
