import { Random } from "../../../src/engine/random";
import { dodge } from "../../../src/games/dodge";
import { CENTRE, distance, keptInside, PLAYER_RADIUS, type Point } from "../../../src/games/dodge/arena";
import type { Settings } from "../../../src/games/dodge/settings";
import type { State } from "../../../src/games/dodge/state";

/*
 * A simulated newcomer, for choosing defaults. Its limits are guesses at a person's, not measurements: it
 * acts a third of a second after it looks, thinks five times a second, follows only the two nearest balls,
 * misjudges their headings, foresees no bounce, and one time in five does not react at all.
 */
const REACTION_TICKS = 10;
const TICKS_A_THOUGHT = 6;
const BALLS_FOLLOWED = 2;
const MISJUDGEMENT = 0.3;
const LAPSES = 0.2;
const COMFORTABLE_DISTANCE = 60;

const WAYS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));

/** Seconds until the end of the game, or ten minutes. With `still`, it never touches a key. */
export function secondsSurvived(settings: Settings, seed: number, still = false): number {
  const random = new Random(~seed >>> 0);
  const decisions = new Map<number, Point>();
  let state = dodge.start(settings, seed, {});
  for (let tick = 0; !state.ending && tick < 18_000; tick++) {
    if (!still && tick % TICKS_A_THOUGHT === 0 && random.fraction() >= LAPSES) {
      decisions.set(tick + REACTION_TICKS, safestWay(state, random));
    }
    const way = decisions.get(tick);
    if (way) state = holding(state, way);
    state = dodge.step(state, { kind: "tick" });
  }
  return dodge.status(state).seconds;
}

function safestWay({ player, swarm }: State, random: Random): Point {
  const error = () => (2 * random.fraction() - 1) * MISJUDGEMENT;
  const followed = [...swarm.balls]
    .sort((a, b) => distance(a.centre, player) - distance(b.centre, player))
    .slice(0, BALLS_FOLLOWED)
    .map(({ centre, velocity: { x, y } }) => ({ centre, x: x + y * error(), y: y + x * error() }));

  const comfort = (way: Point) => {
    let nearest = COMFORTABLE_DISTANCE;
    let place = player;
    for (let ahead = REACTION_TICKS; ahead <= REACTION_TICKS + 20; ahead += 2) {
      const walked = 6 * Math.min(ahead - REACTION_TICKS, 12);
      place = keptInside({ x: player.x + way.x * walked, y: player.y + way.y * walked }, PLAYER_RADIUS);
      for (const { centre, x, y } of followed) {
        nearest = Math.min(nearest, distance(place, { x: centre.x + x * ahead, y: centre.y + y * ahead }));
      }
    }
    // Other things being equal, it stays still and keeps off the walls.
    return nearest - (way.x || way.y ? 4 : 0) - distance(place, CENTRE) / 50;
  };
  return WAYS.reduce((best, way) => (comfort(way) > comfort(best) ? way : best));
}

function holding(state: State, { x, y }: Point): State {
  return Object.entries({ left: x < 0, right: x > 0, up: y < 0, down: y > 0 }).reduce(
    (next, [control, down]) => dodge.step(next, { kind: down ? "press" : "release", control }),
    state,
  );
}
