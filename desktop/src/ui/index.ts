export * from "./controls";
export * from "./diff";
export * from "./display";
export * from "./format";
export * from "./icon";
