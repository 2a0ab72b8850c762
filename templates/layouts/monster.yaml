# A page from a bestiary: a portrait, a block of scores, and what the creature does.
size: poker
background: "#f3e7cb"
back: back.svg
regions:
  - {name: band, box: [0, 0, 100%, 16mm], fill: "#5c1a15"}
  - {name: rule, box: [0, 16mm, 100%, 0.6mm], fill: "#c9a04a"}
  - {show: name, box: [4.5mm, 3.8mm, 43mm, 7.6mm], font: Cardo, bold: true, size: 16}
  - show: type
    box: [4.5mm, 11.3mm, 43mm, 3.8mm]
    font: Spectral
    italic: true
    size: 8
    colour: "#f0d9a0"
  - show: cost
    box: [49.5mm, 3.8mm, 9.6mm, 10.8mm]
    shape: shield
    fill: "#f0d9a0"
    font: Cardo
    bold: true
  - {show: icon, unless: cost, box: [50.5mm, 5.2mm, 8mm, 8mm], colour: "#f0d9a0"}
  - show: scores
    box: [0, 16.6mm, 100%, 9.4mm]
    arrange: columns
    fill: "#e4cf9e"
    padding: 3.4mm
    size: 11
    colour: "#4a1410"
  - {show: image, box: [0, 26mm, 100%, 23mm], takes: scores}
  - name: text
    show: [facts, description]
    box: [4.5mm, 50.8mm, 54.5mm, 29.8mm]
    takes: [image, scores]
    arrange: inline
    font: Spectral
    size: 13
    colour: "#24170e"
  - {name: foot, box: [0, 82mm, 100%, 6.9mm], fill: "#5c1a15"}
  - {name: number, text: "{number}/{total}", box: [4.5mm, 82.6mm, 14mm, 3mm], size: 7}
  - {show: owner, box: [19mm, 82.6mm, 40mm, 3mm], size: 7, align: right}
  - show: credits
    unless: owner
    box: [19mm, 82.6mm, 40mm, 3mm]
    size: 7
    smallest: 5
    align: right
