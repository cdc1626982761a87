import { byAge, type Contest } from "../../engine/records";

/** More points than this cannot be told apart in a small plot. */
const MOST_POINTS = 30;

/** One player's games in one contest. */
export interface Progress {
  readonly player: string;
  readonly games: number;
  readonly first: number;
  readonly best: number;
  /** Oldest first. Where there are many games, each is the best of a run of them. */
  readonly results: readonly number[];
}

/** Best player first. Names that differ only in capitals or spaces are one player. */
export function progressIn({ scores, timed }: Contest): Progress[] {
  const players = new Map<string, { player: string; results: number[] }>();
  for (const { player, result } of [...scores].sort(byAge)) {
    const key = player.normalize().toLowerCase().replace(/\s+/g, " ").trim();
    const found = players.get(key) ?? { player: player.trim(), results: [] };
    players.set(key, found);
    found.results.push(result);
  }

  const bestOf = (results: readonly number[]): number =>
    results.reduce((best, result) => (timed ? Math.min(best, result) : Math.max(best, result)));
  return [...players.values()]
    .map(({ player, results }) => {
      const run = Math.ceil(results.length / MOST_POINTS);
      return {
        player,
        games: results.length,
        first: results[0] ?? 0,
        best: bestOf(results),
        results: Array.from({ length: Math.ceil(results.length / run) }, (_, index) =>
          bestOf(results.slice(index * run, (index + 1) * run)),
        ),
      };
    })
    .sort((one, other) => (timed ? one.best - other.best : other.best - one.best));
}
