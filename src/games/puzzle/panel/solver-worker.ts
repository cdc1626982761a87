import type { Board } from "../board";
import { solve } from "../solver";

addEventListener("message", ({ data }: MessageEvent<Board>) => postMessage(solve(data)));
