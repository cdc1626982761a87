import "./duel.css";

export { FinalPanel as Panel } from "./final-panel";
export { LineUp as Tools } from "./line-up";
export { prepare } from "./prepare";
