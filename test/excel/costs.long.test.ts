import { run as scores } from "../bench/scores";
import { run as snake } from "../bench/snake";

// Bytes do not depend on the machine, so these two benchmarks can hold us to their limits.

test("a Snake frame is within 3,000 bytes at any length", async () => {
  const rows = await snake();
  expect(rows.map((row) => row["length"])).toEqual([9, 1500]);
  for (const row of rows) expect(row["frame bytes"]).toBeLessThanOrEqual(3000);
});

test("finishing a game receives at most 20 kB, and a page of Scores at most 1 MB", async () => {
  const rows = await scores();
  expect(rows.map((row) => row["games read"])).toEqual([301, 3001, 30_001]);
  for (const row of rows) {
    expect(row["kB to finish a game"]).toBeLessThanOrEqual(20);
    expect(row["largest page kB"]).toBeLessThanOrEqual(1000);
  }
});
