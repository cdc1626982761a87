export { formatReplay } from "../../engine/replay/text";
export { checkLog, checkText } from "./check";
export { Watcher } from "./watcher";
