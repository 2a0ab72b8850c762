// DUDE's deck: deal a hand, play from it, and refill it as the rules say.
each("form.card-draw", (form) => {
  const rules = JSON.parse(form.dataset.deck);
  const SUITS = ["spades", "hearts", "diamonds", "clubs"];
  const OF_SUIT = [
    phrase("{rank} of spades"),
    phrase("{rank} of hearts"),
    phrase("{rank} of diamonds"),
    phrase("{rank} of clubs"),
  ];
  // By their places among the ranks.
  const LETTERS = {
    0: sayAs("the letter on an Ace", "A"),
    10: sayAs("the letter on a Jack", "J"),
    11: sayAs("the letter on a Queen", "Q"),
    12: sayAs("the letter on a King", "K"),
  };
  const suitShapes = form.querySelector("template").content.children;
  const handArea = form.querySelector(".hand");
  const playedArea = form.querySelector(".played");
  const status = form.querySelector("[role=status]");
  const cards = rules.ranks.flatMap((rank, place) =>
    SUITS.map((_, suit) => ({ ...rank, index: LETTERS[place] ?? rank.name, suit })),
  );
  const sizeMenu = form.elements.hand;
  const usualSize = sizeMenu?.selectedIndex;
  // Each pile holds places in `cards`. `shown` is what was last played or drawn.
  let [hand, deck, shown, fresh] = [[], [], [], []];
  let drawn = null;

  function limits() {
    if (sizeMenu) return rules.hands[sizeMenu.value];
    return { size: Number(form.dataset.size), refill_at: Number(form.dataset.refillAt) };
  }

  function load(values) {
    const kept = values.hand ?? {};
    const pile = (one) => (Array.isArray(one) && one.every((at) => cards[at]) ? [...one] : []);
    [hand, deck, shown, fresh] = [kept.hand, kept.deck, kept.shown, kept.fresh].map(pile);
    if (sizeMenu) sizeMenu.selectedIndex = rules.hands[kept.size] ? kept.size : usualSize;
  }

  /** `move` changes the piles, as they are in the store. */
  function act(label, move) {
    store.change(label, (values) => {
      load(values);
      move();
      return { hand: { hand, deck, shown, fresh, size: sizeMenu?.selectedIndex } };
    });
  }

  /** The deck's top card. When the deck runs out, the discards are shuffled to make a new one. */
  function top(...onTable) {
    if (!deck.length) deck = [...cards.keys()].filter((at) => ![...hand, ...onTable].includes(at));
    return deck.splice(randomBelow(deck.length), 1)[0];
  }

  const nameOf = (at) => say(OF_SUIT[cards[at].suit], { rank: cards[at].name });

  function face(at, tag) {
    const { index, suit } = cards[at];
    return make(tag, `playing-card ${SUITS[suit]}`, make("b", "", index), suitShapes[suit].cloneNode(true));
  }

  function show(values) {
    load(values);
    const state = JSON.stringify(values.hand ?? null);
    if (state === drawn) return; // drawing again would drop the keyboard's focus
    drawn = state;
    const held = [...hand].sort((one, other) => one - other).map((at) => {
      const button = face(at, "button");
      button.type = "button";
      button.value = at;
      button.setAttribute("aria-label", say("Play the {card}", { card: nameOf(at) }));
      button.classList.toggle("fresh", fresh.includes(at));
      return button;
    });
    const backs = Array.from({ length: limits().size }, () => make("span", "playing-card back"));
    handArea.replaceChildren(...(held.length ? held : backs));
    playedArea.replaceChildren(...shown.map((one) => face(one, "span")));
    const invitation = hand.length ? say("Choose a card to play it.") : say("No deck handy? Use this one.");
    status.replaceChildren(...(shown.length ? outcome() : [invitation]));
  }

  /** What the shown card is worth, with any that it turned up. */
  function outcome() {
    const [card, turned] = shown.map((at) => cards[at]);
    const value = (turned && card.values?.[Math.floor(shown[1] / SUITS.length)]) ?? card.value;
    let how = say("The {card}.", { card: nameOf(shown[0]) });
    if (turned?.bonus) {
      how = say("{first}, then {second}: two face cards.", { first: card.name, second: turned.name });
    } else if (turned) {
      how = say("The {face} adds {bonus} to the {card}.", { face: card.name, bonus: card.bonus, card: nameOf(shown[1]) });
    }
    const refilled = fresh.length ? [" ", say("You draw back up to {count}.", { count: hand.length })] : [];
    return [make("b", "", value), " ", how, ...refilled];
  }

  function refill() {
    const before = hand.length;
    while (hand.length < limits().size) hand.push(top(...shown));
    fresh = hand.slice(before);
  }

  function reveal(at) {
    [shown, fresh] = [cards[at].bonus ? [at, top(at)] : [at], []];
  }

  function playCard(button) {
    const [at, place] = [Number(button.value), [...handArea.children].indexOf(button)];
    act(say("Played the {card}", { card: nameOf(at) }), () => {
      if (!hand.includes(at)) return; // another tab has played it
      hand = hand.filter((held) => held !== at);
      reveal(at);
      if (hand.length <= limits().refill_at) refill();
    });
    handArea.children[Math.min(place, hand.length - 1)]?.focus({ preventScroll: true });
  }

  function deal() {
    const size = sizeMenu?.selectedIndex;
    act(say("Dealt a hand"), () => {
      if (sizeMenu) sizeMenu.selectedIndex = size;
      [hand, deck, shown] = [[], [], []];
      refill();
    });
  }

  store.watch(form, show);
  handArea.addEventListener("click", (event) => {
    const card = event.target.closest(".playing-card");
    if (!card) return;
    if (card.matches(".back")) deal();
    else playCard(card);
  });
  form.elements.deal.addEventListener("click", deal);
  sizeMenu?.addEventListener("change", deal);
  form.elements.draw.addEventListener("click", () => act(say("Drew one card"), () => reveal(top())));
});
