import { Random } from "../../../engine/random";
import { type Board, distance, GAP, goal, sizeOf } from "../board";
import { solveShortest } from "./shortest";
import { type Solution, tilesOf, type Trail } from "./solution";
import { CORNER_SIZE, type Stage, stageLengths, stages } from "./stages";

/** Positions to keep over a whole search. It is work that is fixed, not time, so a board has one answer. */
const EFFORT = 100_000;

/** What counts against a position, the lower the better. The weights were found by trial. */
const PER_MOVE_MADE = 3;
const PER_MOVE_LEFT_IN_STAGE = 6;

interface Position {
  readonly board: Board;
  readonly gap: number;
  readonly trail?: Trail;
  readonly moves: number;
  /** The sum of each tile's squared distance from home, so that a far tile counts for more than two near. */
  readonly scatter: number;
  readonly hash: number;
}

/** A move under consideration. Most are turned down, so the board is copied only afterwards. */
interface Candidate {
  readonly parent: Position;
  readonly from: number;
  readonly scatter: number;
  readonly stageLeft: number;
  readonly score: number;
}

/**
 * Solves a large board line by line, as people do, but by beam search. There are many ways to bring a tile
 * home, and the gap stirs other tiles on each; the beam keeps the ways that leave those nearer home too.
 */
export function solveByLines(start: Board): Solution {
  const size = sizeOf(start);
  const search = new BeamSearch(size);
  let beam = [search.begin(start)];
  for (const stage of stages(size)) beam = search.complete(stage, beam);

  let { nodes } = search;
  const solutions = beam.map(({ board, trail }) => {
    const corner = solveCorner(board);
    nodes += corner.nodes;
    return [...tilesOf(trail), ...corner.tiles];
  });
  const tiles = solutions.reduce((best, other) => (other.length < best.length ? other : best));
  // Each tile has at least its own distance to go.
  const fewest = start.reduce((sum, tile, place) => sum + (tile && distance(size, tile - 1, place)), 0);
  return { tiles, proven: tiles.length === fewest, nodes };
}

class BeamSearch {
  nodes = 0;
  private readonly width: number;
  /** By tile, then place: what that adds to a position's scatter, and to its hash. */
  private readonly scatters: number[][];
  private readonly hashes: number[][];

  constructor(size: number) {
    // A solution has a little over size³ moves.
    this.width = Math.ceil(EFFORT / size ** 3);
    const random = new Random(size);
    const places = goal(size).map((_, place) => place);
    this.scatters = places.map((tile) =>
      places.map((place) => (tile === GAP ? 0 : distance(size, tile - 1, place) ** 2)),
    );
    this.hashes = places.map(() => places.map(() => random.below(2 ** 30)));
  }

  begin(board: Board): Position {
    const scatter = board.reduce((sum, tile, place) => sum + this.scatters[tile]![place]!, 0);
    return { board, gap: board.indexOf(GAP), trail: undefined, moves: 0, scatter, hash: 0 };
  }

  /** The best positions found in which the stage's tiles are home. */
  complete(stage: Stage, starts: readonly Position[]): Position[] {
    const lengthFrom = stageLengths(stage);
    const [firstTile, secondTile] = [stage.tiles[0]!, stage.tiles.at(-1)!];
    const finished: Position[] = [];
    let beam = starts;

    for (let round = 0; beam.length > 0 && finished.length < this.width; round++) {
      const candidates: Candidate[] = [];
      for (const parent of beam) {
        const { board, gap, moves } = parent;
        const first = board.indexOf(firstTile);
        const second = board.indexOf(secondTile);
        if (lengthFrom(gap, first, second) === 0) {
          finished.push(parent);
          continue;
        }
        for (const from of stage.exits[gap]!) {
          const tile = board[from]!;
          const isStepBack = round > 0 && tile === parent.trail?.tile;
          if (isStepBack && parent !== beam[0]) continue;
          const stageLeft = lengthFrom(from, from === first ? gap : first, from === second ? gap : second);
          const scatter = parent.scatter - this.scatters[tile]![from]! + this.scatters[tile]![gap]!;
          const score = PER_MOVE_MADE * moves + PER_MOVE_LEFT_IN_STAGE * stageLeft + scatter;
          candidates.push({ parent, from, scatter, stageLeft, score });
        }
      }
      this.nodes += candidates.length;
      beam = this.choose(candidates);
    }
    const score = ({ moves, scatter }: Position): number => PER_MOVE_MADE * moves + scatter;
    return finished.sort((one, other) => score(one) - score(other)).slice(0, this.width);
  }

  /**
   * The candidate nearest to the stage's end always comes first, whatever its score, and may even step
   * back. So it always has a move that brings it nearer still, and positions finish until there are enough.
   */
  private choose(candidates: Candidate[]): Position[] {
    if (candidates.length === 0) return [];
    candidates.sort((one, other) => one.score - other.score);
    const nearest = candidates.reduce((best, other) => (other.stageLeft < best.stageLeft ? other : best));
    const chosen = new Map<number, Position>();
    for (const { parent, from, scatter } of [nearest, ...candidates]) {
      const tile = parent.board[from]!;
      const hash = parent.hash ^ this.hashes[tile]![from]! ^ this.hashes[tile]![parent.gap]!;
      if (chosen.has(hash)) continue;
      const board = parent.board.slice();
      board[parent.gap] = tile;
      board[from] = GAP;
      const trail = { tile, before: parent.trail };
      chosen.set(hash, { board, gap: from, trail, moves: parent.moves + 1, scatter, hash });
      if (chosen.size === this.width) break;
    }
    return [...chosen.values()];
  }
}

/** The last corner is a small puzzle of its own, once its tiles are numbered from 1. */
function solveCorner(board: Board): Solution {
  const size = sizeOf(board);
  const inCorner = (_: number, place: number): boolean =>
    Math.min(Math.floor(place / size), place % size) >= size - CORNER_SIZE;
  const names = goal(size).filter(inCorner);
  const small = board.filter(inCorner).map((tile) => (names.indexOf(tile) + 1) % names.length);
  const solution = solveShortest(small);
  return { ...solution, tiles: solution.tiles.map((tile) => names[tile - 1]!) };
}
