import type { Board } from "../board";
import { solve } from "../solver";
import type { Progress } from "../solver/solution";

export type Reply = { readonly progress: Progress } | { readonly tiles: readonly number[] };

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<Board>) => {
  reply({ tiles: solve(data, (progress) => reply({ progress })).tiles });
});
