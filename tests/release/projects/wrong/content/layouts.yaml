system: generic
layouts:
  - {extends: no-such-layout}
  - {extends: trading, for: {tag: foe}, regions: [{name: cost, show: gm_notes}]}
powers: [{name: Imp, tags: [foe]}]
