system: generic
icc_profile: missing.icc
fonts: {display: fonts/Missing-Regular.ttf, text: fonts/Missing-Regular.ttf}
icon_sets: [missing]
ignore: [no-such-code]
labels: {No such text is printed: Anything}
worksheets: [Missing]
sheets: {name: Nobody}
