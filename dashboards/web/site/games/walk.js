// Where the explorer stands among a run's games, and the way back and forward.

/** @typedef {import('./branches.js').Branching} Branching */

export class Walk {
  /**
   * @param {Branching} here
   * @param {(moves: string[]) => Promise<Branching>} fetchLine
   * @param {() => void} arrived
   */
  constructor(here, fetchLine, arrived) {
    this.here = here;
    this.fetchLine = fetchLine;
    this.arrived = arrived;
    /** The moves so far, and then those that were taken back. */
    this.line = here.moves;
    this.labels = here.labels;
    this.pending = Promise.resolve();
  }

  /**
   * Steps wait their turn, so that keys pressed faster than the server answers all count.
   * @param {() => string[] | null} choose Gives the moves to go to, or null to stay.
   */
  go(choose) {
    const step = this.pending.then(async () => {
      const moves = choose();
      if (!moves) return;
      this.here = await this.fetchLine(moves);
      if (this.here.moves.some((move, i) => move !== this.line[i])) {
        this.line = this.here.moves;
        this.labels = this.here.labels;
      }
      this.arrived();
    });
    this.pending = step.catch(() => {}); // The caller hears of a failure; later steps go on.
    return step;
  }

  /** The move that was taken back here, or else the commonest. */
  get onward() {
    return this.line.at(this.here.moves.length) ?? this.here.next.at(0)?.move;
  }

  /** @param {() => number} depth */
  along(depth) {
    return this.go(() => (depth() < 0 ? null : this.line.slice(0, depth())));
  }

  /** @param {() => string | undefined} choose */
  play(choose) {
    return this.go(() => {
      const move = choose();
      return move ? [...this.here.moves, move] : null;
    });
  }
}
