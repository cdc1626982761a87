import * as v from "valibot";

/** The schema of a whole number within limits, for anything that is read back from a sheet or a device. */
export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}
