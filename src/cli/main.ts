import { createProgram, run } from "./program";

void run(createProgram());
