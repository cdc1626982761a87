/** The engine's only view of time, so that tests can run an hour of play in a moment. */
export interface Timers {
  /** Milliseconds from any fixed moment. */
  now(): number;
  /** Gives back a function that cancels the call. */
  after(milliseconds: number, call: () => void): () => void;
}
