import { startGame } from "../../support/arcade";
import type { StandIn } from "../../support/stand-in";

/** The fair start lasts this long, so a character that stays about the centre is not hit meanwhile. */
const CALM_TICKS = 130;

/**
 * The requests of a game's first seconds. `restless` keeps the character going to and fro diagonally, which
 * is the dearest way to play: every shape changes both `left` and `top` in every frame.
 */
export async function traffic(excel: StandIn, code: string, { latency = 0, restless = true } = {}) {
  const player = await startGame(excel, code, { conditions: { latency } });
  const began = { real: player.time.now(), tick: player.state.swarm.tick };
  for (let turn = 0; player.state.swarm.tick < CALM_TICKS; turn++) {
    const { tick } = player.state.swarm;
    if (restless) for (const control of turn % 2 ? ["up", "left"] : ["down", "right"]) player.tap(control);
    if (!(await player.time.pass(10_000, () => player.state.swarm.tick > tick)))
      throw new Error(`${code} stopped`);
  }
  return {
    requests: [...excel.requests],
    ticks: player.state.swarm.tick - began.tick,
    seconds: (player.time.now() - began.real) / 1000,
  };
}
