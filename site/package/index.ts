export { analyze, evaluate, review, step } from "./commands.ts";
export { render, renderSteps } from "./figure.ts";
