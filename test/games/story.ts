/** Plays a game by its rules alone with a fixed pattern of inputs, and gives its figures at twenty moments. */
export function story(game, settings, seed: number, ticks: number) {
  const controls = game.controls(settings);
  const moments = [];
  let state = game.start(settings, seed, {});
  let dice = seed;
  for (let tick = 1; tick <= ticks && !game.status(state).outcome; tick++) {
    dice = (dice * 48271) % 2147483647;
    const control = controls[(dice >> 8) % controls.length]?.id;
    if (control && dice % 5 === 0) state = game.step(state, { kind: "press", control });
    state = game.step(state, { kind: "tick" });
    if (control && dice % 5 < 3) state = game.step(state, { kind: "release", control });
    const { score, moves, seconds, outcome } = game.status(state);
    if (outcome || tick % (ticks / 20) === 0)
      moments.push([score, moves, seconds, outcome?.ending].join(" "));
  }
  return { moments, save: game.save(state, true) };
}
