import { useEffect, useRef } from "react";

/** A save that is asked for while another is under way follows it, with the text as it is then. */
export function useQueuedSave(busy: boolean, save: () => unknown): () => void {
  const wanted = useRef(false);
  useEffect(() => {
    if (busy || !wanted.current) return;
    wanted.current = false;
    save();
  });
  return () => {
    if (busy) wanted.current = true;
    else save();
  };
}
