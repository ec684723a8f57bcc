// Every view imports this before its own style sheet, whose rules therefore come later and win.
import "./theme.css";
import "./controls.css";
import "./display.css";

export * from "./controls";
export * from "./diff";
export * from "./display";
export * from "./download";
export * from "./format";
export * from "./icon";
export * from "./keys";
export * from "./saving";
export * from "./source-fields";
export * from "./source-state";
export * from "./split";
export * from "./steady";
