# A trading card: a title bar with a cost in its corner, a picture, and a panel of rules.
size: poker
background: "#15131a"
back: back.svg
regions:
  - {name: body, box: [2.6mm, 2.6mm, 58.3mm, 78.9mm], fill: type, radius: 2.6mm}
  - {name: title bar, box: [4mm, 4mm, 55.5mm, 13mm], fill: shade, radius: 1.6mm}
  - show: name
    box: [5.8mm, 4.7mm, 41.5mm, 8mm]
    font: display
    size: 13
  - show: type
    box: [5.8mm, 12.6mm, 41.5mm, 3.6mm]
    size: 7.5
    colour: highlight
    bold: true
  - show: cost
    box: [48.3mm, 5.3mm, 10.4mm, 10.4mm]
    shape: circle
    fill: highlight
    font: display
  - {show: icon, unless: cost, box: [50mm, 7mm, 7mm, 7mm], colour: highlight}
  - show: image
    box: [4mm, 18.2mm, 55.5mm, 30mm]
    radius: 1.6mm
    fill: shade
  - name: text
    show: [facts, description]
    box: [4mm, 49.4mm, 55.5mm, 30.7mm]
    takes: image
    arrange: inline
    valign: middle
    size: 14
    fill: "#fbf7ee"
    radius: 1.6mm
    padding: 1.8mm
  - {name: number, text: "{number}/{total}", box: [4.5mm, 82.3mm, 14mm, 3.2mm], size: 7}
  - {show: owner, box: [19mm, 82.3mm, 40mm, 3.2mm], size: 7, align: right, bold: true}
  - show: credits
    unless: owner
    box: [19mm, 82.3mm, 40mm, 3.2mm]
    size: 7
    smallest: 5
    align: right
