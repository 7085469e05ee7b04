/** Runs `act` once any dialog that is closing has given the focus back to its opener. Answers with the way to call it off. */
export function afterDialogs(act: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => {
    timer = setTimeout(act);
  });
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
