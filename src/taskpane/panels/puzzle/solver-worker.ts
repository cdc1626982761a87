import type { Board } from "../../../games/puzzle/board";
import { solve } from "../../../games/puzzle/solver";
import type { Progress } from "../../../games/puzzle/solver/solution";

export type Reply = { readonly progress: Progress } | { readonly tiles: readonly number[] };

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<Board>) => {
  reply({ tiles: solve(data, (progress) => reply({ progress })).tiles });
});
