// A place at a table, which decides what a character is dealt, as in games/drafting/seat.py.
import { capital } from "./names.js";

const SEATS = 6;

export const upTo = (end, start = 0) => Array.from({ length: end - start }, (_, at) => start + at);

export const sortedBy = (things, key) =>
  things
    .map((one) => [key(one), one])
    .sort(([a], [b]) => a - b)
    .map(([, one]) => one);

export const shuffled = (things, random) => sortedBy(things, () => random());

export class Seat {
  constructor(random) {
    Object.assign(this, { random, number: Math.floor(random() * SEATS) });
  }

  /** All of them, the first pile on top, as this seat takes them: its own share first. */
  inTurn(...piles) {
    const stock = piles.flatMap((pile) => shuffled(pile, this.random));
    const start = this.number % (stock.length || 1);
    const later = upTo(stock.length, start);
    const places = [...later.filter((_, at) => at % SEATS === 0), ...later, ...upTo(start)];
    return [...new Set(places)].map((place) => stock[place]);
  }

  /** What each sort of `made_up` offers it. `favours` are the scores that suit its calling. */
  madeUp(style) {
    const [[first], callings] = [this.inTurn(style.given), this.inTurn(style.callings)];
    return {
      names: this.inTurn(style.family).map((last) => `${first} ${last}`),
      concepts: this.inTurn(style.twists).map((twist) => `${capital(callings[0].name)} ${twist}`),
      quotes: this.inTurn(style.quotes),
      callings: callings.map((one) => one.name),
      specialities: callings.map((one) => one.speciality),
      favours: callings[0].favours,
    };
  }
}
