system: nonesuch
powers: [{name: Stray}]
