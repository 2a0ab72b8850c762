format: 1
title: The Tuesday Club
licence: CC BY 4.0
base_url: https://example.org/club/rules/
language: en
english_pages: true
patterns: true
broken_links: warning
colours: {edge: "#191970", accent: "#c2185b", ink: "#111111", highlight: "#ffd700", muted: "#555555", rule: "#999999", chip: "#0000aa"}
symbols: {coin: coins, wick: {source: "icons:lamp", colour: "#d9480f", label: wick}}
icon_sets: [{path: icons, prefix: icons, credit: "The Tuesday Club, CC0"}]
cards: {back: named}
book:
  paper: 6x9in
  title: The Watchman's Book
  subtitle: A game of long nights
  author: The Tuesday Club
  credits: "**Maps** by the club."
  blurb: One lamp and one gate.
  cover_has_title: false
  chapters: run-on
  appendices: [cards, characters, index]
