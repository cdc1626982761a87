import { setImmediate } from "node:timers/promises";

/** Timers that run as fast as the work between them allows, for the add-in and the stand-in alike. */
export class VirtualTime {
  private time = 0;
  private calls = [];

  now = () => this.time;

  after = (milliseconds, call) => {
    const entry = { at: this.time + Math.max(0, milliseconds), call };
    const later = this.calls.findIndex(({ at }) => at > entry.at);
    this.calls.splice(later < 0 ? this.calls.length : later, 0, entry);
    return () => void (this.calls = this.calls.filter((other) => other !== entry));
  };

  /** Lets this much time pass, or less if `done` comes true first. Says whether it did. */
  async pass(milliseconds, done = () => false) {
    const end = this.time + milliseconds;
    for (;;) {
      await setImmediate();
      if (done()) return true;
      if (!(this.calls[0]?.at <= end)) break;
      const { at, call } = this.calls.shift();
      this.time = Math.max(this.time, at);
      call();
    }
    this.time = end;
    return false;
  }

  /** Lets time pass until the promise settles. */
  async finish(promise) {
    let settled = false;
    promise.finally(() => (settled = true)).catch(() => {});
    if (!(await this.pass(600_000, () => settled))) throw new Error("Still waiting after ten minutes");
    return promise;
  }

  /** The machine sleeps: time passes and no timer fires. */
  sleep(milliseconds) {
    this.time += milliseconds;
  }
}
