import { setImmediate, setTimeout } from "node:timers/promises";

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
    const [end, realEnd] = [this.time + 600_000, Date.now() + 120_000];
    while (!settled) {
      // With no timer to wait for, it waits for something real, such as a module that is being loaded.
      const inTime = await this.pass(end - this.time, () => settled || this.calls.length === 0);
      if (!inTime || (!settled && Date.now() > realEnd)) throw new Error("It is still not finished");
      if (!settled) await setTimeout(1);
    }
    return promise;
  }

  /** The machine sleeps: time passes and no timer fires. */
  sleep(milliseconds) {
    this.time += milliseconds;
  }
}
