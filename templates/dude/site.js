// DUDE's deck: deal a hand, play from it, and refill it as the rules say.
each("form.card-draw", (form) => {
  const rules = JSON.parse(form.dataset.deck);
  const SUITS = ["spades", "hearts", "diamonds", "clubs"];
  const suitShapes = form.querySelector("template").content.children;
  const handArea = form.querySelector(".hand");
  const playedArea = form.querySelector(".played");
  const status = form.querySelector("[role=status]");
  const cards = rules.ranks.flatMap((rank) => SUITS.map((_, suit) => ({ ...rank, suit })));
  const storage = form.dataset.size && `hand:${pageKey}`;
  // Each pile holds places in `cards`.
  let hand = [];
  let deck = [];

  function limits() {
    if (!storage) return rules.hands[form.elements.hand.value];
    return { size: Number(form.dataset.size), refill_at: Number(form.dataset.refillAt) };
  }

  /** The deck's top card. When the deck runs out, the discards are shuffled to make a new one. */
  function top(...onTable) {
    if (!deck.length) deck = [...cards.keys()].filter((at) => ![...hand, ...onTable].includes(at));
    return deck.splice(randomBelow(deck.length), 1)[0];
  }

  const nameOf = (at) => `${cards[at].name} of ${SUITS[cards[at].suit]}`;

  function face(at, tag) {
    const { name, suit } = cards[at];
    const index = make("b", "", Number(name) || name[0]);
    return make(tag, `playing-card ${SUITS[suit]}`, index, suitShapes[suit].cloneNode(true));
  }

  function show(fresh) {
    const held = [...hand].sort((one, other) => one - other).map((at) => {
      const button = face(at, "button");
      button.type = "button";
      button.setAttribute("aria-label", `Play the ${nameOf(at)}`);
      button.classList.toggle("fresh", fresh.includes(at));
      button.addEventListener("click", () => play(at, button));
      return button;
    });
    const backs = Array.from({ length: limits().size }, () => make("span", "playing-card back"));
    handArea.replaceChildren(...(held.length ? held : backs));
    if (storage && held.length) memory.set(storage, { size: limits().size, hand, deck });
  }

  function refill(...onTable) {
    const before = hand.length;
    while (hand.length < limits().size) hand.push(top(...onTable));
    return hand.slice(before);
  }

  /** Shows what a card is worth, and returns it with any card that it turned up. */
  function reveal(at) {
    const card = cards[at];
    const shown = card.bonus ? [at, top(at)] : [at];
    const turned = cards[shown[1]];
    const value = turned ? card.values[Math.floor(shown[1] / SUITS.length)] : card.value;
    let how = `The ${nameOf(at)}.`;
    if (turned?.bonus) {
      how = `${card.name}, then ${turned.name}: two face cards.`;
    } else if (turned) {
      how = `The ${card.name} adds ${card.bonus} to the ${nameOf(shown[1])}.`;
    }
    playedArea.replaceChildren(...shown.map((one) => face(one, "span")));
    status.replaceChildren(make("b", "", value), " ", how);
    return shown;
  }

  function play(at, button) {
    const place = [...handArea.children].indexOf(button);
    hand = hand.filter((held) => held !== at);
    const onTable = reveal(at);
    const fresh = hand.length <= limits().refill_at ? refill(...onTable) : [];
    if (fresh.length) status.append(` You draw back up to ${hand.length}.`);
    show(fresh);
    handArea.children[Math.min(place, hand.length - 1)].focus({ preventScroll: true });
  }

  function deal() {
    [hand, deck] = [[], []];
    show(refill());
    playedArea.replaceChildren();
    status.textContent = "Choose a card to play it.";
  }

  const kept = storage && memory.get(storage);
  const isPile = (pile) => Array.isArray(pile) && pile.every((at) => cards[at]);
  if (kept?.size === limits().size && isPile(kept.hand) && isPile(kept.deck)) ({ hand, deck } = kept);
  status.textContent = hand.length ? "Choose a card to play it." : "No deck handy? Use this one.";
  show([]);

  form.elements.deal.addEventListener("click", deal);
  handArea.addEventListener("click", ({ target }) => target.matches(".back") && deal());
  form.elements.hand?.addEventListener("change", deal);
  form.elements.draw.addEventListener("click", () => {
    reveal(top());
    show([]);
  });
});
