powers: [{name: Stray}]
