export const CODE = "snake.1:level=open,food=book,speed=100,wrap=off,pilot=off#1";

let date = Date.UTC(2026, 0, 1);

/** Hands over a finished game without playing it. Each is a minute later than the last. */
export async function finish({ arcade, time }, result, more = {}) {
  const score = {
    player: "",
    code: CODE,
    result,
    moves: 20,
    seconds: 2.5,
    ending: "lost",
    marks: "",
    ...more,
  };
  date += 60_000;
  arcade.scores.add(arcade.slot.game, { id: `${date.toString(36)}game`, date, score });
  await time.finish(arcade.operations.finished());
}

/** Types this many games of 30 players below the first row. The best, of 9,999 points, is in the middle. */
export function typeGames(excel, count) {
  const rows = Array.from({ length: count }, (_, index) => [
    46_000 + index / 1000,
    `Player ${String.fromCharCode(65 + (index % 30))}`,
    `'${CODE}${index}`,
    index === count >> 1 ? 9999 : 1 + ((index * 37) % 900),
    200,
    20.5,
    "lost",
    "",
    `'m${(1e9 + index).toString(36)}typed0`,
  ]);
  excel.user.type("Scores", `A3:I${count + 2}`, rows);
}

/** Bytes of the answers since the log was cleared, and of the largest. */
export function received({ requests }) {
  const sizes = requests.map(({ answerBytes = 0 }) => answerBytes);
  return { total: sizes.reduce((sum, size) => sum + size, 0), largest: Math.max(0, ...sizes) };
}
