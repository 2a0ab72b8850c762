// Work that the next tap may need is done while the player reads, so that the tap is answered at once.
const PAUSE = 200;

export class Ahead {
  constructor(work) {
    this.work = work;
  }

  expect(given) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.ready = { given, result: this.take(given) }), PAUSE);
  }

  /** Each result is given once. */
  take(given) {
    const { ready } = this;
    clearTimeout(this.timer);
    this.ready = null;
    return ready && ready.given === given ? ready.result : this.work(given);
  }
}
