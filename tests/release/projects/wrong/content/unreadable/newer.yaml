system: dude
format: 999
powers: [{name: Future}]
