format: 1
title: Thursday Table
licence: CC BY 4.0
language: en-GB
base_url: https://example.org/thursday/
paper: a4
theme: colour
encoding: utf-8
system: dude
map: {Cost: blue_chips, Playtester: ignore}
ignore: [high-dudeness, uneven-party]
colours: {edge: "#191970", accent: "#c2185b", muted: "#555555", Gadget: teal}
fonts: {fallback: []}
check: {strict: true, format: text}
show: {format: text}
build: {margin: 5mm}
cards: {size: poker, layout: duplex, flip: long, back_offset: "1mm,-1mm", bleed: 0mm, format: pdf}
sheets: {paper: letter, fillable: false}
kit: {theme: colour}
party: {count: 2, seed: 7}
serve: {port: 8123}
