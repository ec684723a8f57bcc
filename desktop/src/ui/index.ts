// Every view imports this before its own style sheet, whose rules therefore come later and win.
import "./theme.css";
import "./controls.css";
import "./display.css";

export * from "./controls";
export * from "./diff";
export * from "./download";
export * from "./figures";
export * from "./format";
export * from "./icon";
export * from "./key-area";
export * from "./keys";
export * from "./links";
export * from "./loading";
export * from "./loss";
export * from "./marked";
export * from "./messages";
export * from "./saving";
export * from "./split";
export * from "./steady";
export * from "./time";
