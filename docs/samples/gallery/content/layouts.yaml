system: generic
layouts:
  - {extends: full-art, for: {type: Relic}}
  - {extends: monster, for: {tag: monster}}
  - {extends: landscape, for: {type: [Place, Event]}}
  - trading
