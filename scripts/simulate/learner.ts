// ACT-R with spacing (Pavlik and Anderson 2005). The values are assumptions, and are never tuned.
//
//   m(t) = ln( sum over past exposures i of (t - t_i) ^ -d_i )
//   d_i  = 0.217 * exp(m(t_i)) + 0.177
//   p(t) = 1 / (1 + exp((-0.704 - m(t) - ability - ease) / 0.255))
import { seededRandom } from '../../src/domain/random.ts';

const DAY_SECONDS = 86_400;
const EXPOSURE_SECONDS = 8;
/** Time between lessons counts at this share of its length. */
const REST_RATE = 0.025;
/** Of a fact that was known beforehand, throughout. */
const PRIOR_RECALL = 0.97;

export class Learner {
  readonly #random: () => number;
  readonly #facts: { bias: number; exposures: { at: number; decay: number }[] }[];
  readonly #knewBefore: boolean[];
  #now = 0;
  exposuresToday = 0;

  constructor(seed: number, ability: number, factCount: number, shareKnown = 0) {
    const random = (this.#random = seededRandom(seed));
    // Box and Muller's transform.
    const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    this.#facts = Array.from({ length: factCount }, () => ({
      bias: ability + 0.5 * normal(),
      exposures: [],
    }));
    this.#knewBefore = this.#facts.map(() => shareKnown > 0 && random() < shareKnown);
  }

  /** exp(m), which is 0 before the first exposure. */
  #strength(fact: number): number {
    const exposures = this.#facts[fact]?.exposures ?? [];
    return exposures.reduce((sum, { at, decay }) => sum + (this.#now - at) ** -decay, 0);
  }

  recall(fact: number): number {
    if (this.#knewBefore[fact]) return PRIOR_RECALL;
    const bias = this.#facts[fact]?.bias ?? 0;
    return 1 / (1 + Math.exp((-0.704 - Math.log(this.#strength(fact)) - bias) / 0.255));
  }

  /** One introduction or question. Answers whether the fact was recalled. */
  meet(fact: number): boolean {
    const wasRecalled = this.#random() < this.recall(fact);
    this.#facts[fact]?.exposures.push({
      at: this.#now,
      decay: 0.217 * this.#strength(fact) + 0.177,
    });
    this.#now += EXPOSURE_SECONDS;
    this.exposuresToday += 1;
    return wasRecalled;
  }

  /** Moves on to the same hour tomorrow. */
  sleep(): void {
    this.#now += (DAY_SECONDS - this.exposuresToday * EXPOSURE_SECONDS) * REST_RATE;
    this.exposuresToday = 0;
  }
}
