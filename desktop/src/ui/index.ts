// Every view imports this before its own style sheet, whose rules therefore come later and win.
import "./theme.css";
import "./controls.css";
import "./display.css";

export * from "./controls";
export * from "./diff";
export * from "./display";
export * from "./format";
export * from "./icon";
export * from "./source-fields";
