const INTERVAL_MS = 1000;

/** Progress goes to standard error, which leaves standard output to a command's result. */
export function report(line: string): void {
  console.error(line);
}

/** A `report` that speaks at most once a second, and not at all for work that takes less. */
export function occasionally(): (line: string) => void {
  let last = performance.now();
  return (line) => {
    if (performance.now() - last < INTERVAL_MS) return;
    last = performance.now();
    report(line);
  };
}
