import { type Message, say } from "../../../engine/message";
import { STARTER_FORMULA } from "../../../pilots/pilot-legend";

export interface Rung {
  readonly title: Message;
  readonly task: Message;
  /** One way to do it. A test has each of these graded, to keep its mark true. */
  readonly formula: string;
  /** What that formula gets on the default level, without wrap-around. */
  readonly mark: number;
}

export const LADDER: readonly Rung[] = [
  {
    title: say("Follow the food with IF"),
    task: say(
      "The starter formula compares the food's row with the head's, and then their columns. Watch it, and work out why it crashes.",
    ),
    formula: STARTER_FORMULA,
    mark: 34,
  },
  {
    title: say("Look first with AND"),
    task: say("Go up only if the food is above and FreeUp is more than 0. Do the same for down and left."),
    formula: `=IF(AND(FoodRow<HeadRow, FreeUp>0), "up",
 IF(AND(FoodRow>HeadRow, FreeDown>0), "down",
 IF(AND(FoodColumn<HeadColumn, FreeLeft>0), "left",
 "right")))`,
    mark: 49,
  },
  {
    title: say("Find a way out with IFS"),
    task: say(
      "When no way to the food is free, take any way that is. IFS tries its tests in order, so it needs no nesting.",
    ),
    formula: `=IFS(
 AND(FoodRow<HeadRow, FreeUp>0), "up",
 AND(FoodRow>HeadRow, FreeDown>0), "down",
 AND(FoodColumn<HeadColumn, FreeLeft>0), "left",
 AND(FoodColumn>HeadColumn, FreeRight>0), "right",
 FreeUp>0, "up",
 FreeDown>0, "down",
 FreeLeft>0, "left",
 TRUE, "right")`,
    mark: 431,
  },
  {
    title: say("Weigh every way with LET"),
    task: say(
      "Give each direction points for room, for leading to the food and for going straight on. Name the four sums with LET, and take the largest.",
    ),
    formula: `=LET(
 north, IF(FreeUp=0, 0, FreeUp + 50*(FoodRow<HeadRow) + 5*(Heading="up")),
 south, IF(FreeDown=0, 0, FreeDown + 50*(FoodRow>HeadRow) + 5*(Heading="down")),
 west, IF(FreeLeft=0, 0, FreeLeft + 50*(FoodColumn<HeadColumn) + 5*(Heading="left")),
 east, IF(FreeRight=0, 0, FreeRight + 50*(FoodColumn>HeadColumn) + 5*(Heading="right")),
 best, MAX(north, south, west, east),
 IFS(north=best, "up", south=best, "down", west=best, "left", TRUE, "right"))`,
    mark: 560,
  },
];
