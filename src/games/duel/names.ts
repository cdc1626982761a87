import { type Message, say } from "../../engine/message";
import type { Out } from "./board";
import { entryName, type Settings, steeredBy, type Steerer, steerersOf } from "./settings";

const NAMES: Readonly<Record<Steerer, Message>> = {
  keys: say("Player"),
  easy: say("Easy"),
  auto: say("Auto"),
  formula: say("Formula"),
};

/** A card or a place in the bracket has room for this many letters. */
const ROOM = 14;

export function shortened(name: string): string {
  const letters = [...name];
  return letters.length > ROOM ? `${letters.slice(0, ROOM - 1).join("")}…` : name;
}

/** Snakes that would have the same name are numbered. */
export function nameOf(settings: Settings, snake: number): Message | string {
  const steerer = steerersOf(settings)[snake] ?? "keys";
  const entry = shortened(entryName(settings, snake));
  const name = entry || NAMES[steerer];
  const alike = steeredBy(settings, steerer).filter(
    (other) => shortened(entryName(settings, other)) === entry,
  );
  return alike.length > 1 ? say("{name} {number}", { name, number: alike.indexOf(snake) + 1 }) : name;
}

/** It follows the snake's name. */
export function causeOf(settings: Settings, snake: number, { cause, by }: Out): Message {
  const name = nameOf(settings, by);
  if (cause === "hunger") return say("starved");
  if (cause === "wall") return say("hit the wall");
  if (cause === "head") return say("met {name} head on", { name });
  return by === snake ? say("ran into itself") : say("ran into {name}", { name });
}
