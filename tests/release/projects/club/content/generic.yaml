system: generic
layouts:
  - extends: monster
    for: {tag: foe}
    remove: [number]
    regions: [{name: band, fill: darkgreen}, {name: cost, show: Level}]
powers:
  - {name: Bog Hag, tags: [foe], fields: {Level: 3, STR: 14}}
  - {name: Frost Lance, type: Evocation, fields: {Range: 60 ft}, description: A spear of ice.}
